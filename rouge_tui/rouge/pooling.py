"""From counts against single references to a score against a set of them."""

import numpy as np

from rouge_tui.arrays import Floats, Ints, ranges
from rouge_tui.rouge.encoding import starts_of
from rouge_tui.rouge.metrics import Overlap
from rouge_tui.rouge.scores import DECIMALS, Score


def pooled(overlap: Overlap, set_sizes: Ints) -> Overlap:
    """The counts of each set of references, added up."""
    starts = starts_of(set_sizes)[:-1]
    return Overlap(*(np.add.reduceat(counts, starts) for counts in overlap))


def best(overlap: Overlap, set_sizes: Ints, round_first: bool) -> Overlap:
    """The counts of the reference with the highest recall in each set; the first wins a tie."""
    recalls = _ratio(overlap.hits, overlap.reference_units)
    sets = np.repeat(np.arange(len(set_sizes)), set_sizes)
    ranking = np.lexsort((-(_rounded(recalls) if round_first else recalls), sets))
    return Overlap(*(counts[ranking[starts_of(set_sizes)[:-1]]] for counts in overlap))


def leave_one_out(overlap: Overlap, set_sizes: Ints) -> tuple[Overlap, Ints]:
    """Each set of M references as M sets of M - 1, and their sizes. A lone reference stays."""
    starts = np.repeat(starts_of(set_sizes)[:-1], set_sizes)
    sizes = np.repeat(set_sizes, set_sizes)
    members = ranges(starts, starts + sizes)
    kept = (members != np.repeat(np.arange(len(sizes)), sizes)) | np.repeat(sizes == 1, sizes)
    return Overlap(*(counts[members[kept]] for counts in overlap)), np.maximum(sizes - 1, 1)


def measures(overlap: Overlap, alpha: float) -> Floats:
    """Rows of recall, precision and F. As in the script, F comes from the rounded R and P."""
    recall = _rounded(_ratio(overlap.hits, overlap.reference_units))
    precision = _rounded(_ratio(overlap.hits, overlap.summary_units))
    f = _ratio(precision * recall, (1 - alpha) * precision + alpha * recall)
    return np.array([recall, precision, _rounded(f)])


def averaged(rows: Floats, set_sizes: Ints) -> Floats:
    return _rounded(np.add.reduceat(rows, starts_of(set_sizes)[:-1], axis=1) / set_sizes)


def as_scores(rows: Floats) -> list[Score]:
    return list(map(Score, *rows.tolist(), strict=True))


def _ratio(numerators: Ints | Floats, denominators: Ints | Floats) -> Floats:
    ratios: Floats = numerators / np.where(denominators == 0, np.inf, denominators)
    return ratios


def _rounded(values: Floats) -> Floats:
    """Rounded as C's printf does it. numpy scales first, which can turn a near tie into a tie."""
    rounded = np.round(values, DECIMALS)
    ties = values * 10**DECIMALS % 1 == 0.5
    rounded[ties] = [round(value, DECIMALS) for value in values[ties].tolist()]
    return rounded
