"""The one form that every selector works on, whatever the objective and the constraints."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rouge_tui.arrays import Counts, Flags, Floats, Ints

SHORTEST = 2.0**-10
"""Stands in for a length of zero, which would have no profit per word."""
CONSTRAINT_PACE = 0.2


@dataclass(frozen=True, eq=False)
class Columns:
    """N-grams, penalised pairs and constraints, each with a limit on the load that is free."""

    limits: Floats
    weights: Floats
    hard: Flags
    """A constraint's limit may not be passed at all. Its weight only bounds its price."""

    def take(self, keep: Flags) -> Columns:
        return Columns(self.limits[keep], self.weights[keep], self.hard[keep])

    @cached_property
    def costs(self) -> Floats:
        """What a unit of overflow takes from the value."""
        return self.weights * ~self.hard

    @cached_property
    def signed(self) -> bool:
        return bool(self.weights.min(initial=0) < 0)

    @cached_property
    def pace(self) -> Floats:
        """How far each price should move for a unit of overflow, in proportion."""
        spans = np.where(self.hard, CONSTRAINT_PACE * self.weights, np.maximum(self.weights, 0))
        return spans / np.maximum(self.limits, 1)


@dataclass(frozen=True, eq=False)
class Program:
    """Maximise `constant + profits·x − weights·max(0, loads·x − limits)` within the budget.

    A row is a sentence that is still open, and x says which rows are taken.
    """

    sentences: Ints
    """Each row's number in the problem, ascending."""
    lengths: Ints
    profits: Floats
    bundles: Counts
    """For each row, the rows that come with it: itself, and all down its chain of needs."""
    loads: Counts
    columns: Columns
    budget: int
    constant: float

    def __len__(self) -> int:
        return len(self.sentences)

    @cached_property
    def has_chains(self) -> bool:
        return len(self.bundles.rows) > len(self)

    @cached_property
    def sizes(self) -> Floats:
        """The lengths as divisors."""
        return np.maximum(self.lengths, SHORTEST)

    @cached_property
    def padding(self) -> float:
        """What the sizes add to the lengths, in all."""
        return SHORTEST * int(np.count_nonzero(self.lengths == 0))

    @cached_property
    def _counts(self) -> Floats:
        return self.loads.counts.astype(float)

    def most_rows(self, rooms: Floats) -> Ints:
        """How many rows could fit in each room."""
        return np.searchsorted(np.sort(self.lengths).cumsum(), rooms, side="right")

    def load(self, shares: Floats | Flags) -> Floats:
        """Each column's load when these shares of the rows are taken."""
        return self.loads.column_sums(shares.take(self.loads.rows) * self._counts)

    def charges(self, prices: Floats) -> Floats:
        """What each row pays at these prices for a unit of load."""
        return self.loads.row_sums(prices.take(self.loads.columns) * self._counts)

    def value(self, chosen: Flags) -> float:
        overflow = np.maximum(self.load(chosen) - self.columns.limits, 0)
        return float(self.constant + self.profits[chosen].sum() - self.columns.costs @ overflow)

    def bundled(self, values: Floats | Ints | Flags) -> Floats:
        """Add up one value for each row, by bundle."""
        return self.bundles.row_sums(values[self.bundles.columns])

    def narrow(self, keep: Flags) -> tuple[Program, Flags]:
        """Only these rows, which must hold their bundles; and which columns can still overflow."""
        loads = self.loads
        peak = loads.column_sums(keep[loads.rows] * np.maximum(loads.counts, 0))
        live = peak > self.columns.limits
        narrowed = Program(
            self.sentences[keep],
            self.lengths[keep],
            self.profits[keep],
            submatrix(self.bundles, keep, keep),
            submatrix(loads, keep, live),
            self.columns.take(live),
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
