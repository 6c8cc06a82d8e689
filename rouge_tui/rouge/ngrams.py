"""The units that ROUGE-N and ROUGE-SU count, for many texts at once. They cross sentences."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rouge_tui.arrays import Ints, ranges
from rouge_tui.rouge.encoding import Texts, starts_of
from rouge_tui.rouge.lookup import find


@dataclass(frozen=True, eq=False)
class Units:
    """Numbers below `width`, of which text i has `sizes[i]`, from `values[starts[i]]` on."""

    values: Ints
    starts: Ints
    sizes: Ints
    width: int

    def of(self, texts: Ints) -> Ints:
        """The units of some texts, one text after another."""
        return self.values[ranges(self.starts[texts], self.starts[texts] + self.sizes[texts])]


def ngrams(texts: Texts, n: int) -> Units:
    """Runs of n tokens."""
    values, width = texts.tokens, texts.vocabulary_size
    for offset in range(1, n):
        if width * texts.vocabulary_size * len(texts) >= 2**63:
            distinct, values = np.unique(values, return_inverse=True)
            width = len(distinct) + 1
        values = values[:-1] * texts.vocabulary_size + texts.tokens[offset:]
        width *= texts.vocabulary_size
    return Units(values, texts.starts, np.maximum(texts.lengths - n + 1, 0), width)


def skip_bigrams_and_unigrams(texts: Texts, gap: int) -> Units:
    """Ordered pairs with at most `gap` tokens between them, and all tokens but a text's last."""
    tokens, size = texts.tokens, texts.vocabulary_size
    following = np.repeat(texts.starts[1:], texts.lengths) - np.arange(len(tokens)) - 1
    counts = np.minimum(following, gap + 1) + (following > 0)
    firsts = np.repeat(np.arange(len(tokens)), counts)
    seconds = ranges(np.arange(len(tokens)), np.arange(len(tokens)) + counts)
    # A unigram is a token paired with its own position, and takes a number that no token has.
    values = tokens[firsts] * size + np.where(firsts == seconds, size - 1, tokens[seconds])
    starts = starts_of(counts)[texts.starts]
    return Units(values, starts, np.diff(starts), size * size)


class Clipping:
    """Counts for comparisons of a summary with a reference, so that the smallest can be taken.

    Each comparison has a slot for each distinct unit of its summary: no other unit can be a hit.
    """

    def __init__(self, units: Units, summaries: Ints, references: Ints) -> None:
        self.units, self._references = units, references
        self._bases = summaries * units.width
        distinct = np.flatnonzero(np.bincount(summaries))
        keys = np.repeat(distinct * units.width, units.sizes[distinct]) + units.of(distinct)
        self._keys, counts = np.unique(keys, return_counts=True)
        starts, stops = np.searchsorted(self._keys, [self._bases, self._bases + units.width])
        self._first_slots = starts_of(stops - starts)
        self._shifts = self._first_slots[:-1] - starts
        self._in_summary = counts[ranges(starts, stops)]

    @cached_property
    def in_both(self) -> Ints:
        """For each slot, the smaller of the unit's counts in the summary and in the reference."""
        sizes = self.units.sizes[self._references]
        comparisons = np.repeat(np.arange(len(sizes)), sizes)
        in_reference = self.tally(comparisons, self.units.of(self._references))
        return np.minimum(self._in_summary, in_reference)

    def tally(self, comparisons: Ints, units: Ints) -> Ints:
        """For each slot, how often it comes up among these units and their comparisons."""
        found, places = find(self._keys, self._bases[comparisons] + units)
        slots = places + self._shifts[comparisons[found]]
        return np.bincount(slots, minlength=self._first_slots[-1])

    def totals(self, counts: Ints) -> Ints:
        """From a count for each slot to their sum for each comparison."""
        return np.diff(starts_of(counts)[self._first_slots])
