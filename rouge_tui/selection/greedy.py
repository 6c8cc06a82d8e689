"""Summaries built one sentence at a time."""

import numpy as np

from rouge_tui.arrays import Flags, Floats, Ints
from rouge_tui.control import Control
from rouge_tui.selection.program import Program

TINY = 1e-9
"""Stands in for a length of zero as a divisor."""


class Draft:
    """A summary that keeps to the budget and the constraints as it grows."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.chosen: Flags = np.zeros(len(program), bool)
        self.room = program.budget
        self.slack = program.limits
        self.value = program.constant

    def add(self, row: int, least_gain: float = -np.inf) -> bool:
        """Take a row with all that it needs, if that is allowed and gains more than the least."""
        program, loads = self.program, self.program.loads
        rows = program.bundles.columns[program.bundles.span(row)]
        rows = rows[~self.chosen[rows]]
        words = int(program.lengths[rows].sum())
        if words > self.room:
            return False
        slack = self.slack.copy()
        for span in map(loads.span, rows):
            slack[loads.columns[span]] -= loads.counts[span]
        overflow = np.minimum(self.slack, 0) - np.minimum(slack, 0)
        gain = float(program.profits[rows].sum() - program.weights @ overflow)
        if gain <= least_gain or overflow[program.hard].any():
            return False
        self.chosen[rows] = True
        self.room, self.slack, self.value = self.room - words, slack, self.value + gain
        return True

    def fill(self, order: Ints, least_gain: float = -np.inf) -> "Draft":
        """Take each of these rows in turn, if it can be taken."""
        for row, length in zip(order.tolist(), self.program.lengths[order].tolist(), strict=True):
            if length <= self.room:
                self.add(row, least_gain)
        return self

    def grow(self, control: Control) -> "Draft":
        """Keep taking the row that gains most per word."""
        program, refused = self.program, np.zeros(len(self.program), bool)
        while True:
            gains, words = self._gains(), program.lengths * ~self.chosen
            if program.has_chains:
                gains, words = program.bundled(gains), program.bundled(words)  # type: ignore[assignment]
            rows = np.flatnonzero((gains > 0) & (words <= self.room) & ~refused)
            rates = gains[rows] / np.maximum(words[rows], TINY)
            if control.should_stop():
                return self.fill(rows[descending(rates)][: self.room + 1], least_gain=0)
            if not len(rows):
                return self
            row = int(rows[rates.argmax()])
            refused[row] = not self.add(row, least_gain=0)

    def _gains(self) -> Floats:
        program, loads = self.program, self.program.loads
        overflow = np.maximum(loads.counts - np.maximum(self.slack, 0)[loads.columns], 0)
        costs = loads.row_sums((program.weights * ~program.hard)[loads.columns] * overflow)
        return np.where(self.chosen, 0, program.profits - costs)


def descending(values: Floats) -> Ints:
    """Positions from the highest value down, the earlier first among equals."""
    return np.argsort(-values, kind="stable")
