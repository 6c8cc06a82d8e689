"""How well predicted scores agree with true ones. None means that a measure is undefined."""

from math import sqrt

import numpy as np

from rouge_tui.arrays import Floats, Ints
from rouge_tui.errors import UsageError
from rouge_tui.rouge.significance import Values, paired


def pearson(first: Values, second: Values) -> float | None:
    """Pearson's r, or None if either series is constant."""
    x, y = paired(first, second)
    if not (_varies(x) and _varies(y)):
        return None
    # Scaled, so that the squares of tiny scores do not vanish.
    return float(np.corrcoef(x / np.abs(x).max(), y / np.abs(y).max())[0, 1])


def kendall_tau(first: Values, second: Values) -> float | None:
    """Kendall's tau-b, which allows for ties, or None if either series is constant."""
    x, y = paired(first, second)
    if not (_varies(x) and _varies(y)):
        return None
    x_ranks, y_ranks = _ranks(x), _ranks(y)
    joint = np.sort(x_ranks * len(x) + y_ranks)
    pairs = len(x) * (len(x) - 1) // 2
    x_ties, y_ties = _tied_pairs(x_ranks), _tied_pairs(y_ranks)
    untied = pairs - x_ties - y_ties + _tied_pairs(joint)
    discordant = _inversions(joint % len(x))
    return (untied - 2 * discordant) / sqrt((pairs - x_ties) * (pairs - y_ties))


def ndcg(predicted: Values, gains: Values, k: int | None = None) -> float | None:
    """Normalised discounted cumulative gain of the top k predictions.

    Tied predictions share their places. None if the gains are constant: no order is then better.
    """
    if k is not None and k < 1:
        raise UsageError(f"k must be at least 1, not {k}")
    scores, worth = paired(predicted, gains)
    if (worth < 0).any():
        raise UsageError("nDCG needs gains that are not negative")
    if not _varies(worth):
        return None
    ranks = _ranks(-scores)
    sizes = np.bincount(ranks)
    achieved = np.repeat(np.bincount(ranks, worth) / sizes, sizes)[:k]
    ideal = np.sort(worth)[::-1][:k]
    discounts = 1 / np.log2(np.arange(len(ideal)) + 2)
    return float(achieved @ discounts / (ideal @ discounts))


def _varies(values: Floats) -> bool:
    return len(values) > 1 and bool(np.isfinite(values).all() and values.min() < values.max())


def _ranks(values: Floats) -> Ints:
    return np.unique(values, return_inverse=True)[1]


def _tied_pairs(values: Ints) -> int:
    _, counts = np.unique(values, return_counts=True)
    return int(counts @ (counts - 1)) // 2


def _inversions(ranks: Ints) -> int:
    """The pairs that are out of order, each counted at the highest bit in which it differs."""
    inversions = 0
    for bit in range(int(ranks.max()).bit_length()):
        grouped = ranks[np.argsort(ranks >> bit + 1, kind="stable")]
        prefixes, ones = grouped >> bit + 1, grouped >> bit & 1
        ones_before = np.cumsum(ones) - ones
        ones_before -= ones_before[np.searchsorted(prefixes, prefixes)]
        inversions += int(ones_before @ (1 - ones))
    return inversions
