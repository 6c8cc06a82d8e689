"""`rouge-tui summarize`."""

from pathlib import Path
from typing import Any

import click

from rouge_tui.cli import options
lazy from rouge_tui.cli.summarize_batch import run_batch
lazy from rouge_tui.pipeline.batch import Workers
lazy from rouge_tui.pipeline.inputs import score_files
lazy from rouge_tui.pipeline.output import check_output
lazy from rouge_tui.pipeline.summarizer import Summarizer
lazy from rouge_tui.pipeline.summarizing import Summarizing

_EXAMPLES = """\b
Examples:
  rouge-tui summarize articles/ --words 150
  rouge-tui summarize a.html b.md --query "Why did the talks fail?"
  rouge-tui summarize today/ --background yesterday/
  rouge-tui summarize --demo --topic ferry-strike --method icsi
  rouge-tui summarize corpus.jsonl --format jsonl --jobs 4 --output out.jsonl
"""
_SENTENCE = "DOCUMENT:POSITION"


@click.command(epilog=_EXAMPLES, short_help="Print a summary of each topic.")
@options.one_method
@options.model
@options.batch_topics
@click.option("--pin", metavar=_SENTENCE, multiple=True, help="Keep this sentence in.")
@click.option("--ban", metavar=_SENTENCE, multiple=True, help="Keep this sentence out.")
@options.solving
@options.workers
@options.formats("text", "jsonl", help="A sentence a line, or a topic a line.")
@options.output("Write here, once every topic is done.")
@click.option("--resume", is_flag=True, help="Go on with a stopped batch to the same --output.")
def summarize(
    method: str,
    model: Path | None,
    pin: tuple[str, ...],
    ban: tuple[str, ...],
    solver: str | None,
    time_limit: float | None,
    jobs: int,
    scheduler: str | None,
    output_format: str,
    output: Path | None,
    resume: bool,
    **topics: Any,
) -> None:
    """Summarize each topic with whole sentences from its documents.

    A PATH is a document, a folder of documents, a folder of topics, a JSON Lines file, or - for
    standard input. Documents are plain text, Markdown, HTML or NIST SGML.
    """
    inputs, workers = options.inputs_from(**topics), Workers(jobs, scheduler)
    work = Summarizing(Summarizer(method, model, solver, time_limit), pin, ban)
    if output:
        check_output(output, [*inputs.files, model, *score_files([work.summarizer.scorer])])
    if not run_batch(work, inputs, workers, output_format, output, resume):
        raise SystemExit(1)
