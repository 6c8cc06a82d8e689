"""What `evaluate` says as it goes, and its tables."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

lazy from rich import box
lazy from rich.console import Console
lazy from rich.table import Table
lazy from rich.text import Text

from rouge_tui.cli.messages import warn
from rouge_tui.cli.progress import ProgressBar
from rouge_tui.cli.streams import stream_to
from rouge_tui.files import one_line, write_atomically
from rouge_tui.pipeline.batch import Failure
from rouge_tui.pipeline.evaluating import NDCG_DEPTH, TopicResult
from rouge_tui.pipeline.evaluation import Evaluation
from rouge_tui.pipeline.output import is_stream
from rouge_tui.pipeline.reports import (
    MEASURES,
    as_csv,
    as_json,
    as_latex,
    interval_of,
    p_value,
    percent,
)

_FORMATS: dict[str, Callable[[Evaluation], str]] = {
    "json": as_json,
    "csv": as_csv,
    "latex": as_latex,
}


def announced(
    outcomes: Iterable[TopicResult | Failure], bar: ProgressBar
) -> Iterator[TopicResult | Failure]:
    for outcome in outcomes:
        if isinstance(outcome, Failure):
            bar.fail(outcome)
        else:
            bar.advance()
            for warning in outcome.warnings:
                warn(warning)
            if outcome.skipped:
                warn(f"{outcome.id}: {outcome.skipped}; left out")
        yield outcome


def deliver(evaluation: Evaluation, output_format: str, output: Path | None) -> None:
    tables = partial(as_tables, for_stdout=output is None)
    text = _FORMATS.get(output_format, tables)(evaluation)
    if output and not is_stream(output):
        write_atomically(output, text)
    else:
        with stream_to(output) as write:
            write(text)


def as_tables(evaluation: Evaluation, for_stdout: bool) -> str:
    """A table for each metric, since all of them side by side would not fit 80 columns."""
    console = Console() if for_stdout else Console(file=io.StringIO(), width=120)
    console.begin_capture()
    for headings, rows in _tables(evaluation):
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        table.add_column(headings[0], overflow="fold")
        for heading in headings[1:]:
            table.add_column(heading, justify="right", no_wrap=True)
        for row in rows:
            table.add_row(*(Text(one_line(cell)) for cell in row))
        console.print(table, "")
    console.print(Text(_legend(evaluation)))
    console.print(Text(one_line(evaluation.signature), "dim"), soft_wrap=True)
    return console.end_capture()


def _tables(evaluation: Evaluation) -> Iterator[tuple[Sequence[str], Sequence[Sequence[str]]]]:
    measures = sorted(MEASURES, key=lambda measure: measure != evaluation.measure)
    tests = ["p (t)", "p (perm)"] if len(evaluation.systems) > 1 else []
    for metric in evaluation.metrics:
        first, *others = (MEASURES[measure] for measure in measures)
        headings, rows = [metric.upper(), first, "95% interval", *others, *tests], []
        for name, own in evaluation.systems.items():
            figures = own[metric]
            first, *others = (percent(getattr(figures, measure)) for measure in measures)
            p_values = map(p_value, (figures.t_test, figures.permutation_test))
            rows.append([name, first, interval_of(figures), *others, *p_values][: len(headings)])
        yield headings, rows
    if evaluation.correlations:
        rows = [
            [name, metric.upper(), *("-" if one is None else f"{one:.3f}" for one in correlation)]
            for name, own in evaluation.correlations.items()
            for metric, correlation in own.items()
        ]
        yield ["Sentence scores", "against true", "Pearson", "Kendall", f"nDCG@{NDCG_DEPTH}"], rows


def _legend(evaluation: Evaluation) -> str:
    count = len(evaluation.topics)
    legend = f"Means over {count:,} topic{'s' * (count > 1)}; ROUGE in percent."
    if len(evaluation.systems) == 1:
        return legend
    return (
        f"{legend}\np: paired t-test and permutation test against {one_line(evaluation.baseline)}."
    )
