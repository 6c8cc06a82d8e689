"""The run of `summarize`: summaries to their destination, and messages to the user."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from rouge_tui.cli.messages import complain, warn
from rouge_tui.cli.progress import ProgressBar
from rouge_tui.cli.streams import stream_to
from rouge_tui.corpus import TopicSource
from rouge_tui.errors import UsageError
from rouge_tui.files import name_of
from rouge_tui.pipeline.batch import Failure, Workers
from rouge_tui.pipeline.inputs import Inputs
from rouge_tui.pipeline.journal import Journal
from rouge_tui.pipeline.output import Record, as_headed_text, as_jsonl, as_text, is_stream
from rouge_tui.pipeline.summarizing import Summarizing
from rouge_tui.pipeline.summary import Summary


def run_batch(
    work: Summarizing,
    inputs: Inputs,
    workers: Workers,
    output_format: str,
    output: Path | None,
    resume: bool,
) -> bool:
    """Whether every topic got its summary."""
    file = output if output and not is_stream(output) else None
    if resume and not file:
        raise UsageError("--resume goes with --output FILE")
    sources = workers.sources(inputs)
    render, sources = (as_jsonl, sources) if output_format == "jsonl" else _text_style(sources)
    journal = None

    with ExitStack() as stack:
        if file:
            journal = stack.enter_context(Journal(file, work.settings(inputs), resume=resume))
            stack.callback(_offer_resume, journal)
        else:
            write = stack.enter_context(stream_to(output))
        bar = stack.enter_context(ProgressBar("Summarizing", inputs))
        if journal:
            sources = journal.unfinished(sources, bar.advance)
        if workers.in_process:
            work = replace(work, control=bar.control)
        for outcome in stack.enter_context(closing(workers.run(work, sources))):
            if isinstance(outcome, Failure):
                bar.fail(outcome)
                continue
            bar.advance()
            _remark_on(outcome.summary, with_gap=output_format == "text")
            if journal:
                journal.add(outcome.summary.to_record(), outcome.input_digest)
            else:
                write(render(outcome.summary.to_record()))
        if journal:
            journal.publish(render)
    return not bar.failed


def _text_style(
    sources: Iterator[TopicSource],
) -> tuple[Callable[[Record], str], Iterator[TopicSource]]:
    """A lone topic needs no heading."""
    opening = list(islice(sources, 2))
    return as_text if len(opening) == 1 else as_headed_text, chain(opening, sources)


def _remark_on(summary: Summary, with_gap: bool) -> None:
    for warning in summary.warnings:
        warn(warning)
    if with_gap and summary.gap is not None and not summary.optimal:
        complain(f"note: {summary.id}: not proven optimal; the gap is {summary.gap:.2%}")


def _offer_resume(journal: Journal) -> None:
    if journal.has_work:
        complain(f"note: finished summaries are kept in {name_of(journal.path)}; add --resume")
