"""Sentences as arrays of tokens, and their n-gram counts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rouge_tui.arrays import Counts, Ints
from rouge_tui.text.sentences import split_run_on, split_sentences
from rouge_tui.text.tokens import Tokenizer, stemmed
from rouge_tui.text.words import count_words

# Odd, and the golden ratio of 2**64: n-grams that differ get keys that differ.
_KEY_FACTOR = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True, eq=False)
class Numbered:
    """A sequence of strings as numbers, so that work on a string is done once."""

    number_of: dict[str, int]
    numbers: Ints

    @classmethod
    def of(cls, strings: Sequence[str]) -> Numbered:
        number_of = {string: number for number, string in enumerate(dict.fromkeys(strings))}
        numbers = np.fromiter(map(number_of.__getitem__, strings), np.intp, len(strings))
        return cls(number_of, numbers)

    @cached_property
    def distinct(self) -> list[str]:
        return list(self.number_of)

    def spread(self, values: Iterable[int]) -> Ints:
        """From a value for each distinct string to a value for each item."""
        return np.fromiter(values, np.intp, len(self.number_of))[self.numbers]


class Sentences:
    """The sentences of some documents, numbered straight through. None holds a line break."""

    def __init__(self, documents: Sequence[Sequence[str]], tokenizer: Tokenizer) -> None:
        self.tokenizer = tokenizer
        self.texts = [sentence for document in documents for sentence in document]
        sizes = np.array([len(document) for document in documents], dtype=np.intp)
        self.document_count = len(documents)
        self.document = np.repeat(np.arange(len(sizes)), sizes)
        self.position = np.arange(len(self)) - (np.cumsum(sizes) - sizes)[self.document]
        self.lengths = np.array([count_words(text, tokenizer.ascii) for text in self.texts], int)
        """In words, as a budget counts them."""

        self.written, gaps = tokenizer.with_gaps("\n".join(self.texts))
        self.spellings = Numbered.of(self.written)
        self.gaps = Numbered.of(gaps[:-1])
        """What stands before each token."""
        stems = Numbered.of(list(map(stemmed, self.spellings.distinct)))
        self.stems = Numbered(stems.number_of, stems.numbers[self.spellings.numbers])
        self.sentence_of = np.cumsum(self.gaps.spread(g.count("\n") for g in self.gaps.distinct))
        self.starts = np.searchsorted(self.sentence_of, np.arange(len(self) + 1))
        """Each sentence's first token, and last the number of tokens."""
        self._ngrams: dict[int, Ngrams] = {}

    @classmethod
    def split(cls, documents: Iterable[str], tokenizer: Tokenizer) -> Sentences:
        pieces = [
            [piece for sentence in split_sentences(text) for piece in split_run_on(sentence)]
            for text in documents
        ]
        return cls(pieces, tokenizer)

    @classmethod
    def whole(cls, texts: Iterable[str], tokenizer: Tokenizer) -> Sentences:
        """Each text as one sentence, so that n-grams run on across its full stops."""
        return cls([[" ".join(text.split())] for text in texts], tokenizer)

    def __len__(self) -> int:
        return len(self.texts)

    def ngrams(self, n: int) -> Ngrams:
        if n not in self._ngrams:
            self._ngrams[n] = Ngrams(self, n)
        return self._ngrams[n]

    def ngram_starts(self, n: int) -> Ints:
        """The tokens at which an n-gram starts that ends in the same sentence."""
        last = self.sentence_of[n - 1 :]
        return np.flatnonzero(self.sentence_of[: len(last)] == last)


class Ngrams:
    """The distinct n-grams of stems within some sentences, each a column.

    For n = 1, a stem's column is its number.
    """

    def __init__(self, sentences: Sentences, n: int) -> None:
        self.n = n
        self._stems = sentences.stems
        self.starts = sentences.ngram_starts(n)
        """For each occurrence, its first token."""
        self.sentence_of = sentences.sentence_of[self.starts]
        self._sentence_count = len(sentences)
        keys = _keys(sentences.stems.numbers, self.starts, n)
        self._keys, self.columns = np.unique(keys, return_inverse=True)

    def __len__(self) -> int:
        return len(self._keys)

    @cached_property
    def counts(self) -> Counts:
        """Sentence by n-gram."""
        return Counts.tally(self.sentence_of, self.columns, (self._sentence_count, len(self)))

    @cached_property
    def example(self) -> Ints:
        """For each column, the first token of one of its occurrences."""
        example = np.empty(len(self), np.intp)
        example[self.columns] = self.starts
        return example

    def stem_at(self, offset: int) -> Ints:
        """For each column, the number of its stem at this offset."""
        return self._stems.numbers[self.example + offset]

    def stems_of(self, column: int) -> tuple[str, ...]:
        start = self.example[column]
        return tuple(self._stems.distinct[i] for i in self._stems.numbers[start : start + self.n])

    def counts_in(self, other: Sentences) -> Counts:
        """The other's sentences by these n-grams."""
        known = self._stems.number_of
        stems = other.stems.spread(known.get(stem, len(known)) for stem in other.stems.distinct)
        starts = other.ngram_starts(self.n) if len(self) else self.starts
        keys = _keys(stems, starts, self.n)
        columns = np.searchsorted(self._keys, keys).clip(max=len(self) - 1)
        found = self._keys[columns] == keys
        rows = other.sentence_of[starts[found]]
        return Counts.tally(rows, columns[found], (len(other), len(self)))


def _keys(stems: Ints, starts: Ints, n: int) -> Ints:
    keys = np.zeros(len(starts), np.uint64)
    for offset in range(n):
        keys = keys * _KEY_FACTOR + stems[starts + offset].astype(np.uint64)
    return keys
