"""Handing a program to a general solver, and taking from it only what can be checked or proven."""

import time

import numpy as np

from rouge_tui.selection.greedy import Draft
from rouge_tui.selection.incumbent import Incumbent
from rouge_tui.selection.program import Program
from rouge_tui.selection.worker import HIGHS, Job, News, solve_apart, solve_here

MOST_ENTRIES_IN_PROCESS = 500
"""On a larger program HiGHS goes too long without calling back to notice Ctrl-C."""


def hand_over(program: Program, best: Incumbent, solver: str, isolated: bool) -> None:
    control, searched = best.control, best.nodes

    def hear(news: News) -> None:
        if best.finished:
            return  # A worker would have been ended by now, and both ways must agree.
        before = (best.value, best.bound)
        if news.chosen is not None:
            # A stopped solver may leave any values in its variables.
            draft = Draft(program).fill(np.flatnonzero(news.chosen))
            best.offer(program, draft.chosen, draft.value)
        best.tighten(news.bound)
        best.nodes = searched + max(news.nodes, 0)
        if (best.value, best.bound) != before:
            best.report(solver)

    seconds = None if control.deadline is None else max(control.deadline - time.monotonic(), 0.01)
    deaf = len(program.loads.rows) > MOST_ENTRIES_IN_PROCESS
    deaf |= solver != HIGHS and control.cancelled is not None
    best.report(solver)
    solve = solve_apart if isolated or deaf else solve_here
    solve(Job(program, solver, best.gap, seconds), hear, best.should_stop)
