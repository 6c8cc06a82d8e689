"""The exact selector: bound and narrow, then search, and hand what is left to a general solver."""

from typing import NamedTuple

import numpy as np

from rouge_tui.arrays import Floats
from rouge_tui.selection.dense import DenseProgram, fits_densely
from rouge_tui.selection.greedy import Draft, descending
from rouge_tui.selection.handover import hand_over
from rouge_tui.selection.incumbent import Incumbent
from rouge_tui.selection.local_search import improve
from rouge_tui.selection.program import Program
from rouge_tui.selection.relaxation import Relaxation
from rouge_tui.selection.search import SEARCH, search
from rouge_tui.selection.worker import HIGHS

FEW_ROWS = 64
SHORT_BUDGET = 150
"""Few rows and a short budget are searched in less time than narrowing would take."""


class Effort(NamedTuple):
    strides: Floats
    """Of the prices."""
    rounds: range
    """Of the local search."""
    spare_rows: int
    """The rows that the local search sees, beyond those that fill one and a half budgets."""
    enough: int
    """A program with no more rows than this is searched without further effort."""


EFFORTS = [
    Effort(np.geomspace(0.7, 0.08, 14), range(1), 20, FEW_ROWS),
    Effort(np.geomspace(0.2, 0.02, 25), range(1, 4), 40, 80),
    Effort(np.geomspace(0.1, 0.005, 80), range(4, 12), 80, 0),
    Effort(np.geomspace(0.03, 0.001, 200), range(12, 24), 80, 0),
]


def optimise(
    program: Program,
    best: Incumbent,
    solver: str | None,
    *,
    tolerated: float | None,
    isolated: bool,
) -> str:
    """Improve the incumbent until it is proven or stopped, and name the engine that ran last.

    HiGHS is called only if the search leaves a wider gap than `tolerated`; with None, never.
    """
    best.report(SEARCH)
    if not len(program):
        best.tighten(-np.inf)
        return SEARCH
    engine, left = SEARCH, program if solver else _prove(program, best)
    if not best.finished:
        start = Draft(left, best.control).grow()
        best.offer(left, start.chosen, start.value)
    falls_back = tolerated is not None and not best.is_within(tolerated)
    if (solver or falls_back) and not best.should_stop():
        engine = solver or HIGHS
        hand_over(left, best, engine, isolated)
    if not best.optimal:
        _top_up(program, best)
    return engine


def _prove(program: Program, best: Incumbent) -> Program:
    """Do all that numpy can, and return the rows that are still in question."""
    relaxation = Relaxation(program, best)
    if len(program) > FEW_ROWS or program.budget > SHORT_BUDGET:
        _narrow(relaxation)
        if best.should_stop():
            return relaxation.program
    if fits_densely(relaxation.program):
        search(DenseProgram(relaxation.program), relaxation.prices, best)
    return relaxation.program


def _narrow(relaxation: Relaxation) -> None:
    """Close in from both sides, until few rows could still be part of a better summary."""
    best = relaxation.best
    for effort in EFFORTS:
        relaxation.descend(effort.strides)
        bounds = relaxation.bounds()
        _try_likeliest(relaxation, bounds, effort)
        best.report(SEARCH)
        if best.should_stop():
            return
        relaxation.narrow(bounds)
        if best.should_stop() or len(relaxation.program) <= effort.enough:
            return


def _try_likeliest(relaxation: Relaxation, bounds: Floats, effort: Effort) -> None:
    """Look for a good summary among the rows with the highest bounds."""
    program, best = relaxation.program, relaxation.best
    order = descending(bounds)
    filling = np.searchsorted(program.lengths[order].cumsum(), 1.5 * program.budget)
    held = best.held(program)
    keep = held.copy()
    keep[order[: filling + effort.spare_rows]] = True
    keep[program.bundles.columns[keep[program.bundles.rows]]] = True
    core, _ = program.narrow(keep)

    rates = relaxation.profits[keep] / core.sizes
    start = Draft(core, best.control).fill(descending(rates), least_gain=0)
    best.offer(core, start.chosen, start.value)
    if not best.should_stop() and fits_densely(core):
        chosen = start.chosen if start.value >= best.value else held[keep]
        improve(DenseProgram(core), best, chosen, rates, effort.rounds)


def _top_up(program: Program, best: Incumbent) -> None:
    """A summary that is merely close to the bound may have room for more that gains."""
    draft = Draft(program, best.control).fill(np.flatnonzero(best.held(program)))
    draft.fill(descending(program.profits / program.sizes), least_gain=0)
    best.offer(program, draft.chosen, draft.value)
