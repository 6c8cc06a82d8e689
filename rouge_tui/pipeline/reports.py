"""An evaluation as JSON, CSV or LaTeX. A system's name stays text in each."""

import csv
import io
import json
from collections.abc import Iterator, Mapping
from typing import Any

from rouge_tui.files import one_line
from rouge_tui.pipeline.evaluating import Correlation
from rouge_tui.pipeline.evaluation import Evaluation, Figures

MEASURES = {"r": "Recall", "p": "Precision", "f": "F"}

_LATEX_ESCAPES = str.maketrans(
    {symbol: "\\" + symbol for symbol in "&%$#_{}"}
    # After a row's end, these would be read as its arguments.
    | {symbol: f"{{{symbol}}}" for symbol in "[*"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
    }
)


def as_json(evaluation: Evaluation) -> str:
    return json.dumps(_plain(vars(evaluation)), indent=2) + "\n"


def as_csv(evaluation: Evaluation) -> str:
    """A row for each system and metric, from 0 to 1."""
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    statistics = ["ci_low", "ci_high", "t_test", "permutation_test", *Correlation._fields]
    rows.writerow(["system", "metric", *MEASURES, *statistics, "baseline", "signature"])
    for name, metrics in evaluation.systems.items():
        for metric, (r, p, f, interval, *tests) in metrics.items():
            correlation = evaluation.correlations.get(name, {}).get(metric, [None] * 3)
            figures = [r, p, f, *interval, *tests, *correlation]
            baseline = _no_formula(evaluation.baseline)
            rows.writerow([_no_formula(name), metric, *figures, baseline, evaluation.signature])
    return text.getvalue()


def as_latex(evaluation: Evaluation) -> str:
    """A row for each system, in percent."""
    return "".join(f"{line}\n" for line in _latex_lines(evaluation))


def percent(value: float) -> str:
    return f"{100 * value:.2f}"


def interval_of(figures: Figures) -> str:
    return f"[{', '.join(map(percent, figures.ci))}]"


def p_value(value: float | None) -> str:
    return "-" if value is None else "<0.001" if value < 0.001 else f"{value:.3f}"


def _latex_lines(evaluation: Evaluation) -> Iterator[str]:
    metrics, measure = evaluation.metrics, evaluation.measure
    yield f"% {one_line(evaluation.signature)}"
    yield f"% {MEASURES[measure]} in percent with its 95% interval. Needs booktabs."
    yield f"% p: paired t-test / permutation test against {_latex(evaluation.baseline)}"
    yield rf"\begin{{tabular}}{{l{'rc' * len(metrics)}}}"
    yield r"\toprule"
    yield " & ".join(["System", *(f"{metric.upper()} & $p$" for metric in metrics)]) + r" \\"
    yield r"\midrule"
    for name, own in evaluation.systems.items():
        cells = [_latex(name)]
        for figures in own.values():
            tests = f"${p_value(figures.t_test)}$ / ${p_value(figures.permutation_test)}$"
            cells += [
                rf"{percent(getattr(figures, measure))} {{\scriptsize {interval_of(figures)}}}",
                "--" if figures.t_test is None else rf"{{\scriptsize {tests}}}",
            ]
        yield " & ".join(cells) + r" \\"
    yield r"\bottomrule"
    yield r"\end{tabular}"


def _latex(text: str) -> str:
    return one_line(text).translate(_LATEX_ESCAPES)


def _no_formula(text: str) -> str:
    """Spreadsheets would run a cell that opens with one of these signs."""
    text = one_line(text)
    return f"'{text}" if text.startswith(tuple("=+-@")) else text


def _plain(value: Any) -> Any:
    """Named tuples as objects, which json would write as lists."""
    value = value._asdict() if hasattr(value, "_asdict") else value
    if isinstance(value, Mapping):
        return {key: _plain(inner) for key, inner in value.items()}
    return value
