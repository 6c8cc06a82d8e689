"""Sentences that say the same thing, in whatever order and with whatever small words."""

from collections.abc import Sequence

import numpy as np

from rouge_tui.arrays import Counts
from rouge_tui.text.sources import Sources

_SHARED = 0.37
"""Of the lighter sentence's weight. Above it, most pairs in news tell one fact twice."""
_SLACK = 2
"""Added to that weight, since two short sentences share a word or two by chance."""


class Repeats:
    def __init__(self, sources: Sources) -> None:
        self._counts = counts = sources.sentences.ngrams(1).counts
        # The topic's own name is in every other sentence, and sharing it says little.
        rarity = np.log(counts.shape[0] / counts.column_sums(counts.counts > 0))
        self._weights = np.sqrt(rarity.clip(0.2, 6)) * (sources.lexicon.content > 0)
        self._totals = counts.row_sums(self._weights[counts.columns])
        content = self._weights[counts.columns] > 0
        self._holders = Counts.tally(
            counts.columns[content], counts.rows[content], counts.shape[::-1]
        )

    def pairs(self, sentences: Sequence[int]) -> list[tuple[int, int]]:
        """Each of these sentences with each sentence of the topic that says the same."""
        counts, holders, pairs = self._counts, self._holders, []
        for sentence in sentences:
            uses = holders.entries(counts.columns[counts.span(sentence)])
            weights = self._weights[holders.rows[uses]]
            shared = np.bincount(holders.columns[uses], weights, counts.shape[0])
            lighter = np.minimum(self._totals, self._totals[sentence])
            same = shared > _SHARED * (lighter + _SLACK)
            same[sentence] = False
            pairs += [(sentence, other) for other in np.flatnonzero(same).tolist()]
        return pairs
