"""The exact selector: a greedy start, then ever dearer means of proof."""

import time

import numpy as np

from rouge_tui.selection.greedy import Draft
from rouge_tui.selection.incumbent import Incumbent
from rouge_tui.selection.program import Program
from rouge_tui.selection.worker import HIGHS, Job, News, solve_apart, solve_here

SEARCH = "search"
MOST_ENTRIES_IN_PROCESS = 20_000
"""On a larger program HiGHS goes too long without calling back to notice Ctrl-C."""


def optimise(program: Program, best: Incumbent, solver: str | None, isolated: bool) -> str:
    """Improve the incumbent until it is proven or stopped, and name the engine that ran last."""
    start = Draft(program).grow(best.control)
    best.offer(program, start.chosen, start.value)
    if not len(program):
        best.tighten(-np.inf)
    best.report(SEARCH)
    if best.finished or best.control.should_stop():
        return SEARCH
    _hand_over(program, best, solver or HIGHS, isolated)
    return solver or HIGHS


def _hand_over(program: Program, best: Incumbent, solver: str, isolated: bool) -> None:
    searched = best.nodes

    def hear(news: News) -> None:
        before = (best.value, best.bound)
        if news.chosen is not None:
            # A stopped solver may leave any values in its variables.
            draft = Draft(program).fill(np.flatnonzero(news.chosen))
            best.offer(program, draft.chosen, draft.value)
        best.tighten(news.bound)
        best.nodes = searched + max(news.nodes, 0)
        if (best.value, best.bound) != before:
            best.report(solver)

    control = best.control
    seconds = None if control.deadline is None else max(control.deadline - time.monotonic(), 0.01)
    deaf = len(program.loads.rows) > MOST_ENTRIES_IN_PROCESS or (
        solver != HIGHS and control.cancelled is not None
    )
    best.report(solver)
    solve = solve_apart if isolated or deaf else solve_here
    solve(
        Job(program, solver, best.gap, seconds),
        hear,
        lambda: best.finished or control.should_stop(),
    )
