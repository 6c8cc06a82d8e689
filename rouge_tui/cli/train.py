"""`rouge-tui train`."""

import os
from pathlib import Path
from typing import Any

import click

from rouge_tui.cli import options
from rouge_tui.cli.messages import complain, warn
from rouge_tui.errors import UsageError
lazy from rouge_tui.cli.progress import ProgressBar
lazy from rouge_tui.pipeline import training
lazy from rouge_tui.pipeline.learning import teaching_topics
lazy from rouge_tui.pipeline.output import check_output, is_stream

_EXAMPLES = """\b
Examples:
  rouge-tui train corpus/ more.jsonl --output news.model
  rouge-tui train corpus/ --method svr-r2 --output svr.model
  rouge-tui summarize articles/ --model news.model
"""


@click.command(epilog=_EXAMPLES, short_help="Train a method's model on your own references.")
@options.one_method
@options.output("Where to write the model.", required=True)
@options.batch_topics
@options.seed
def train(method: str, output: Path, seed: int, **topics: Any) -> None:
    """Train a model on topics that have reference summaries, for use with --model.

    Topics without references are named and left out. The same topics and seed give the same
    model.
    """
    inputs = options.inputs_from(**topics)
    training.trainable(method)
    check_output(output, inputs.files)
    if is_stream(output) and output != Path(os.devnull):
        raise UsageError("a model is written to a file, not to a stream")
    with ProgressBar("Training") as bar:
        usable = teaching_topics(inputs.sources(), warn, bar.fail)
        model = training.train(usable, method, seed=seed, control=bar.control)
    model.save(output)
    complain(f"wrote {output}: {model.method}@{model.digest}, {len(model.articles):,} articles")
    if bar.failed:
        raise SystemExit(1)
