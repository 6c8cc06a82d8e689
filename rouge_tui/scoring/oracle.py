"""True scores, from the references: for oracle methods, training targets and explanations."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rouge_tui.arrays import Counts, Floats, Ints
from rouge_tui.rouge.limits import first_words
from rouge_tui.text.analysis import Ngrams, Sentences
from rouge_tui.text.sources import Sources


class References:
    """A topic's references, cut at its budget as evaluation cuts them."""

    def __init__(self, sources: Sources, texts: Sequence[str]) -> None:
        self._sources = sources
        self.texts = texts
        self._truths: dict[int, Truth] = {}

    @cached_property
    def sentences(self) -> Sentences:
        """Each reference as one sentence."""
        words, tokenizer = self._sources.topic.words, self._sources.tokenizer
        cut = (first_words(text.splitlines(), words, tokenizer.ascii) for text in self.texts)
        return Sentences.whole(map(" ".join, cut), tokenizer)

    def truth(self, n: int) -> Truth:
        if n not in self._truths:
            ngrams = self._sources.sentences.ngrams(n)
            self._truths[n] = Truth(ngrams, self.sentences, ngrams.counts_in(self.sentences))
        return self._truths[n]


@dataclass(frozen=True, eq=False)
class Truth:
    """Pooled ROUGE-N recall, over the n-grams within sentences."""

    ngrams: Ngrams
    references: Sentences
    counts: Counts
    """Reference by n-gram of the sources."""

    @cached_property
    def total(self) -> int:
        """Recall's denominator: all n-grams of all references."""
        return max(len(self.references.ngram_starts(self.ngrams.n)), 1)

    @cached_property
    def shares(self) -> Floats:
        """For each n-gram, the share of the references that hold it."""
        return self.counts.column_sums(self.counts.counts > 0) / self.counts.shape[0]

    @cached_property
    def sentence_recall(self) -> Floats:
        counts, caps, weights = self.as_coverage
        earned = np.minimum(counts.counts, caps[counts.columns])
        return counts.row_sums(weights[counts.columns] * earned)

    def recall(self, chosen: Sequence[int]) -> float:
        taken = self.ngrams.counts.take(chosen)
        uses = taken.column_sums(taken.counts)[self.counts.columns]
        return float(np.minimum(uses, self.counts.counts).sum() / self.total)

    @cached_property
    def as_coverage(self) -> tuple[Counts, Ints, Floats]:
        """Counts, caps and weights whose capped sum is the recall of any set of sentences.

        An n-gram has a column for each different count that references give it.
        """
        cells, references = np.unique(
            np.stack([self.counts.columns, self.counts.counts]), axis=1, return_counts=True
        )
        return self.ngrams.counts.take_columns(cells[0]), cells[1], references / self.total

    def missed(self, chosen: Sequence[int]) -> Counter[tuple[str, ...]]:
        """The n-grams of the references that these sentences do not earn, with the hits lost."""
        taken = self.ngrams.counts.take(chosen)
        earned: Counter[tuple[str, ...]] = Counter()
        for column, count in zip(taken.columns.tolist(), taken.counts.tolist(), strict=True):
            earned[self.ngrams.stems_of(column)] += count
        wanted = self.references.ngrams(self.ngrams.n)
        lost: Counter[tuple[str, ...]] = Counter()
        for column, count in zip(wanted.counts.columns, wanted.counts.counts.tolist(), strict=True):
            stems = wanted.stems_of(column)
            lost[stems] += max(count - earned[stems], 0)
        return +lost


@dataclass(frozen=True, eq=False)
class Example:
    """A topic to learn from."""

    sources: Sources
    references: References
