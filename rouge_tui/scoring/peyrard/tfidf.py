"""TF*IDF, with frequencies from the topic and inverse document frequencies from a corpus."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rouge_tui.arrays import Floats
from rouge_tui.scoring.peyrard.frequencies import document_frequency, sum_over, uses
from rouge_tui.text.analysis import Sentences
from rouge_tui.text.sources import Sources


@dataclass(frozen=True, eq=False)
class Idf:
    documents: int
    holders: Mapping[str, int]
    """For each stem that several documents hold, how many. Any other counts as held by one."""

    @classmethod
    def fit(cls, topics: Sequence[Sentences]) -> "Idf":
        holders: Counter[str] = Counter()
        for sentences in topics:
            counts = document_frequency(sentences, 1).astype(int).tolist()
            holders.update(dict(zip(sentences.stems.distinct, counts, strict=True)))
        common = {stem: count for stem, count in sorted(holders.items()) if count > 1}
        return cls(sum(sentences.document_count for sentences in topics), common)

    def of(self, sentences: Sentences) -> Floats:
        holders = np.fromiter(map(self.holders.get, sentences.stems.distinct, repeat(1)), float)
        return np.asarray(np.log((self.documents + 1) / holders))

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        return {
            "idf documents": np.array(self.documents),
            "idf stems": np.frombuffer("\n".join(self.holders).encode(), np.uint8),
            "idf holders": np.array(list(self.holders.values()), np.uint32),
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]]) -> "Idf":
        stems = arrays["idf stems"].tobytes().decode().splitlines()
        holders = dict(zip(stems, arrays["idf holders"].tolist(), strict=True))
        return cls(int(arrays["idf documents"]), holders)


def term_weights(sources: Sources, idf: Idf) -> Floats:
    """For each stem, its uses per document times its IDF. A stop word weighs nothing."""
    sentences = sources.sentences
    per_document = uses(sentences, 1) / sentences.document_count
    return np.asarray(per_document * idf.of(sentences) * ~sources.lexicon.stop)


def tfidf(sources: Sources, idf: Idf) -> Floats:
    return sum_over(sources.sentences, 1, term_weights(sources, idf))
