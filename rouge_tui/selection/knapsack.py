"""Fractional knapsacks: the bound behind every pruning."""

import numpy as np

from rouge_tui.arrays import Floats, Ints
from rouge_tui.selection.program import Program


class Knapsacks:
    """One knapsack for each line of `profits`, with the program's rows as its items."""

    def __init__(self, program: Program, profits: Floats, rooms: Floats) -> None:
        lines, items = profits.shape
        order = np.argsort(profits / -program.sizes, axis=1)
        self._cells = order + np.arange(0, lines * items, items)[:, None]
        self._profits, self._sizes = profits.take(self._cells), program.sizes.take(order)
        self._rooms = rooms[:, None] + program.padding
        # Words against worth, all lines end to end, so that one interpolation reads them all.
        # A worthless item longer than any room keeps each line from reaching into the next.
        steps = np.zeros((2, lines, items + 1))
        steps[0, :, 0], steps[0, :, 1:] = program.budget + program.padding + 1, self._sizes
        np.maximum(self._profits, 0, out=steps[1, :, 1:])
        self._words, self._worth = steps.reshape(2, -1).cumsum(axis=1).reshape(steps.shape)

    def best(self) -> Floats:
        return self._filled(slice(1), self._rooms)[:, 0]

    def shares(self) -> Floats:
        """How much of each item the best filling takes."""
        left = self._rooms + self._words[:, :1] - self._words[:, :-1]
        return self._by_item(np.minimum(np.maximum(left / self._sizes, 0), self._profits > 0))

    def ranks(self) -> Ints:
        """Each item's place by profit per word."""
        ranks = np.empty_like(self._cells)
        ranks.put(self._cells, np.arange(ranks.shape[1]))
        return ranks

    def best_with(self) -> Floats:
        """For each item, a bound on the fillings that hold it."""
        rest = self._filled(slice(1), np.maximum(self._rooms - self._sizes, 0))
        return self._by_item(self._profits + rest)

    def best_from(self) -> Floats:
        """For each item, a bound on the fillings that hold it and no item ranked before it."""
        return self._by_item(np.minimum(self._profits, 0) + self._filled(slice(-1), self._rooms))

    def _filled(self, first: slice, rooms: Floats) -> Floats:
        ends = self._words[:, first] + rooms
        reached: Floats = np.interp(ends, self._words.ravel(), self._worth.ravel())
        reached -= self._worth[:, first]
        return reached

    def _by_item(self, by_rank: Floats) -> Floats:
        values = np.empty(by_rank.shape)
        values.put(self._cells, by_rank)
        return values
