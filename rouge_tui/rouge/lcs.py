"""The union of longest common subsequences behind summary-level ROUGE-L (Lin 2004).

Every reference sentence meets every summary sentence in a *lane*, which holds one row of the usual
table as one integer, with a bit for each summary token. A reference token that the summary
sentence lacks changes neither the row nor the path back, so a lane sees only its *matches*,
and all lanes take their steps together.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from rouge_tui.arrays import Flags, Ints, ranges
from rouge_tui.rouge.encoding import Texts, starts_of
from rouge_tui.rouge.lookup import find

MAX_SENTENCE_TOKENS = 20_000
"""Memory grows with the square of a sentence's length."""
_WORD_BITS = 62  # Leaves an int64 room for a carry and its sign.
_BLOCK_WORDS = 1 << 20


@dataclass(frozen=True, eq=False)
class _Occurrences:
    """For each summary and word, the sentences that hold the word, and a mask of where."""

    keys: Ints
    starts: Ints
    sentences: Ints
    masks: Ints
    last_columns: Ints

    @classmethod
    def index(cls, texts: Texts, sentences: Ints, dtype: type) -> _Occurrences:
        starts, stops = texts.sentence_starts[sentences], texts.sentence_starts[sentences + 1]
        positions = ranges(starts, stops)
        owners = np.repeat(np.arange(len(texts)), np.diff(texts.first_sentences))
        sentences = np.repeat(sentences, stops - starts)
        keys = owners[sentences] * texts.vocabulary_size + texts.tokens[positions]
        order = np.argsort(keys, kind="stable")
        keys, positions, sentences = keys[order], positions[order], sentences[order]
        bits = 1 << (positions - texts.sentence_starts[sentences]).astype(dtype)

        new_word = np.diff(keys, prepend=-1) != 0
        firsts = np.flatnonzero(new_word | (np.diff(sentences, prepend=-1) != 0))
        sentences = sentences[firsts]
        return cls(
            keys[new_word],
            np.append(np.flatnonzero(new_word[firsts]), len(firsts)),
            sentences - texts.first_sentences[owners[sentences]],
            np.bitwise_or.reduceat(bits, firsts),
            1 << (np.diff(texts.sentence_starts)[sentences] - 1).astype(dtype),
        )


def union_lcs(texts: Texts, summaries: Ints, references: Ints) -> tuple[Ints, Ints]:
    """The reference tokens that lie on an LCS: for each, its comparison and its word."""
    lengths = np.diff(texts.sentence_starts)
    first = texts.first_sentences
    sentence_counts = np.diff(first)
    comparisons = np.repeat(np.arange(len(references)), texts.lengths[references])
    words = texts.tokens[ranges(texts.starts[references], texts.starts[references + 1])]
    wanted = summaries[comparisons] * texts.vocabulary_size + words
    sizes = lengths[ranges(first[references], first[references + 1])]
    lane_counts = np.repeat(sentence_counts[summaries], sentence_counts[references])
    starts = starts_of(sizes)

    on_lcs = np.zeros(len(words), bool)
    is_summary = np.bincount(summaries, minlength=len(texts)) > 0
    candidates = np.repeat(is_summary, sentence_counts) & (lengths > 0)
    # The same steps serve long sentences, on Python's unbounded integers.
    for dtype, fits in (np.int64, lengths <= _WORD_BITS), (object, lengths > _WORD_BITS):
        sentences = np.flatnonzero(candidates & fits)
        if not len(sentences):
            continue
        occurrences = _Occurrences.index(texts, sentences, dtype)
        mask_words = -(-lengths[sentences].max() // _WORD_BITS)
        for start, stop in _blocks((sizes + 1) * lane_counts * mask_words):
            span = slice(starts[start], starts[stop])
            found = _align(occurrences, wanted[span], sizes[start:stop], lane_counts[start:stop])
            on_lcs[span][found] = True
    found = np.flatnonzero(on_lcs)
    return comparisons[found], words[found]


def _blocks(costs: Ints) -> Iterator[tuple[int, int]]:
    """Runs of reference sentences that are small enough to align at once."""
    blocks = np.cumsum(costs) // _BLOCK_WORDS
    return pairwise([*np.flatnonzero(np.diff(blocks, prepend=-1)).tolist(), len(costs)])


def _align(occurrences: _Occurrences, wanted: Ints, sizes: Ints, lane_counts: Ints) -> Ints:
    """Which of the tokens of some reference sentences lie on an LCS."""
    tokens, words = find(occurrences.keys, wanted)
    sentences = np.repeat(np.arange(len(sizes)), sizes)[tokens]
    steps = (tokens - starts_of(sizes)[sentences]).astype(np.int16)
    order = np.argsort(steps, kind="stable")
    tokens, words, sentences, steps = tokens[order], words[order], sentences[order], steps[order]

    starts, stops = occurrences.starts[words], occurrences.starts[words + 1]
    matches = ranges(starts, stops)
    first_lanes = starts_of(lane_counts)
    lanes = np.repeat(first_lanes[sentences], stops - starts) + occurrences.sentences[matches]
    bounds = starts_of(stops - starts)[np.flatnonzero(np.diff(steps, prepend=-1, append=-1))]
    spans = [slice(*bound) for bound in pairwise(bounds.tolist())]

    masks = occurrences.masks[matches]
    gains = _fill(masks, lanes, spans, first_lanes[-1])
    columns = np.empty(first_lanes[-1], masks.dtype)
    columns[lanes] = occurrences.last_columns[matches]
    taken = _trace_back(masks, gains, lanes, spans, columns)
    return np.repeat(tokens, stops - starts)[taken]


def _fill(masks: Ints, lanes: Ints, steps: list[slice], lane_count: int) -> Ints:
    """For each match, the columns of the table in which its row exceeds the row above.

    This is the recurrence of Crochemore, Iliopoulos, Pinzon and Reid (2001). A row has a zero
    bit wherever the LCS grows, and the addition carries through the columns that gain.
    """
    rows = np.full(lane_count, -1, masks.dtype)
    gains = np.empty_like(masks)
    for step in steps:
        row = rows[lanes[step]]
        matched = row & masks[step]
        unmatched = row ^ matched
        total = row + matched
        gains[step] = (total ^ unmatched) >> 1
        rows[lanes[step]] = total | unmatched
    return gains


def _trace_back(masks: Ints, gains: Ints, lanes: Ints, steps: list[slice], columns: Ints) -> Flags:
    """Which matches are on the script's path back from each lane's last column.

    It takes equal tokens at once, and otherwise drops the reference token unless that loses
    length. If it would, the path runs left along the row, to the nearest equal token.
    """
    taken = np.empty(len(masks), bool)
    for step in reversed(steps):
        mask, column = masks[step], columns[lanes[step]]
        taken[step] = take = (mask | gains[step]) & column != 0
        column = column[take]
        columns[lanes[step][take]] = _highest_bit(mask[take] & (2 * column - 1)) >> 1
    return taken


def _highest_bit(masks: Ints) -> Ints:
    if masks.dtype == object:
        return np.array([1 << mask.bit_length() - 1 for mask in masks.tolist()], object)
    # With no two bits adjacent, conversion to a float cannot round up to the next power of two.
    _, exponents = np.frexp(masks & ~(masks >> 1))
    highest: Ints = np.left_shift(1, exponents - 1, dtype=np.int64)
    return highest
