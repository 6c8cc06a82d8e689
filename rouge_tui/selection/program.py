"""The one form that every selector works on, whatever the objective and the constraints."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rouge_tui.arrays import Counts, Flags, Floats, Ints


@dataclass(frozen=True, eq=False)
class Program:
    """Maximise `constant + profits·x − weights·max(0, loads·x − limits)` within the budget.

    A row is a sentence that is still open. A column is an n-gram, a penalised pair or, if it is
    `hard`, a constraint, whose load may not pass its limit at any price.
    """

    sentences: Ints
    """Each row's number in the problem, ascending."""
    lengths: Ints
    profits: Floats
    bundles: Counts
    """For each row, the rows that come with it: itself, and all down its chain of needs."""
    loads: Counts
    limits: Floats
    weights: Floats
    hard: Flags
    budget: int
    constant: float

    def __len__(self) -> int:
        return len(self.sentences)

    @cached_property
    def has_chains(self) -> bool:
        return len(self.bundles.rows) > len(self)

    def load(self, shares: Floats | Flags) -> Floats:
        """Each column's load when these shares of the rows are taken."""
        return self.loads.column_sums(shares[self.loads.rows] * self.loads.counts)

    def charges(self, prices: Floats) -> Floats:
        """What each row pays at these prices for a unit of load."""
        return self.loads.row_sums(prices[self.loads.columns] * self.loads.counts)

    def value(self, chosen: Flags) -> float:
        overflow = np.maximum(self.load(chosen) - self.limits, 0)
        return float(self.constant + self.profits[chosen].sum() - (self.weights * overflow).sum())

    def bundled(self, values: Floats | Ints | Flags) -> Floats:
        """Add up one value for each row, by bundle."""
        return self.bundles.row_sums(values[self.bundles.columns])

    def narrow(self, keep: Flags) -> tuple["Program", Flags]:
        """Only these rows, less any that need another; and which columns can still overflow."""
        if self.has_chains:
            keep = self.bundled(~keep) == 0
        loads = self.loads
        peak = loads.column_sums(keep[loads.rows] * np.maximum(loads.counts, 0))
        live = (peak > self.limits) & (self.weights != 0)
        narrowed = Program(
            self.sentences[keep],
            self.lengths[keep],
            self.profits[keep],
            submatrix(self.bundles, keep, keep),
            submatrix(loads, keep, live),
            self.limits[live],
            self.weights[live],
            self.hard[live],
            self.budget,
            self.constant,
        )
        return narrowed, live


def submatrix(matrix: Counts, rows: Flags, columns: Flags) -> Counts:
    entries = np.flatnonzero(rows[matrix.rows] & columns[matrix.columns])
    return Counts(
        (np.cumsum(rows) - 1)[matrix.rows[entries]],
        (np.cumsum(columns) - 1)[matrix.columns[entries]],
        matrix.counts[entries],
        (int(np.count_nonzero(rows)), int(np.count_nonzero(columns))),
    )
