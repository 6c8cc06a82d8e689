"""Pairs that exclude each other, gathered into groups of which a summary holds one at most.

Half of each of five rivals breaks no pair's constraint, so pairs alone give a loose bound.
"""

from collections.abc import Iterator

import numpy as np

from rouge_tui.arrays import Floats, Ints


def covering_cliques(pairs: Ints, worth: Floats) -> Iterator[list[int]]:
    """Groups of mutual rivals that hold every pair. They grow by the worthiest rows first."""
    rows = np.flatnonzero(np.bincount(pairs.ravel()))
    rows = rows[np.argsort(-worth[rows], kind="stable")]
    ranks = np.zeros(len(worth), np.intp)
    ranks[rows] = np.arange(len(rows))
    rivals = [0] * len(rows)  # sets of ranks, as bits
    for a, b in ranks[pairs].tolist():
        rivals[a] |= 1 << b
        rivals[b] |= 1 << a

    uncovered = rivals.copy()
    for first in range(len(rows)):
        while uncovered[first]:
            members, candidates = [first], rivals[first]
            while candidates:
                members.append(_lowest(candidates & uncovered[first] or candidates))
                candidates &= rivals[members[-1]]
            clique = sum(1 << member for member in members)
            for member in members:
                uncovered[member] &= ~clique
            yield rows[members].tolist()


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1
