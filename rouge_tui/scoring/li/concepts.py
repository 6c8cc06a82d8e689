"""Which bigrams are concepts, and which sentences may cover them (after Gillick and others)."""

from dataclasses import dataclass

import numpy as np

from rouge_tui.arrays import Flags, Floats
from rouge_tui.scoring.peyrard.frequencies import document_frequency, sum_over
from rouge_tui.text.sources import Sources

LEAST_DOCUMENTS = 3
LEAST_WORDS = 10


@dataclass(frozen=True, eq=False)
class Concepts:
    frequency: Floats
    """For each bigram, the documents that hold it; 0 unless it is a concept."""
    relevant: Flags
    """The sentences that hold a concept."""
    set_aside: dict[int, str]

    @classmethod
    def of(
        cls, sources: Sources, documents: int = LEAST_DOCUMENTS, words: int = LEAST_WORDS
    ) -> Concepts:
        """Where no bigram is in that many documents, those in the most will do."""
        sentences, stop = sources.sentences, sources.lexicon.stop
        bigrams = sentences.ngrams(2)
        frequency = document_frequency(sentences, 2)
        frequency[stop[bigrams.stem_at(0)] & stop[bigrams.stem_at(1)]] = 0
        least = min(documents, int(frequency.max(initial=1)))
        frequency[frequency < least] = 0
        relevant = sum_over(sentences, 2, frequency) > 0
        wanted = f"that {least} documents share" if least > 1 else "with a content word"
        set_aside = dict.fromkeys(np.flatnonzero(~relevant).tolist(), f"no bigram {wanted}")
        short = np.flatnonzero(sentences.lengths < words).tolist()
        return cls(frequency, relevant, set_aside | dict.fromkeys(short, f"under {words} words"))
