"""The report that ROUGE-1.5.5 prints with -d, for comparing with its output or replacing it."""

from collections.abc import Iterator, Mapping

import numpy as np

from rouge_tui.arrays import Floats
from rouge_tui.rouge.scores import Score

_RESAMPLES = 1000
_CONFIDENCE = 95
_WIDTH = 45


def script_report(system: str, results: Mapping[str, Mapping[str, Score]]) -> Iterator[str]:
    """The lines for one system, given its scores under each EVAL's id."""
    items = sorted((f"{eval_id}.{system}", scores) for eval_id, scores in results.items())
    for metric in items[0][1]:
        heading = f"{system} {metric.upper()}"
        yield "-" * _WIDTH
        means = _resampled_means(np.array([scores[metric] for _, scores in items]))
        for measure, column in zip("RPF", np.sort(means.T), strict=True):
            tail = _RESAMPLES * (100 - _CONFIDENCE) // 200
            interval = f"{_CONFIDENCE}%-conf.int. {column[tail]:.5f} - {column[-tail - 1]:.5f}"
            yield f"{heading} Average_{measure}: {column.mean():.5f} ({interval})"
        yield "." * _WIDTH
        for name, scores in sorted(items, key=lambda item: _numbers_in_order(item[0])):
            r, p, f = scores[metric]
            yield f"{heading} Eval {name} R:{r:.5f} P:{p:.5f} F:{f:.5f}"


def _numbers_in_order(name: str) -> tuple[int, str]:
    """The script resamples with 10 before 2, but prints with 2 before 10."""
    eval_id = name.partition(".")[0]
    return len(eval_id) if eval_id.isdigit() else 0, name


def _resampled_means(rows: Floats) -> Floats:
    """Resample k draws its rows from POSIX's drand48, seeded with k."""
    states = np.arange(_RESAMPLES, dtype=np.uint64) << 16 | 0x330E
    totals = np.zeros((_RESAMPLES, rows.shape[1]))
    for _ in rows:
        states = (states * 0x5DEECE66D + 0xB) % 2**48
        totals += rows[(states / 2**48 * len(rows)).astype(int)]
    return totals / len(rows)
