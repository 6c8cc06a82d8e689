"""TF*IDF, with frequencies from the topic and inverse document frequencies from a corpus."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rouge_tui.arrays import Floats, Ints
from rouge_tui.scoring.peyrard.frequencies import document_frequency, sum_over, uses
from rouge_tui.scoring.stored import Stored
from rouge_tui.text.analysis import Sentences
from rouge_tui.text.sources import Sources

_LONGEST_STEM = 32


@dataclass(frozen=True, eq=False)
class Idf(Stored):
    documents: Ints
    stems: NDArray[np.bytes_]
    """Sorted, in UTF-8: those that several documents hold. Any other counts as held by one."""
    holders: Ints

    @classmethod
    def fit(cls, topics: Sequence[Sentences]) -> Idf:
        holders: Counter[bytes] = Counter()
        for sentences in topics:
            counts = document_frequency(sentences, 1).astype(int).tolist()
            holders.update(dict(zip(_encoded(sentences).tolist(), counts, strict=True)))
        # The empty stem sorts first, so that every search ends on an entry.
        common = {b"": 1} | {stem: count for stem, count in sorted(holders.items()) if count > 1}
        documents = np.array(sum(sentences.document_count for sentences in topics))
        return cls(documents, np.array(list(common)), np.array(list(common.values()), np.uint32))

    def of(self, sentences: Sentences) -> Floats:
        stems = _encoded(sentences)
        places = np.searchsorted(self.stems, stems, side="right") - 1
        holders = np.where(self.stems[places] == stems, self.holders[places], 1)
        return np.asarray(np.log((self.documents + 1) / holders))


def term_weights(sources: Sources, idf: Idf) -> Floats:
    """For each stem, its uses per document times its IDF. A stop word weighs nothing."""
    sentences = sources.sentences
    per_document = uses(sentences, 1) / sentences.document_count
    return np.asarray(per_document * idf.of(sentences) * ~sources.lexicon.stop)


def tfidf(sources: Sources, idf: Idf) -> Floats:
    return sum_over(sources.sentences, 1, term_weights(sources, idf))


def _encoded(sentences: Sentences) -> NDArray[np.bytes_]:
    return np.array([stem.encode() for stem in sentences.stems.distinct], f"S{_LONGEST_STEM}")
