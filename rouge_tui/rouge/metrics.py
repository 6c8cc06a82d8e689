"""What each metric counts when a summary meets one reference."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from rouge_tui.arrays import Ints
from rouge_tui.rouge.encoding import Texts
from rouge_tui.rouge.lcs import union_lcs
from rouge_tui.rouge.ngrams import Bags, ngrams, skip_bigrams_and_unigrams


@dataclass(frozen=True, eq=False)
class Comparisons:
    """Distinct texts, and which of them to compare: `summaries[i]` with `references[i]`."""

    texts: Texts
    lcs_texts: Texts
    """The same texts, except under a byte limit, where ROUGE-L cuts them in its own way."""
    summaries: Ints
    references: Ints

    @cached_property
    def unigrams(self) -> Bags:
        return ngrams(self.texts, 1)


class Overlap(NamedTuple):
    """For each comparison, the numerator and the denominators of recall and precision."""

    hits: Ints
    reference_units: Ints
    summary_units: Ints


def rouge_n(batch: Comparisons, n: int) -> Overlap:
    return _clipped(batch, batch.unigrams if n == 1 else ngrams(batch.texts, n))


def rouge_su(batch: Comparisons, gap: int) -> Overlap:
    return _clipped(batch, skip_bigrams_and_unigrams(batch.texts, gap))


def rouge_l(batch: Comparisons) -> Overlap:
    """Tokens on the union LCS. A word earns no more hits than its count in either text."""
    summaries, references, unigrams = batch.summaries, batch.references, batch.unigrams
    comparisons, words = union_lcs(batch.lcs_texts, summaries, references)
    known = words < unigrams.width
    found = Bags.tally(comparisons[known], words[known], len(references), unigrams.width)
    comparisons, words = np.divmod(found.keys, found.width)
    hits = found.counts
    for texts in summaries, references:
        hits = np.minimum(hits, unigrams.count(texts[comparisons] * unigrams.width + words))
    return Overlap(
        np.bincount(comparisons, hits, len(references)).astype(np.int64),
        batch.lcs_texts.lengths[references],
        batch.texts.lengths[summaries],
    )


def _clipped(batch: Comparisons, bags: Bags) -> Overlap:
    hits = bags.shared(batch.summaries, batch.references)
    return Overlap(hits, bags.sizes[batch.references], bags.sizes[batch.summaries])


METRICS: dict[str, Callable[[Comparisons], Overlap]] = {
    **{str(n): partial(rouge_n, n=n) for n in (1, 2, 3, 4)},
    "l": rouge_l,
    "su4": partial(rouge_su, gap=4),
}
