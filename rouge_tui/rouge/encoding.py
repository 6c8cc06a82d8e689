"""Texts to arrays of integers, in which tokens that match have the same number."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TypeAlias

import numpy as np

from rouge_tui.arrays import Ints
from rouge_tui.text.tokens import Tokenizer, folded, stemmed, stop_words

Text: TypeAlias = str | Sequence[str]
"""Running text, or sentences that are taken as they are."""

Encoded: TypeAlias = list[bytes]
"""Each sentence's token numbers, packed: joining bytes is the quickest way into an array."""

_NUMBER = np.dtype("<i4")


class Vocabulary(dict[str, bytes]):
    """A token as written to its packed number, so that each spelling is stemmed only once."""

    def __init__(self, tokenizer: Tokenizer, remove_stopwords: bool) -> None:
        self._split = tokenizer.as_written
        self._normalise = stemmed if tokenizer.stem else folded
        self._dropped = stop_words() if remove_stopwords else frozenset()
        self._numbers: dict[str, int] = {}

    def __missing__(self, token: str) -> bytes:
        if self._dropped and folded(token) in self._dropped:
            packed = b""
        else:
            number = self._numbers.setdefault(self._normalise(token), len(self._numbers))
            packed = number.to_bytes(_NUMBER.itemsize, "little")
        self[token] = packed
        return packed

    def encode(self, sentences: Iterable[str]) -> Encoded:
        packed = self.__getitem__
        return [b"".join(map(packed, tokens)) for tokens in map(self._split, sentences)]


@dataclass(frozen=True, eq=False)
class Texts:
    """Many texts, end to end. Each array of starts closes with the end of the last item."""

    tokens: Ints
    sentence_starts: Ints
    first_sentences: Ints

    @classmethod
    def join(cls, texts: Sequence[Encoded]) -> "Texts":
        sentences = list(chain.from_iterable(texts))
        return cls(
            np.frombuffer(b"".join(sentences), _NUMBER).astype(np.int64),
            starts_of(np.fromiter(map(len, sentences), np.int64) // _NUMBER.itemsize),
            starts_of(np.fromiter(map(len, texts), np.int64)),
        )

    def __len__(self) -> int:
        return len(self.first_sentences) - 1

    @cached_property
    def starts(self) -> Ints:
        """Where each text's tokens start."""
        return self.sentence_starts[self.first_sentences]

    @cached_property
    def lengths(self) -> Ints:
        return np.diff(self.starts)

    @cached_property
    def owners(self) -> Ints:
        """The text of each token."""
        return np.repeat(np.arange(len(self)), self.lengths)

    @cached_property
    def vocabulary_size(self) -> int:
        return int(self.tokens.max(initial=0)) + 1


def token_count(sentences: Encoded) -> int:
    return sum(map(len, sentences)) // _NUMBER.itemsize


def starts_of(sizes: Ints) -> Ints:
    """Where items of these sizes start when laid end to end, and where the last one ends."""
    return np.concatenate(([0], np.cumsum(sizes)))
