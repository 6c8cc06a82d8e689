"""A program in the hands of a general solver. The only module that imports PuLP."""

import time
from collections.abc import Callable
from typing import Any

import highspy
import numpy as np
import pulp

from rouge_tui.arrays import Flags
from rouge_tui.errors import RougeTuiError
from rouge_tui.selection.program import Program
from rouge_tui.selection.worker import HIGHS, Job, News

LARGEST_PROFIT = 1e3
"""Solvers' tolerances are absolute, so the objective is scaled to this."""

HIGHS_OPTIONS = {
    "mip_max_nodes": 200_000,
    # These heuristics run for seconds without calling back, and so without seeing a cancel.
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_root_reduced_cost": False,
}

_weighted_sum = pulp.LpAffineExpression.from_list
"""Several times faster than `lpSum`."""


def installed_solvers() -> list[str]:
    return list(pulp.listSolvers(onlyAvailable=True))


def solve(job: Job, tell: Callable[[News], None], should_stop: Callable[[], bool]) -> None:
    """Tell of each better summary and bound that the solver finds."""
    scale = LARGEST_PROFIT / (float(np.abs(job.program.profits).max()) or 1.0)
    model, taken = _model(job.program, scale)
    try:
        if job.solver == HIGHS:
            _run_highs(job, model, taken, scale, tell, should_stop)
        else:
            tell(_run_other(job, model, taken))
    except pulp.PulpSolverError as error:
        raise RougeTuiError(f"the solver {job.solver} failed: {error}") from error


def _model(program: Program, scale: float) -> tuple[Any, list[Any]]:
    """The model, which minimises: a maximum would leave the sign of HiGHS's bound to PuLP."""
    model = pulp.LpProblem("summary", pulp.LpMinimize)
    taken = [model.add_variable(f"x{row}", 0, 1, pulp.LpInteger) for row in range(len(program))]
    # A relative gap must count the constant, which not every solver is told of.
    worth = [(model.add_variable("one", 1, 1), program.constant)]
    profits = program.profits + program.charges(np.maximum(-program.columns.weights, 0))
    worth += zip(taken, profits.tolist(), strict=True)
    words = _weighted_sum(list(zip(taken, program.lengths.tolist(), strict=True)))
    model += words <= program.budget

    loads = program.loads
    holders: list[list[tuple[Any, int]]] = [[] for _ in program.columns.limits]
    for row, column, count in np.stack([loads.rows, loads.columns, loads.counts], 1).tolist():
        holders[column].append((taken[row], count))
    for column, uses in enumerate(holders):
        limit, weight = (
            float(program.columns.limits[column]),
            float(program.columns.weights[column]),
        )
        load = _weighted_sum(uses)
        if program.columns.hard[column]:
            model += load <= limit
        elif weight > 0:
            overflow = model.add_variable(f"over{column}", 0)
            model += load - overflow <= limit
            worth.append((overflow, -weight))
        else:
            # The solver would rather not count a harmful n-gram, so each use must force it.
            counted = model.add_variable(f"counted{column}", 0, limit)
            for variable, count in uses:
                model += counted >= count * variable
            if limit > 1:
                full = model.add_variable(f"full{column}", 0, 1, pulp.LpInteger)
                model += counted >= limit * full
                model += counted >= load - (sum(count for _, count in uses) - limit) * full
            worth.append((counted, weight))
    model += _weighted_sum([(variable, -scale * gain) for variable, gain in worth])
    return model, taken


def _run_highs(
    job: Job,
    model: Any,
    taken: list[Any],
    scale: float,
    tell: Callable[[News], None],
    should_stop: Callable[[], bool],
) -> None:
    """PuLP's status calls an interrupted run optimal, so the proof is read from HiGHS itself."""
    events = highspy.cb.HighsCallbackType
    position = {variable.name: column for column, variable in enumerate(model.variables())}
    columns = [position[variable.name] for variable in taken]

    def listen(event: int, _message: str, state: Any, reply: Any, _data: object) -> None:
        chosen = None
        if event == int(events.kCallbackMipImprovingSolution):
            chosen = np.asarray(state.mip_solution)[columns] > 0.5
        else:
            reply.user_interrupt = should_stop()
        tell(News(chosen, -state.mip_dual_bound / scale, state.mip_node_count))

    model.solve(
        pulp.HiGHS(
            msg=False,
            gapRel=job.gap,
            timeLimit=job.seconds,
            callbackTuple=(listen, None),
            callbacksToActivate=[
                events.kCallbackMipImprovingSolution,
                events.kCallbackMipInterrupt,
            ],
            **HIGHS_OPTIONS,
        )
    )
    highs = model.solverModel
    info, ended = highs.getInfo(), highs.getModelStatus() == highspy.HighsModelStatus.kOptimal
    chosen = _chosen(taken) if highs.getSolution().value_valid else None
    bound = -info.mip_dual_bound / scale if info.valid else np.inf
    if ended and chosen is not None and info.mip_dual_bound >= info.objective_function_value - 1e-5:
        bound = job.program.value(chosen)
    tell(News(chosen, bound, info.mip_node_count))


def _run_other(job: Job, model: Any, taken: list[Any]) -> News:
    """These show no bound: all that they prove is that they ended of their own accord."""
    started = time.monotonic()
    options = {"gapRel": job.gap} if job.gap else {}
    outcome = model.solve(pulp.getSolver(job.solver, msg=False, timeLimit=job.seconds, **options))
    in_time = job.seconds is None or time.monotonic() - started < job.seconds
    ended = outcome.status.name in ("Optimal", "GapLimit")
    chosen = _chosen(taken)
    value = job.program.value(chosen)
    return News(chosen, value + job.gap * abs(value) if ended and in_time else np.inf, 0)


def _chosen(taken: list[Any]) -> Flags:
    return np.array([(variable.varValue or 0) > 0.5 for variable in taken])
