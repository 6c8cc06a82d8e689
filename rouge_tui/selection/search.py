"""Branch and bound, with a batch of nodes to each numpy call.

A node is a summary and the rows that it may still take. Its children each take one of those rows
and give up the ones ranked before it, so every summary is reached once. The bound is that of
`relaxation`, with prices that each node inherits and adjusts.
"""

from typing import NamedTuple

import numpy as np

from rouge_tui.arrays import Flags, Floats, Ints
from rouge_tui.selection.dense import DenseProgram, Standing
from rouge_tui.selection.incumbent import Incumbent
from rouge_tui.selection.knapsack import Knapsacks
from rouge_tui.selection.relaxation import price_range

SEARCH = "search"
BATCH = 64
LARGEST_BATCH = 512
DIVE_BATCH = 16
BATCHES_BETWEEN_DIVES = 8
BATCHES_BETWEEN_REPORTS = 16
WORK = 8_000_000
"""The node limit is this, divided by what a node costs: its rows, its columns and an overhead."""
NODE_OVERHEAD = 16
HOPELESS_EXCESS = 0.01
POLYAK_PACE = 1.5


class Nodes(NamedTuple):
    taken: Floats
    free: Flags
    prices: Floats


class Frontier:
    """The children that are yet to be made, each as a parent and the row that it takes."""

    def __init__(self, dense: DenseProgram) -> None:
        self.dense = dense
        self.bounds: Floats = np.zeros(0)
        self.newest = 0
        """Where the children of the last batch start, the most promising first."""
        self._cells: Ints = np.zeros(0, np.intp)
        # A parent is one line: the rank of each row that is free or else -1, `taken`, and prices.
        self._parents = np.empty((BATCH, 2 * len(dense.program) + dense.loads.shape[1]))
        self._count = 0

    def push(self, nodes: Nodes, ranks: Ints, bounds: Floats, cutoff: float) -> None:
        start, self._count = self._count, self._count + len(ranks)
        if self._count > len(self._parents):
            grown = np.empty((2 * self._count, self._parents.shape[1]))
            grown[:start] = self._parents[:start]
            self._parents = grown
        lines = np.where(nodes.free, ranks, -1), nodes.taken, nodes.prices
        np.concatenate(lines, axis=1, out=self._parents[start : self._count])

        cells = np.flatnonzero(bounds > cutoff)
        cells = cells[np.argsort(-bounds.take(cells), kind="stable")]
        self._cells = np.concatenate([self._cells, cells + start * ranks.shape[1]])
        self.bounds = np.concatenate([self.bounds, bounds.take(cells)])

    def prune(self, best: Incumbent) -> None:
        live = self.bounds > best.cutoff
        best.abandon(float(self.bounds.max(where=~live, initial=-np.inf)))
        self._cells, self.bounds = self._cells[live], self.bounds[live]
        self.newest = len(self.bounds)

    def pop(self, picks: Ints) -> Nodes:
        """Make these children, less those whose row brings along one that they cannot take."""
        size = len(self.dense.program)
        parents, rows = np.divmod(self._cells[picks], size)
        self.bounds[picks] = -np.inf
        lines = self._parents[parents]
        ranks, before, prices = lines[:, :size], lines[:, size : 2 * size], lines[:, 2 * size :]
        taken = np.maximum(before, self.dense.bundles[rows])
        free = (ranks >= self._parents[parents, rows, None]) & ~self.dense.clashes(taken)
        valid = (taken <= before + free).all(axis=1)
        return Nodes(taken[valid], (free > taken)[valid], prices[valid])


def search(dense: DenseProgram, prices: Floats, best: Incumbent) -> None:
    """Run until the incumbent is proven, the node limit is reached or the control says stop."""
    size = len(dense.program)
    limit = WORK // (sum(dense.loads.shape) + NODE_OVERHEAD)
    frontier = Frontier(dense)
    nodes = Nodes(np.zeros((1, size)), np.ones((1, size), bool), prices[None, dense.kept])
    # With a gap to close, or no summary yet, a better summary is worth more than a lower bound.
    batches, next_dive = 0, 0 if best.gap or not len(best.sentences) else BATCHES_BETWEEN_DIVES
    while True:
        batches += 1
        if len(nodes.taken):
            standing = dense.standing(nodes.taken)
            values = dense.values(standing)
            best.offer(dense.program, nodes.taken[values.argmax()] > 0, float(values.max()))
            best.nodes += len(values)
            frontier.prune(best)
            frontier.push(*_branch(dense, nodes, standing, best), best.cutoff)
        else:
            frontier.prune(best)
        best.tighten(float(frontier.bounds.max(initial=-np.inf)))
        if batches % BATCHES_BETWEEN_REPORTS == 0:
            best.report(SEARCH)
        if best.should_stop() or best.nodes >= (limit // 8 if _is_hopeless(best) else limit):
            return
        # The highest bounds first make the shortest proof, but only dives find better summaries.
        waiting = len(frontier.bounds)
        if batches > next_dive and frontier.newest < waiting:
            picks = np.arange(frontier.newest, min(frontier.newest + DIVE_BATCH, waiting))
        else:
            if batches > next_dive:
                next_dive = batches + BATCHES_BETWEEN_DIVES
            count = min(BATCH + waiting // 64, LARGEST_BATCH, waiting)
            picks = np.argpartition(frontier.bounds, -count)[-count:]
        nodes = frontier.pop(picks)


def _is_hopeless(best: Incumbent) -> bool:
    """Where no strict proof is asked for, a bound this far off is not worth the node limit."""
    return best.gap > 0 and not best.is_within(best.gap + HOPELESS_EXCESS)


def _branch(
    dense: DenseProgram, nodes: Nodes, standing: Standing, best: Incumbent
) -> tuple[Nodes, Ints, Floats]:
    """What the nodes pass on, how they rank the rows, and each child's bound."""
    program, columns = dense.program, dense.columns
    taken, free, prices = nodes
    rooms, slack, profits, earned = standing
    words = dense.bundled(np.where(free, dense.lengths, (program.budget + 1) * (1 - taken)))
    free = free & (words <= rooms[:, None])
    reach = free.astype(float) @ dense.uses
    if columns.signed:
        reach = np.minimum(reach, program.most_rows(rooms)[:, None] * dense.uses.max(axis=0))
    lowest, highest, refunded = price_range(columns, slack, reach)

    def relax(prices: Floats) -> tuple[Floats, Floats, Knapsacks]:
        prices = np.minimum(np.maximum(prices, lowest), highest)
        knapsacks = Knapsacks(program, (profits - prices @ dense.loads.T) * free, rooms)
        return prices, earned + np.vecdot(prices, refunded), knapsacks

    prices, refund, knapsacks = relax(prices)
    if prices.size:
        # Polyak's step: a little further than should bring the bound down to the cutoff.
        excess = np.maximum(refund + knapsacks.best() - best.cutoff, 0)
        slope = knapsacks.shares() @ dense.loads - refunded
        heading = slope * columns.pace * np.where(slope > 0, prices < highest, prices > lowest)
        stride = POLYAK_PACE * excess / np.maximum(np.vecdot(heading, slope), 1e-100)
        prices, refund, knapsacks = relax(prices + stride[:, None] * heading)

    holding = np.where(free, refund[:, None] + knapsacks.best_with(), -np.inf)
    bounds = np.minimum(holding, refund[:, None] + knapsacks.best_from())
    free = holding > best.cutoff
    given_up = np.where(free, bounds, holding)
    best.abandon(given_up.max(where=given_up <= best.cutoff, initial=-np.inf))
    return Nodes(taken, free, prices), knapsacks.ranks(), bounds
