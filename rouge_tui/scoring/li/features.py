"""The 19 features of Table 1. Model files know them by name, so no name may change."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rouge_tui.arrays import Floats, Ints
from rouge_tui.scoring.closeness import WordVectors
from rouge_tui.scoring.li.concepts import Concepts
from rouge_tui.scoring.peyrard.frequencies import document_frequency, sum_over
from rouge_tui.text.analysis import Sentences
from rouge_tui.text.sources import Sources

NOVELTY = frozenset(
    {
        "old document frequency",
        "old summary frequency",
        "novelty",
        "uniqueness",
        "old summary similarity",
        "interpolated novelty",
        "interpolated uniqueness",
    }
)
_EDGE = 3


@dataclass(frozen=True, eq=False)
class ConceptFeatures:
    """All 19 features, with a row for each concept in each sentence that holds it."""

    values: Mapping[str, Floats]
    bigrams: Ints
    bigram_count: int


@dataclass(frozen=True, eq=False)
class Update:
    """A topic's new set of documents, seen beside its old set, which may be empty."""

    sources: Sources
    concepts: Concepts
    old_summary: Sentences

    def bigram_features(self) -> dict[str, Floats]:
        """Features 1 to 10, for each bigram."""
        sentences, relevant = self.sources.sentences, self.concepts.relevant
        bigrams = sentences.ngrams(2)
        counts, old = bigrams.counts, bigrams.counts_in(self.old_summary)
        relevant_uses = counts.column_sums(counts.counts * relevant[counts.rows])
        before = bigrams.starts - sentences.starts[bigrams.sentence_of]
        after = sentences.starts[bigrams.sentence_of + 1] - bigrams.starts - 2
        asked = sentences.ngrams(1).counts_in(self.sources.request).columns
        stems = [bigrams.stem_at(0), bigrams.stem_at(1)]
        return {
            "document frequency": self._new[2],
            "term frequency": relevant_uses / max(float(relevant_uses.sum()), 1),
            "sentence frequency": counts.column_sums(relevant[counts.rows]),
            "query words": np.isin(stems, asked).sum(axis=0, dtype=float),
            "opens sentence": _highest(bigrams.columns, nearness(before), len(bigrams)),
            "closes sentence": _highest(bigrams.columns, nearness(after), len(bigrams)),
            "old document frequency": self._old[2],
            "old summary frequency": old.column_sums(old.counts)
            / max(len(self.old_summary.ngram_starts(2)), 1),
            "novelty": self.novelty(2),
            "uniqueness": self.uniqueness(2),
        }

    def sentence_features(self, alpha: float) -> dict[str, Floats]:
        """Features 11 to 19, for each sentence."""
        sentences, vectors = self.sources.sentences, self.vectors
        later = np.bincount(sentences.document)[sentences.document] - sentences.position - 1
        return {
            "interpolated frequency": self.interpolated(self._new.__getitem__, alpha),
            "position": sentences.position.astype(float),
            "opens document": nearness(sentences.position),
            "closes document": nearness(later),
            "length": sentences.lengths.astype(float),
            "query similarity": vectors.cosines(vectors.direction_of(self.sources.request)),
            "old summary similarity": vectors.cosines(vectors.direction_of(self.old_summary)),
            "interpolated novelty": self.interpolated(self.novelty, alpha),
            "interpolated uniqueness": self.interpolated(self.uniqueness, alpha),
        }

    def novelty(self, n: int) -> Floats:
        """Feature 9."""
        return self._new[n] / (self._old[n] + self.sources.sentences.document_count)

    def uniqueness(self, n: int) -> Floats:
        """Feature 10."""
        return np.where(self._old[n] > 0, 0, self._new[n] / self.sources.sentences.document_count)

    def interpolated(self, values_of: Callable[[int], Floats], alpha: float) -> Floats:
        """Feature 11's formula, which 18 and 19 share, over a value for each n-gram."""
        sentences = self.sources.sentences
        words, bigrams = (sum_over(sentences, n, values_of(n)) for n in (1, 2))
        tokens = np.diff(sentences.starts).clip(min=1)
        return np.asarray((alpha * words + (1 - alpha) * bigrams) / tokens)

    def concept_features(self, alpha: float) -> ConceptFeatures:
        counts = self.sources.sentences.ngrams(2).counts
        held = self.concepts.frequency[counts.columns] > 0
        bigrams, holders = counts.columns[held], counts.rows[held]
        values = {name: own[bigrams] for name, own in self.bigram_features().items()}
        values |= {name: own[holders] for name, own in self.sentence_features(alpha).items()}
        return ConceptFeatures(values, bigrams, counts.shape[1])

    @cached_property
    def vectors(self) -> WordVectors:
        return WordVectors(self.sources)

    @cached_property
    def _new(self) -> dict[int, Floats]:
        return {n: document_frequency(self.sources.sentences, n) for n in (1, 2)}

    @cached_property
    def _old(self) -> dict[int, Floats]:
        sources = self.sources
        return {n: document_frequency(sources.sentences, n, sources.background) for n in (1, 2)}


def nearness(distance: Ints) -> Floats:
    """Features 5, 6, 13 and 14: 3 at the very edge, then 2 and 1, and 0 further in."""
    return (_EDGE - distance).clip(min=0).astype(float)


def keeping(features: Mapping[str, Floats], *, novelty: bool) -> dict[str, Floats]:
    return {name: values for name, values in features.items() if novelty or name not in NOVELTY}


def _highest(columns: Ints, values: Floats, size: int) -> Floats:
    highest = np.zeros(size)
    np.maximum.at(highest, columns, values)
    return highest
