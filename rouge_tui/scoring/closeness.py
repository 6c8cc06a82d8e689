"""Sentences as vectors of content words, and how close each is to what matters in its topic."""

from functools import cached_property

import numpy as np

from rouge_tui.arrays import Counts, Flags, Floats
from rouge_tui.text.analysis import Sentences
from rouge_tui.text.sources import Sources

_TINY = 1e-9


class WordVectors:
    """A unit vector for each sentence, with a dimension for each stem, weighted by its rarity."""

    def __init__(self, sources: Sources) -> None:
        self._words = sources.sentences.ngrams(1)
        self._sentences = sources.sentences
        self._weights = sources.lexicon.content
        self._counts: Counts = self._words.counts
        values = self._weights[self._counts.columns]
        self._values = values / self._norms(self._counts, values)[self._counts.rows]

    def centroid(self, weights: Floats | Flags) -> Floats:
        """The direction of a weighted sum of the sentences."""
        return _unit(self._counts.column_sums(self._values * weights[self._counts.rows]))

    def direction_of(self, other: Sentences) -> Floats:
        """The direction of another text, as far as it shares the topic's words."""
        counts = self._words.counts_in(other)
        return _unit(np.sqrt(counts.column_sums(counts.counts)) * self._weights)

    def cosines(self, direction: Floats) -> Floats:
        return self._counts.row_sums(self._values * direction[self._counts.columns])

    def document_cosines(self, direction: Floats) -> Floats:
        """For each sentence, the cosine of its whole document."""
        counts, values = self._documents
        cosines = counts.row_sums(values * direction[counts.columns])
        return cosines[self._sentences.document]

    @cached_property
    def _documents(self) -> tuple[Counts, Floats]:
        sentences, words = self._sentences, self._words
        shape = (sentences.document_count, len(words))
        counts = Counts.tally(sentences.document[words.sentence_of], words.columns, shape)
        values = np.sqrt(counts.counts) * self._weights[counts.columns]
        return counts, values / self._norms(counts, values)[counts.rows]

    @staticmethod
    def _norms(counts: Counts, values: Floats) -> Floats:
        return np.sqrt(counts.row_sums(values**2)) + _TINY


def _unit(vector: Floats) -> Floats:
    return np.asarray(vector / (np.linalg.norm(vector) + _TINY))
