"""`rouge-tui evaluate`."""

from contextlib import closing
from pathlib import Path
from typing import Any

import click

from rouge_tui.cli import options
from rouge_tui.cli.messages import warn
lazy from rouge_tui.cli.evaluate_output import announced, deliver
lazy from rouge_tui.cli.progress import ProgressBar
lazy from rouge_tui.pipeline.batch import Workers
lazy from rouge_tui.pipeline.evaluating import Evaluating
lazy from rouge_tui.pipeline.evaluation import conclude
lazy from rouge_tui.pipeline.output import check_output
lazy from rouge_tui.pipeline.systems import gather, read_saved

_EXAMPLES = """\b
Examples:
  rouge-tui evaluate --demo -m expected -m icsi -m lead
  rouge-tui evaluate corpus/ -m expected --summaries runs/mine --baseline mine
  rouge-tui evaluate corpus/ --model news.model --ascii --format latex
  rouge-tui evaluate testdocs/ --refs models/ --summaries peers/ --jackknife
"""


@click.command(epilog=_EXAMPLES, short_help="Compare methods and saved summaries by ROUGE.")
@options.method("A method to run; repeat it for more.  [default: expected]", multiple=True)
@click.option(
    "--summaries",
    type=options.PATH,
    metavar="DIR",
    multiple=True,
    help="A folder of TOPIC.txt, a folder of such folders, NIST's peers, or summarize's jsonl.",
)
@click.option(
    "--model",
    type=options.PATH,
    metavar="FILE",
    multiple=True,
    help="A model made by `train`, for the methods that it fits.",
)
@options.batch_topics
@click.option("--baseline", metavar="NAME", help="Test against this system.  [default: the first]")
@click.option(
    "--metrics", default="1,2,su4", show_default=True, metavar="LIST", help="Any of 1,2,3,4,l,su4."
)
@click.option(
    "--measure",
    type=click.Choice(["r", "p", "f"]),
    default="r",
    help="Give intervals and tests of recall (the default), precision or F.",
)
@click.option("--ascii", is_flag=True, help="Keep only a-z and 0-9, as ROUGE-1.5.5 does.")
@click.option("--jackknife", is_flag=True, help="Average over leaving out each reference.")
@options.seed
@options.solving
@options.workers
@options.formats("table", "json", "csv", "latex", help="JSON and CSV run from 0 to 1.")
@options.output("Write here instead of to standard output.")
def evaluate(
    method: tuple[str, ...],
    summaries: tuple[Path, ...],
    model: tuple[Path, ...],
    baseline: str | None,
    metrics: str,
    measure: str,
    ascii: bool,
    jackknife: bool,
    seed: int,
    solver: str | None,
    time_limit: float | None,
    jobs: int,
    scheduler: str | None,
    output_format: str,
    output: Path | None,
    **topics: Any,
) -> None:
    """Score systems on the same topics, with intervals and paired tests.

    As in the papers: words are stemmed, stop words kept, references pooled, and every text is
    cut at the topic's budget.
    """
    inputs, workers = options.inputs_from(**topics), Workers(jobs, scheduler)
    saved = [system for path in dict.fromkeys(summaries) for system in read_saved(path)]
    systems = gather(method, saved, model, solver, time_limit)
    work = Evaluating(systems, baseline, metrics, measure, ascii, jackknife, seed)
    if output:
        check_output(output, [*inputs.files, *summaries, *model, *work.score_files])
    outcomes = workers.run(work, workers.sources(inputs))
    with ProgressBar("Evaluating", inputs) as bar, closing(outcomes):
        evaluation = conclude(work, announced(outcomes, bar))
    for warning in evaluation.warnings:
        warn(warning)
    deliver(evaluation, output_format, output)
    if bar.failed:
        raise SystemExit(1)
