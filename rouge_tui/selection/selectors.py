"""The three selectors behind one call."""

from typing import Literal, get_args

import numpy as np

from rouge_tui.arrays import Ints
from rouge_tui.control import UNWATCHED, Control, Progress
from rouge_tui.errors import UsageError
from rouge_tui.selection.exact import optimise
from rouge_tui.selection.greedy import Draft, descending
from rouge_tui.selection.incumbent import Incumbent
from rouge_tui.selection.objectives import Pairwise
from rouge_tui.selection.presolve import forced_by_pins, presolve
from rouge_tui.selection.problem import Problem, Selection
from rouge_tui.selection.program import Program
lazy from rouge_tui.selection.milp import installed_solvers

type Selector = Literal["greedy", "submodular", "ilp"]
SELECTORS: tuple[Selector, ...] = get_args(Selector.__value__)

LONG_BUDGET = 250
LONG_BUDGET_GAP = 0.01
TOLERATED_GAP = 0.03
"""Below this, HiGHS spends many seconds on the bound, and seldom finds a better summary."""


def select(
    problem: Problem,
    selector: str = "ilp",
    *,
    gap: float | None = None,
    solver: str | None = None,
    control: Control = UNWATCHED,
    isolated: bool = False,
) -> Selection:
    """Choose sentences. If `control` stops the work, the best summary so far is returned.

    `ilp` may stop within `gap` of its bound: by default 0, or from 250 words up 1%, and 3% where
    that is slow to prove. `solver` has one of PuLP's solvers do all its work. `isolated` keeps
    PuLP in a process of its own.
    """
    if selector not in SELECTORS:
        raise UsageError(f"unknown selector {selector!r}; choose from {', '.join(SELECTORS)}")
    gap, tolerated = _gaps(problem, gap)
    if not 0 <= gap < 1:
        raise UsageError(f"the gap must be at least 0 and below 1, not {gap}")
    if solver is not None:
        solver = check_solver(solver)

    forced = forced_by_pins(problem)
    program = presolve(problem, forced)
    best = Incumbent(program, gap, control)
    engine: str = selector
    if selector == "greedy":
        scores = problem.objective.gains(()) if problem.scores is None else problem.scores
        draft = Draft(program, control).fill(
            descending(np.asarray(scores, float)[program.sentences])
        )
        sentences = program.sentences[draft.chosen]
    elif selector == "submodular":
        sentences = program.sentences[Draft(program, control).grow().chosen]
    else:
        engine = optimise(program, best, solver, tolerated=tolerated, isolated=isolated)
        sentences = best.sentences
    if not forced and not len(sentences):
        sentences = _harmless_sentence(program)

    chosen = tuple(sorted({*map(int, forced), *sentences.tolist()}))
    value = problem.objective.value(chosen)
    bound = value if best.optimal else best.bound
    control.report(Progress(engine, best.nodes, best=value, bound=bound))
    return Selection(chosen, value, bound, best.optimal, engine, best.nodes)


def _gaps(problem: Problem, asked: float | None) -> tuple[float, float | None]:
    """The gap to aim for, and the one beyond which HiGHS is called, if there is any."""
    if asked == 0 or (asked is None and problem.budget < LONG_BUDGET):
        return 0.0, 0.0
    gap = LONG_BUDGET_GAP if asked is None else asked
    # Half of every sentence pays no pair penalty, so a general solver's bound is useless there:
    # it runs for minutes and finds nothing better, which is only worth it for a strict proof.
    if isinstance(problem.objective, Pairwise):
        return gap, None
    return gap, TOLERATED_GAP if asked is None else asked


def check_solver(name: str) -> str:
    """PuLP's spelling of an installed solver's name."""
    installed = installed_solvers()
    for solver in installed:
        if solver.casefold() == name.casefold():
            return solver
    raise UsageError(f"the solver {name!r} is not installed; choose from {', '.join(installed)}")


def _harmless_sentence(program: Program) -> Ints:
    """Where nothing gains, a sentence that loses nothing still makes a better summary than none."""
    draft = Draft(program)
    for row in np.flatnonzero(program.profits >= 0).tolist():
        if draft.add(row, least_gain=-np.finfo(float).tiny):
            break
    return program.sentences[draft.chosen]
