"""The ROUGE-N of a set of sentences from that of its parts: section 3.1, for any N.

The paper has one reference. Pooled recall is a weighted sum over several, so here a column is an
n-gram with one of the counts that references give it, as `Truth.as_coverage` lays them out.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from rouge_tui.arrays import Counts, Floats, Ints
from rouge_tui.scoring.oracle import Truth


def reference_size(words: int, n: int) -> int:
    """R_N: the n-grams in a reference that fills the budget."""
    return max(words - n + 1, 1)


def contributions(truth: Truth, chosen: Sequence[int]) -> Floats:
    """Equation 2: the uses of each n-gram, up to the reference's."""
    counts, caps, _ = truth.as_coverage
    taken = counts.take(chosen)
    return np.asarray(np.minimum(taken.column_sums(taken.counts), caps))


def overcount(first: Floats | Ints, second: Floats | Ints, caps: Ints, weights: Floats) -> Floats:
    """Equation 5: what two texts' contributions earn apart, and cannot earn together."""
    return np.asarray(np.maximum(first + second - caps, 0) @ weights)


def rouge_of_union(truth: Truth, first: Sequence[int], second: Sequence[int]) -> float:
    """Equations 4 and 6: exact, for two sets with no sentence in common."""
    _, caps, weights = truth.as_coverage
    twice = overcount(contributions(truth, first), contributions(truth, second), caps, weights)
    return truth.recall(first) + truth.recall(second) - float(twice)


def joint_overcount(truth: Truth, group: Sequence[int]) -> float:
    """Equation 23: what a group corrects that its smaller groups have not. For two, equation 5."""
    return float(
        sum(
            (-1) ** (size + 1) * truth.recall(part)
            for size in range(1, len(group) + 1)
            for part in combinations(group, size)
        )
    )


def rouge_by_inclusion_exclusion(truth: Truth, chosen: Sequence[int], order: int) -> float:
    """Equation 7, with groups of up to `order` sentences. Exact when that is all of them."""
    corrections = (
        (-1) ** (size + 1) * joint_overcount(truth, group)
        for size in range(2, order + 1)
        for group in combinations(chosen, size)
    )
    return float(truth.sentence_recall[list(chosen)].sum() + sum(corrections))


def true_overlaps(truth: Truth, rows: Ints) -> Floats:
    """Equation 5 for every pair of these sentences."""
    counts, caps, weights = truth.as_coverage
    earned = np.minimum(counts.take(rows).dense(), caps)
    overlaps = np.zeros((len(rows), len(rows)))
    for row, own in enumerate(earned):
        held = np.flatnonzero(own)
        overlaps[row] = overcount(own[held], earned[:, held], caps[held], weights[held])
    return overlaps


def likely_in_reference(frequencies: Floats, alpha: float) -> Floats:
    """Equation 9: 1 for the n-grams that are frequent enough in the sources."""
    return (frequencies >= alpha).astype(float)


def estimated_overlaps(counts: Counts, rows: Ints, weights: Floats, size: int) -> Floats:
    """Equation 10 for every pair of these sentences: the n-grams that both hold, over R_N."""
    taken = counts.take(rows)
    shared = np.flatnonzero((taken.column_sums(taken.counts > 0) > 1) & (weights != 0))
    held = (taken.take_columns(shared).dense() > 0).astype(float)
    return np.asarray((held * weights[shared]) @ held.T / size)


def approximate_rouge(scores: Floats, overlaps: Floats) -> float:
    """Equation 11, for the sentences of one set. Each unordered pair counts once."""
    return float(scores.sum() - np.triu(overlaps, 1).sum())
