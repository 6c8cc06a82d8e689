"""Texts to arrays of integers, in which tokens that match have the same number."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from rouge_tui.arrays import Ints
from rouge_tui.text.tokens import folded, stemmed, stop_words

_DROPPED = -1
_KEY_BYTES = 8
_FIRST_BYTES = np.array([256**size - 1 for size in range(_KEY_BYTES + 1)], np.uint64)


@dataclass(frozen=True, eq=False)
class Texts:
    """Many texts, end to end. Each array of starts closes with the end of the last item."""

    tokens: Ints
    sentence_starts: Ints
    first_sentences: Ints
    vocabulary_size: int

    def __len__(self) -> int:
        return len(self.first_sentences) - 1

    @cached_property
    def starts(self) -> Ints:
        """Where each text's tokens start."""
        return self.sentence_starts[self.first_sentences]

    @cached_property
    def lengths(self) -> Ints:
        return np.diff(self.starts)


class Vocabulary(dict[bytes, int]):
    """A token as written to its number, so that each spelling is stemmed only once."""

    def __init__(self, stem: bool, remove_stopwords: bool) -> None:
        self._normalise = stemmed if stem else folded
        self._stop_words = stop_words() if remove_stopwords else None
        self._numbers: dict[str, int] = {}

    def __missing__(self, spelling: bytes) -> int:
        token = spelling.decode()
        if self._stop_words and folded(token) in self._stop_words:
            number = _DROPPED
        else:
            number = self._numbers.setdefault(self._normalise(token), len(self._numbers))
        self[spelling] = number
        return number

    def encode(self, texts: Sequence[Sequence[bytes]]) -> Texts:
        """Number the tokens of sentences that come from `Tokenizer.spaced`."""
        sentences = list(chain.from_iterable(texts))
        data = b" ".join([b"", *sentences, b" " * _KEY_BYTES])
        is_space = np.frombuffer(data, np.uint8) == ord(" ")
        edges = np.flatnonzero(is_space[:-1] != is_space[1:]) + 1
        starts, stops = edges[::2], edges[1::2]
        tokens = self._numbers_at(data, starts, stops)
        if self._stop_words:
            starts, tokens = starts[tokens != _DROPPED], tokens[tokens != _DROPPED]
        offsets = starts_of(np.fromiter(map(len, sentences), np.int64) + 1)
        return Texts(
            tokens,
            np.searchsorted(starts, offsets),
            starts_of(np.fromiter(map(len, texts), np.int64)),
            len(self._numbers) + 1,
        )

    def _numbers_at(self, data: bytes, starts: Ints, stops: Ints) -> Ints:
        """Making a Python object of every token would take longer than all of the scoring.

        Most tokens fit in one integer, and of those only the distinct ones are looked up.
        """
        sizes = stops - starts
        short, long = np.flatnonzero(sizes <= _KEY_BYTES), np.flatnonzero(sizes > _KEY_BYTES)
        windows = np.ndarray(len(data) - _KEY_BYTES, "<u8", data, strides=(1,))
        keys = windows[starts[short]] & _FIRST_BYTES[sizes[short]]
        distinct, which = np.unique(keys, return_inverse=True)
        spellings = distinct.astype("<u8").view(f"S{_KEY_BYTES}").tolist()
        spellings += [
            data[a:b] for a, b in zip(starts[long].tolist(), stops[long].tolist(), strict=True)
        ]
        known = np.fromiter(map(self.__getitem__, spellings), np.int64, len(spellings))
        numbers = np.empty(len(starts), np.int64)
        numbers[short], numbers[long] = known[which], known[len(distinct) :]
        return numbers


def starts_of(sizes: Ints) -> Ints:
    """Where items of these sizes start when laid end to end, and where the last one ends."""
    return np.concatenate(([0], np.cumsum(sizes)))
