from dataclasses import dataclass

import numpy as np

from rouge_tui.arrays import Counts
from rouge_tui.methods.base import Method, Plan, Task
from rouge_tui.methods.options import option
from rouge_tui.selection import Coverage


@dataclass(frozen=True)
class Icsi(Method):
    """Coverage of bigrams, weighted by the documents that hold them (Gillick and Favre)."""

    name = "icsi"

    documents: int = option(3, "the fewest documents that must hold a bigram", low=1)

    def plan(self, task: Task) -> Plan:
        sentences, stop = task.sources.sentences, task.sources.lexicon.stop
        bigrams = sentences.ngrams(2)
        shape = (sentences.document_count, len(bigrams))
        held = Counts.tally(sentences.document[bigrams.sentence_of], bigrams.columns, shape)
        frequency = held.column_sums(held.counts > 0)
        frequency[stop[bigrams.stem_at(0)] & stop[bigrams.stem_at(1)]] = 0
        weights = frequency * (frequency >= min(self.documents, frequency.max(initial=0)))
        objective = Coverage(bigrams.counts, weights)
        short = dict.fromkeys(np.flatnonzero(sentences.lengths < 10).tolist(), "under 10 words")
        return Plan(objective.gains(()), objective, weights={2: weights}, set_aside=short)
