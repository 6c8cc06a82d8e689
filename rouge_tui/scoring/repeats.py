"""Sentences that say the same thing, in whatever order and with whatever small words."""

from collections.abc import Sequence

import numpy as np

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

    def pairs(self, sentences: Sequence[int]) -> list[tuple[int, int]]:
        """Each of these sentences with each sentence of the topic that says the same."""
        counts, pairs = self._counts, []
        for sentence in sentences:
            held = np.zeros(counts.shape[1])
            columns = counts.columns[counts.span(sentence)]
            held[columns] = self._weights[columns]
            lighter = np.minimum(self._totals, self._totals[sentence])
            same = counts.row_sums(held[counts.columns]) > _SHARED * (lighter + _SLACK)
            same[sentence] = False
            pairs += [(sentence, other) for other in np.flatnonzero(same).tolist()]
        return pairs
