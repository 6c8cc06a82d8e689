"""Finding many integers in a sorted array."""

import numpy as np

from rouge_tui.arrays import Ints

_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)


def find(keys: Ints, wanted: Ints) -> tuple[Ints, Ints]:
    """Which of the wanted values are among the distinct, sorted keys, and where they are.

    Binary search spends its time on mispredicted branches, so a hash table answers first.
    """
    if not len(keys):
        return wanted[:0], wanted[:0]
    bits = len(keys).bit_length() + 3
    slots, places = _hashed(keys, bits), np.arange(len(keys), dtype=np.int32)
    table = np.zeros(1 << bits, np.int32)
    table[slots] = places
    table[slots[table[slots] != places]] = -1

    guesses = table[_hashed(wanted, bits)].astype(np.int64)
    collided = np.flatnonzero(guesses < 0)
    guesses[collided] = np.searchsorted(keys[:-1], wanted[collided])
    found = np.flatnonzero(keys[guesses] == wanted)
    return found, guesses[found]


def _hashed(values: Ints, bits: int) -> Ints:
    return (values.view(np.uint64) * _GOLDEN_RATIO >> 64 - bits).view(np.int64)
