"""The units that ROUGE-N and ROUGE-SU count, for many texts at once. They cross sentences."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rouge_tui.arrays import Ints, ranges
from rouge_tui.rouge.encoding import Texts


@dataclass(frozen=True, eq=False)
class Bags:
    """How often each text holds each unit, under sorted keys of `text * width + unit`."""

    keys: Ints
    counts: Ints
    width: int
    sizes: Ints

    @classmethod
    def tally(cls, owners: Ints, units: Ints, texts: int, width: int) -> "Bags":
        keys, counts = np.unique(owners * width + units, return_counts=True)
        return cls(keys, counts, width, np.bincount(owners, minlength=texts))

    @cached_property
    def starts(self) -> Ints:
        """Where each text's keys start."""
        return np.searchsorted(self.keys, np.arange(len(self.sizes) + 1) * self.width)

    def count(self, keys: Ints) -> Ints:
        """The count under each key, or zero."""
        if not len(self.keys):
            return np.zeros_like(keys)
        nearest = np.searchsorted(self.keys[:-1], keys)
        return np.where(self.keys[nearest] == keys, self.counts[nearest], 0)

    def shared(self, summaries: Ints, references: Ints) -> Ints:
        """For each summary and its reference, the sum over units of the smaller count."""
        starts, stops = self.starts[references], self.starts[references + 1]
        entries = ranges(starts, stops)
        in_summary = self.keys[entries] + np.repeat(
            (summaries - references) * self.width, stops - starts
        )
        hits = np.minimum(self.counts[entries], self.count(in_summary))
        return np.diff(np.concatenate(([0], np.cumsum(hits)))[np.cumsum(stops - starts)], prepend=0)


def ngrams(texts: Texts, n: int) -> Bags:
    """Runs of n tokens."""
    units, width = texts.tokens, texts.vocabulary_size
    for offset in range(1, n):
        if width * texts.vocabulary_size * len(texts) >= 2**63:
            distinct, units = np.unique(units, return_inverse=True)
            width = len(distinct) + 1
        units = units[:-1] * texts.vocabulary_size + texts.tokens[offset:]
        width *= texts.vocabulary_size
    owners = texts.owners[: len(units)]
    whole = owners == texts.owners[n - 1 :]
    return Bags.tally(owners[whole], units[whole], len(texts), width)


def skip_bigrams_and_unigrams(texts: Texts, gap: int) -> Bags:
    """Ordered pairs with at most `gap` tokens between them, and all tokens but a text's last."""
    tokens, size = texts.tokens, texts.vocabulary_size
    # A unigram is written as a pair whose second half is no token.
    seconds = [(1, np.full_like(tokens[1:], size))]
    seconds += [(distance, tokens[distance:]) for distance in range(1, gap + 2)]
    owners, units = [], []
    for distance, second in seconds:
        whole = texts.owners[:-distance] == texts.owners[distance:]
        owners.append(texts.owners[distance:][whole])
        units.append((tokens[:-distance] * (size + 1) + second)[whole])
    return Bags.tally(np.concatenate(owners), np.concatenate(units), len(texts), size * (size + 1))
