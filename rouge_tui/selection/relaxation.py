"""The Lagrangian bound, which also rules most sentences out before any search.

Instead of charging a column's weight for its overflow, charge a price for all its load and refund
the price of its limit. At any price from zero to the weight no summary is then worth less, and
what remains is a knapsack. Subgradient steps look for the prices that make its bound least.
"""

import numpy as np

from rouge_tui.arrays import Flags, Floats
from rouge_tui.selection.incumbent import Incumbent
from rouge_tui.selection.knapsack import Knapsacks
from rouge_tui.selection.program import Columns, Program


def price_range(columns: Columns, slack: Floats, reach: Floats) -> tuple[Floats, Floats, Floats]:
    """The lowest and highest useful prices, and the load that is refunded at them.

    `slack` is the room left in each column, and `reach` the most load that could still arrive.
    """
    weights = columns.weights
    full = (slack <= 0) & ~columns.hard
    contested = (reach > slack) & ~full
    lowest, spread = full * weights, contested * np.maximum(weights, 0)
    if columns.signed:
        # A negative weight rewards overflow. That is convex, so its chord bounds it.
        harmful = contested & (weights < 0)
        lowest = lowest + harmful * weights * (1 - slack / np.maximum(reach, 1))
        slack = slack * ~harmful
    return lowest, lowest + spread, slack


class Relaxation:
    """The program that is left, and the best prices found for it."""

    def __init__(self, program: Program, best: Incumbent) -> None:
        self.program, self.best = program, best
        self.prices: Floats = np.zeros(program.loads.shape[1])
        self.profits = program.profits
        """What each row earns after paying the prices."""
        self._refund = np.inf

    def descend(self, strides: Floats) -> None:
        """Move the prices once for each stride, which is a share of their range."""
        program, best, columns = self.program, self.best, self.program.columns
        reach = program.load(np.ones(len(program))) + columns.hard
        if columns.signed:
            most = program.most_rows(np.array([program.budget], float))
            reach = np.minimum(reach, most * (columns.limits + columns.hard))
        lowest, highest, refunded = price_range(columns, columns.limits, reach)
        prices, least = self.prices, np.inf
        usual: Floats = np.zeros(len(program))
        for stride in strides:
            prices = np.minimum(np.maximum(prices, lowest), highest)
            profits = program.profits - program.charges(prices)
            shares = _best_filling(program, profits)
            refund = program.constant + float((prices * refunded).sum())
            bound = refund + float((profits * shares).sum())
            if bound < least:
                least, self.prices, self.profits, self._refund = bound, prices, profits, refund
                best.tighten(bound)
            if best.should_stop():
                return
            # Successive fillings swing between rivals, and their average points the way better.
            usual = (usual + shares) / 2
            prices = prices + stride * columns.pace * (program.load(usual) - refunded)

    def bounds(self) -> Floats:
        """For each row, the most that a summary which holds it can be worth."""
        program = self.program
        knapsack = Knapsacks(program, self.profits[None], np.array([program.budget], float))
        bounds: Floats = self._refund + knapsack.best_with()[0]
        return np.minimum.reduceat(bounds[program.bundles.columns], program.bundles.starts[:-1])

    def narrow(self, bounds: Floats) -> None:
        """Drop the rows that cannot be part of a better summary."""
        keep: Flags = bounds > self.best.cutoff
        self.best.abandon(float(bounds.max(where=~keep, initial=-np.inf)))
        if not keep.any():
            self.best.tighten(-np.inf)
        elif not keep.all():
            self.program, live = self.program.narrow(keep)
            self.prices, self.profits = self.prices[live], self.profits[keep]


def _best_filling(program: Program, profits: Floats) -> Floats:
    """`Knapsacks.shares` for a single knapsack, in a third of the numpy calls."""
    order = (profits / -program.sizes).argsort()
    sizes, shares = program.sizes[order], np.empty(len(program))
    shares[order] = (program.budget + program.padding - sizes.cumsum()) / sizes + 1
    return np.minimum(np.maximum(shares, 0), profits > 0)
