"""How far a mean over topics can be trusted, and whether two systems differ.

Everything random takes a seed, so the same scores always give the same figures.
"""

from collections.abc import Iterator, Sequence
from math import sqrt

import numpy as np
lazy from scipy.special import stdtr  # Slow to import, and needed nowhere else.

from rouge_tui.arrays import Floats, Ints
from rouge_tui.errors import UsageError

type Values = Sequence[float] | Floats | Ints

_DRAWS_AT_ONCE = 1 << 20
_ROUNDING_ERROR = 1e-12


def bootstrap_interval(
    values: Values, confidence: float = 0.95, resamples: int = 1000, seed: int = 0
) -> tuple[float, float]:
    """The percentile bootstrap interval of the mean."""
    if not 0 < confidence < 1:
        raise UsageError(f"the confidence must be between 0 and 1, not {confidence}")
    sample = _sample(values)
    random = np.random.default_rng(seed)
    means = [
        sample[random.integers(len(sample), size=(len(rows), len(sample)))].mean(axis=1)
        for rows in _in_blocks(resamples, len(sample))
    ]
    low, high = np.quantile(np.concatenate(means), [(1 - confidence) / 2, (1 + confidence) / 2])
    return float(low), float(high)


def paired_t_test(first: Values, second: Values) -> float:
    """The two-sided p-value of Student's test on the differences.

    It is 1 for identical systems, and for one topic, which says nothing about the variance.
    """
    differences = _differences(first, second)
    if len(differences) < 2 or not differences.any():
        return 1.0
    error = float(differences.std(ddof=1)) / sqrt(len(differences))
    if not error:
        return 0.0
    return float(2 * stdtr(len(differences) - 1, -abs(differences.mean()) / error))


def paired_permutation_test(
    first: Values, second: Values, resamples: int = 10_000, seed: int = 0
) -> float:
    """The two-sided p-value from swapping the two systems' scores, topic by topic.

    A swap that ties with the observed difference counts against it. Every swap is tried if
    there are no more than `resamples`; otherwise the observed one joins a sample of them.
    """
    differences = _differences(first, second)
    differences = differences[differences != 0]
    topics, total = len(differences), differences.sum()
    threshold = abs(total) - _ROUNDING_ERROR * np.abs(differences).sum()
    exhaustive = 2**topics <= resamples
    trials = 2**topics if exhaustive else resamples
    random = np.random.default_rng(seed)
    extreme = 0
    for rows in _in_blocks(trials, topics):
        if exhaustive:
            swapped = np.array(rows)[:, None] >> np.arange(topics) & 1
        else:
            swapped = random.integers(2, size=(len(rows), topics), dtype=np.bool_)
        extreme += int(np.sum(np.abs(total - 2 * (swapped @ differences)) >= threshold))
    return extreme / trials if exhaustive else (extreme + 1) / (trials + 1)


def paired(first: Values, second: Values) -> tuple[Floats, Floats]:
    """Two series as arrays, which must be equally long."""
    if len(first) != len(second):
        raise UsageError(f"cannot pair {len(first)} values with {len(second)}")
    return np.asarray(first, float), np.asarray(second, float)


def _differences(first: Values, second: Values) -> Floats:
    return _sample(np.subtract(*paired(first, second)))


def _sample(values: Values) -> Floats:
    sample = np.asarray(values, float)
    if not len(sample) or not np.isfinite(sample).all():
        raise UsageError("statistics need at least one score, and every score must be finite")
    return sample


def _in_blocks(resamples: int, topics: int) -> Iterator[range]:
    """The resamples' numbers, a few at a time, so that memory does not grow with their count."""
    if resamples < 1:
        raise UsageError(f"the number of resamples must be at least 1, not {resamples}")
    size = max(_DRAWS_AT_ONCE // max(topics, 1), 1)
    return (range(start, min(start + size, resamples)) for start in range(0, resamples, size))
