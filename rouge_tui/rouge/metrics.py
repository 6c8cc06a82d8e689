"""What each metric counts when a summary meets one reference."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from rouge_tui.arrays import Ints
from rouge_tui.rouge.encoding import Texts
from rouge_tui.rouge.lcs import union_lcs
from rouge_tui.rouge.ngrams import Clipping, Units, ngrams, skip_bigrams_and_unigrams


@dataclass(frozen=True, eq=False)
class Comparisons:
    """Distinct texts, and which of them to compare: `summaries[i]` with `references[i]`."""

    texts: Texts
    lcs_texts: Texts
    """The same texts, except under a byte limit, where ROUGE-L cuts them in its own way."""
    summaries: Ints
    references: Ints

    @cached_property
    def unigrams(self) -> Clipping:
        return self.clipping(ngrams(self.texts, 1))

    def clipping(self, units: Units) -> Clipping:
        return Clipping(units, self.summaries, self.references)


class Overlap(NamedTuple):
    """For each comparison, the numerator and the denominators of recall and precision."""

    hits: Ints
    reference_units: Ints
    summary_units: Ints


def rouge_n(batch: Comparisons, n: int) -> Overlap:
    return _clipped(batch, batch.unigrams if n == 1 else batch.clipping(ngrams(batch.texts, n)))


def rouge_su(batch: Comparisons, gap: int) -> Overlap:
    return _clipped(batch, batch.clipping(skip_bigrams_and_unigrams(batch.texts, gap)))


def rouge_l(batch: Comparisons) -> Overlap:
    """Tokens on the union LCS. A word earns no more hits than its count in either text."""
    on_lcs = batch.unigrams.tally(*union_lcs(batch.lcs_texts, batch.summaries, batch.references))
    return Overlap(
        batch.unigrams.totals(np.minimum(on_lcs, batch.unigrams.in_both)),
        batch.lcs_texts.lengths[batch.references],
        batch.texts.lengths[batch.summaries],
    )


def _clipped(batch: Comparisons, clipping: Clipping) -> Overlap:
    hits, sizes = clipping.totals(clipping.in_both), clipping.units.sizes
    return Overlap(hits, sizes[batch.references], sizes[batch.summaries])


METRICS: dict[str, Callable[[Comparisons], Overlap]] = {
    **{str(n): partial(rouge_n, n=n) for n in (1, 2, 3, 4)},
    "l": rouge_l,
    "su4": partial(rouge_su, gap=4),
}
