"""Summaries built one sentence at a time."""

import numpy as np

from rouge_tui.arrays import Flags, Floats, Ints
from rouge_tui.control import UNWATCHED, Control, Progress
from rouge_tui.selection.program import SHORTEST, Program

GRACE = 500
"""This many rows are tried even after a stop, so that a stopped summary is still a whole one."""
ROWS_BETWEEN_REPORTS = 16


class Draft:
    """A summary that keeps to the budget and the constraints as it grows."""

    def __init__(self, program: Program, control: Control = UNWATCHED) -> None:
        self.program, self.control = program, control
        self.chosen: Flags = np.zeros(len(program), bool)
        self.room = program.budget
        self.value = program.constant
        self._slack = program.columns.limits.copy()

    def add(self, row: int, least_gain: float = -np.inf) -> bool:
        """Take a row with all that it needs, if that is allowed and gains more than the least."""
        program, loads = self.program, self.program.loads
        bundle = program.bundles.columns[program.bundles.span(row)].tolist()
        rows = [link for link in bundle if not self.chosen[link]]
        words = sum(int(program.lengths[link]) for link in rows)
        if not rows or words > self.room:
            return False
        uses = [(loads.columns[span], loads.counts[span]) for span in map(loads.span, rows)]
        gain = sum(float(program.profits[link]) for link in rows)
        for columns, counts in uses:
            slack = self._slack[columns]
            gain -= float(program.columns.costs[columns] @ _overflow(counts, slack))
            self._slack[columns] = slack - counts
        if gain > least_gain and not any(self._breaks(columns) for columns, _ in uses):
            self.chosen[rows] = True
            self.room, self.value = self.room - words, self.value + gain
            return True
        for columns, counts in uses:
            self._slack[columns] += counts
        return False

    def fill(self, order: Ints, least_gain: float = -np.inf) -> Draft:
        """Take each of these rows in turn, if it can be taken."""
        tried = 0
        for row, length in zip(order.tolist(), self.program.lengths[order].tolist(), strict=True):
            if length <= self.room:
                self.add(row, least_gain)
                tried += 1
                if tried >= GRACE and self.chosen.any() and self.control.should_stop():
                    break
        return self

    def grow(self) -> Draft:
        """Keep taking the row that gains most per word."""
        refused = np.zeros(len(self.program), bool)
        for step in range(1, len(self.program) + 1):
            gains = self.program.bundled(self._gains())
            words = self.program.bundled(self.program.lengths * ~self.chosen)
            rows = np.flatnonzero((gains > 0) & (words <= self.room) & ~refused)
            order = rows[descending(gains[rows] / np.maximum(words[rows], SHORTEST))]
            if self.control.should_stop():
                return self.fill(order, least_gain=0)
            for row in order:
                if self.add(row, least_gain=0):
                    break
                refused[row] = True
            else:
                break
            if step % ROWS_BETWEEN_REPORTS == 0:
                self.control.report(Progress("submodular", step, best=self.value))
        return self

    def _gains(self) -> Floats:
        program, loads = self.program, self.program.loads
        overflow = _overflow(loads.counts, self._slack.take(loads.columns))
        costs = loads.row_sums(program.columns.costs.take(loads.columns) * overflow)
        return np.where(self.chosen, 0, program.profits - costs)

    def _breaks(self, columns: Ints) -> bool:
        return bool((self._slack[columns] < 0) @ self.program.columns.hard[columns])


def descending(values: Floats) -> Ints:
    """Positions from the highest value down, the earlier first among equals."""
    return np.argsort(-values, kind="stable")


def _overflow(counts: Ints, slack: Floats) -> Floats:
    return np.maximum(counts - np.maximum(slack, 0), 0)
