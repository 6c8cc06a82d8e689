"""Array types, and a sparse count matrix.

Importing scipy.sparse takes longer than summarizing ten topics, for the few operations needed here.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.floating]
type Ints = NDArray[np.integer]
type Flags = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Counts:
    """How often each column occurs in each row. Entries are sorted by row, then by column."""

    rows: Ints
    columns: Ints
    counts: Ints
    shape: tuple[int, int]

    @classmethod
    def tally(cls, rows: Ints, columns: Ints, shape: tuple[int, int]) -> Counts:
        """Count the (row, column) pairs."""
        width = max(shape[1], 1)
        cells, counts = np.unique(rows.astype(np.int64) * width + columns, return_counts=True)
        rows, columns = np.divmod(cells, width)
        return cls(rows, columns, counts, shape)

    @cached_property
    def starts(self) -> Ints:
        """Where each row's entries start, and last where the final row's end."""
        return np.searchsorted(self.rows, np.arange(self.shape[0] + 1))

    def span(self, row: int) -> slice:
        """The entries of one row."""
        return slice(self.starts[row], self.starts[row + 1])

    def entries(self, rows: Ints | Sequence[int]) -> Ints:
        """The entries of several rows, row after row."""
        rows = np.asarray(rows, dtype=np.intp)
        return ranges(self.starts[rows], self.starts[rows + 1])

    def take(self, rows: Ints | Sequence[int]) -> Counts:
        """A matrix of only these rows, in this order."""
        entries = self.entries(rows)
        renumbered = np.repeat(np.arange(len(rows)), np.diff(self.starts)[np.asarray(rows, int)])
        shape = (len(rows), self.shape[1])
        return Counts(renumbered, self.columns[entries], self.counts[entries], shape)

    def take_columns(self, columns: Ints) -> Counts:
        """A matrix of only these columns, which ascend and may repeat."""
        copies = np.bincount(columns, minlength=self.shape[1])
        stops = np.cumsum(copies)[self.columns]
        copies = copies[self.columns]
        rows, counts = np.repeat(self.rows, copies), np.repeat(self.counts, copies)
        return Counts(rows, ranges(stops - copies, stops), counts, (self.shape[0], len(columns)))

    def beside(self, other: Counts) -> Counts:
        """One matrix with the other's columns after these."""
        rows = np.concatenate([self.rows, other.rows])
        order = np.argsort(rows, kind="stable")
        columns = np.concatenate([self.columns, other.columns + self.shape[1]])
        counts = np.concatenate([self.counts, other.counts])
        shape = (self.shape[0], self.shape[1] + other.shape[1])
        return Counts(rows[order], columns[order], counts[order], shape)

    def row_sums(self, values: Floats | Ints | Flags) -> Floats:
        """Add up one value for each entry, by row."""
        return np.bincount(self.rows, values, self.shape[0]).astype(float, copy=False)

    def column_sums(self, values: Floats | Ints | Flags) -> Floats:
        """Add up one value for each entry, by column."""
        return np.bincount(self.columns, values, self.shape[1]).astype(float, copy=False)

    def dense(self) -> Ints:
        matrix = np.zeros(self.shape, dtype=np.int64)
        matrix[self.rows, self.columns] = self.counts
        return matrix


def ranges(starts: Ints, stops: Ints) -> Ints:
    """`range(start, stop)` for each pair, joined."""
    sizes = stops - starts
    return np.arange(sizes.sum()) + np.repeat(stops - np.cumsum(sizes), sizes)
