"""LexRank (Erkan and Radev 2004): PageRank over the links between similar sentences."""

from collections.abc import Callable

import numpy as np

from rouge_tui.arrays import Counts, Flags, Floats, Ints
from rouge_tui.control import Control
from rouge_tui.text.sources import Sources

MOST_VOTERS = 2000
_FOLLOW = 0.85
_STEPS = 100  # 0.85 ** 100 is below 1e-7.


def lexrank(sources: Sources, threshold: float, control: Control) -> Floats:
    """Each sentence's rank, 1 on average.

    In a larger topic an even sample of sentences forms the graph, and every sentence gets the
    rank that one more step from there gives it. Time and memory then grow with n, not n².
    """
    size = len(sources.sentences)
    voters = np.linspace(0, size - 1, min(size, MOST_VOTERS)).round().astype(np.intp)
    cosines = _cosines_to(voters, *_unit_vectors(sources))

    def links(row: int) -> Flags:
        control.check()
        return cosines(row) > threshold

    graph = np.stack([links(row) for row in voters.tolist()], dtype=float)
    degrees, ranks = graph.sum(axis=0).clip(min=1), np.ones(len(voters))
    for _ in range(_STEPS):
        ranks = 1 - _FOLLOW + _FOLLOW * (graph @ (ranks / degrees))
    votes = ranks / degrees
    return np.array([1 - _FOLLOW + _FOLLOW * votes[links(row)].sum() for row in range(size)])


def _unit_vectors(sources: Sources) -> tuple[Counts, Floats]:
    """TF*IDF without stop words, where each sentence counts as a document."""
    counts = sources.sentences.ngrams(1).counts
    idf = np.log((counts.shape[0] + 1) / counts.column_sums(counts.counts > 0))
    values = counts.counts * (idf * ~sources.lexicon.stop)[counts.columns]
    norms = np.sqrt(counts.row_sums(values**2)).clip(min=1e-12)
    return counts, values / norms[counts.rows]


def _cosines_to(voters: Ints, counts: Counts, values: Floats) -> Callable[[int], Floats]:
    taken = counts.take(voters)
    used = taken.column_sums(taken.counts) > 0
    # Row 0 stays empty, for all the words that no voter uses.
    row_of = np.cumsum(used) * used
    by_word = np.zeros((used.sum() + 1, len(voters)), np.float32)
    by_word[row_of[taken.columns], taken.rows] = values[counts.entries(voters)]

    def cosines(row: int) -> Floats:
        span = counts.span(row)
        return np.asarray(values[span] @ by_word[row_of[counts.columns[span]]])

    return cosines
