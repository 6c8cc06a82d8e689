"""Sentences that say the same thing, in whatever order and with whatever small words."""

from collections.abc import Sequence

import numpy as np

from rouge_tui.arrays import Floats
from rouge_tui.text.sources import Sources

_SHARED = 0.6


class Repeats:
    def __init__(self, sources: Sources, chances: Floats) -> None:
        self._counts = sources.sentences.ngrams(1).counts
        self._weights = sources.lexicon.content
        self._totals = self._counts.row_sums(self._weights[self._counts.columns])

    def pairs(self, sentences: Sequence[int]) -> list[tuple[int, int]]:
        """Each of these sentences with each sentence of the topic that says the same."""
        counts, pairs = self._counts, []
        for sentence in sentences:
            held = np.zeros(counts.shape[1])
            columns = counts.columns[counts.span(sentence)]
            held[columns] = self._weights[columns]
            shared = counts.row_sums(held[counts.columns])
            same = shared > _SHARED * np.sqrt(self._totals * self._totals[sentence])
            pairs += [
                (sentence, other) for other in np.flatnonzero(same).tolist() if other != sentence
            ]
        return pairs
