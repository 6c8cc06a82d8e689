"""`rouge-tui [PATH...]`, which opens the app."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from rouge_tui.cli import options
from rouge_tui.errors import UsageError
lazy from rouge_tui.pipeline.inputs import Inputs
lazy from rouge_tui.pipeline.summarizer import Summarizer
lazy from rouge_tui.tui import run_app


@click.command("", hidden=True)
@options.one_method
@options.model
@options.topics
@click.option("--topic", metavar="ID", help="Open at this topic.")
@click.option("--demo", is_flag=True, hidden=True)
@options.solving
def launcher(
    paths: tuple[Path, ...],
    demo: bool,
    method: str,
    model: Path | None,
    topic: str | None,
    solver: str | None,
    time_limit: float | None,
    **given: Any,
) -> None:
    """Open the app on the topics of each PATH, or on the demo corpus."""
    demo = demo or not paths
    inputs = options.inputs_from(paths, demo, **given)
    sources = inputs.sources()
    summarizer = Summarizer(method, model, solver, time_limit, isolated=True)
    if not _has_terminal() or Path("-") in inputs.files:
        raise UsageError("the app needs a terminal; in scripts and pipes, use rouge-tui summarize")

    arguments = ["--demo"] * demo + _input_arguments(replace(inputs, paths=paths), model)
    run_app(sources, summarizer=summarizer, topic=topic, input_arguments=arguments)


def _has_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _input_arguments(inputs: Inputs, model: Path | None) -> list[str]:
    """The words that give `summarize` the same input."""
    given = [
        ("--words", inputs.words),
        ("--query", inputs.query),
        *(("--background", path) for path in inputs.background),
        ("--refs", inputs.refs),
        ("--topics", inputs.statements),
        ("--model", model),
    ]
    paths = [f"./{path}" if str(path).startswith("-") else str(path) for path in inputs.paths]
    return paths + [str(word) for pair in given if pair[1] is not None for word in pair]
