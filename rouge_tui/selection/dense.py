"""A small program as dense matrices, so that one product serves a whole batch of summaries."""

from typing import NamedTuple

import numpy as np

from rouge_tui.arrays import Flags, Floats
from rouge_tui.selection.program import Program

MOST_CELLS = 3_000_000


def fits_densely(program: Program) -> bool:
    size, wide = len(program), int(np.count_nonzero(~_is_pair(program)))
    return size * (3 * size + wide) <= MOST_CELLS


def _is_pair(program: Program) -> Flags:
    """The columns that do no more than penalise two rows for being chosen together."""
    columns = program.columns
    holders = np.bincount(program.loads.columns, minlength=len(columns.limits))
    is_pair: Flags = (holders == 2) & (columns.limits == 1) & (columns.costs > 0)
    return is_pair


class Standing(NamedTuple):
    """Where each summary of a batch stands."""

    rooms: Floats
    slack: Floats
    profits: Floats
    """Each row's profit, less its penalties with the chosen rows."""
    earned: Floats
    """The value before overflow is charged."""


class DenseProgram:
    """A batch of summaries is a matrix `taken` of zeros and ones, a summary to a line."""

    def __init__(self, program: Program) -> None:
        self.program = program
        size, loads, columns = len(program), program.loads, program.columns
        # Most columns are pairs, and all of those fold into one square matrix.
        is_pair = _is_pair(program)
        one = np.zeros(len(is_pair), np.intp)
        one[loads.columns] = loads.rows
        other = loads.column_sums(loads.rows).astype(np.intp) - one
        cells = (one * size + other)[is_pair]
        pairs = np.bincount(cells, columns.costs[is_pair], size * size).reshape(size, size)
        self.pairs = np.add(pairs, pairs.T, dtype=float)
        self.kept = ~is_pair
        self.columns = columns.take(self.kept)
        # The folded columns all land in one spare column, which is cut off.
        matrix = np.zeros((size, len(self.columns.limits) + 1))
        matrix[loads.rows, (self.kept.cumsum() * self.kept)[loads.columns]] = loads.counts
        self.loads = np.ascontiguousarray(matrix[:, 1:])
        cliques = self.loads[:, self.columns.hard & (self.columns.limits == 1)]
        self.rivals = cliques @ cliques.T
        np.fill_diagonal(self.rivals, 0)
        self.uses = np.maximum(self.loads, 0)
        self.bundles = program.bundles.dense().astype(float)
        self.lengths = program.lengths.astype(float)

    def standing(self, taken: Floats) -> Standing:
        program = self.program
        profits = program.profits - taken @ self.pairs
        return Standing(
            program.budget - taken @ self.lengths,
            self.columns.limits - taken @ self.loads,
            profits,
            program.constant + np.vecdot(taken, profits + program.profits) / 2,
        )

    def values(self, standing: Standing) -> Floats:
        losses: Floats = np.minimum(standing.slack, 0) @ self.columns.costs
        return standing.earned + losses

    def clashes(self, taken: Floats) -> Flags:
        """The rows that a chosen row excludes."""
        rivals: Floats = taken @ self.rivals
        return rivals > 0

    def bundled(self, values: Floats) -> Floats:
        """Add up one value for each row, by bundle."""
        return values @ self.bundles.T if self.program.has_chains else values
