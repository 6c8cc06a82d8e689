from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest

from rouge_tui.control import Control
from rouge_tui.selection import (
    SELECTORS,
    Coverage,
    Infeasible,
    Pairwise,
    Problem,
    exact,
    search,
    select,
    selectors,
)
from tests.selection.cases import (
    CONSTRAINTS,
    KINDS,
    brute_force,
    counts_of,
    is_allowed,
    large_problem,
    random_problem,
    worth,
)


@pytest.mark.parametrize("constraint", CONSTRAINTS)
@pytest.mark.parametrize("kind", KINDS)
def test_search_solver_and_brute_force_agree(kind, constraint):
    for seed in range(6):
        problem = random_problem(seed, kind, constraint)
        optimum = brute_force(problem)
        if optimum is None:
            with pytest.raises(Infeasible):
                select(problem)
            continue
        searched, solved = select(problem), select(problem, solver="HiGHS")
        assert searched.engine == "search"
        for selection in searched, solved:
            assert selection.value == pytest.approx(optimum, abs=1e-7)
            assert (selection.optimal, selection.bound, selection.gap) == (True, selection.value, 0)
        for selection in [solved, *(select(problem, selector) for selector in SELECTORS)]:
            assert is_allowed(problem, selection.chosen)
            assert selection.value == pytest.approx(worth(problem.objective, selection.chosen))


@pytest.mark.parametrize("kind", KINDS)
def test_narrowing_never_loses_the_optimum(kind, monkeypatch):
    monkeypatch.setattr(exact, "FEW_ROWS", 0)
    monkeypatch.setattr(
        exact, "EFFORTS", [e._replace(spare_rows=1, enough=0) for e in exact.EFFORTS]
    )
    for seed, constraint in enumerate(CONSTRAINTS * 3):
        problem = random_problem(100 + seed, kind, constraint)
        if (optimum := brute_force(problem)) is not None:
            selection = select(problem)
            assert (selection.optimal, selection.engine) == (True, "search")
            assert selection.value == pytest.approx(optimum, abs=1e-7)
            assert is_allowed(problem, selection.chosen)


@pytest.mark.parametrize("kind", KINDS)
def test_search_and_solver_agree_beyond_brute_force(kind):
    problem = large_problem(kind, size=30 if "pairwise" in kind else 90, budget=16)
    searched, solved = select(problem), select(problem, solver="HiGHS")
    assert (searched.engine, solved.engine) == ("search", "HiGHS")
    assert searched.optimal and solved.optimal
    assert searched.value == pytest.approx(solved.value, abs=1e-7)
    assert is_allowed(problem, searched.chosen)
    assert select(problem) == searched


@pytest.mark.parametrize("kind", KINDS)
def test_every_bound_holds_and_the_gap_is_kept(kind):
    for seed in range(3):
        problem = large_problem(kind, size=70, budget=20, seed=seed)
        optimum = select(problem).value
        for gap in 0, 0.05, 0.3:
            reports = []
            selection = select(problem, gap=gap, control=Control(reports.append))
            assert selection.gap <= gap + 1e-9
            assert not selection.optimal or selection.value == pytest.approx(optimum)
            assert (reports[-1].best, reports[-1].bound) == (selection.value, selection.bound)
            assert max(report.best for report in reports) <= optimum + 1e-7
            assert min(r.bound for r in reports if r.bound is not None) >= optimum - 1e-7


def test_what_the_search_cannot_prove_goes_to_highs(monkeypatch):
    problem = large_problem("signed", size=40, budget=25)
    expected = select(problem)
    monkeypatch.setattr(search, "WORK", 0)
    here, apart = select(problem), select(problem, isolated=True)
    assert (here.engine, here.optimal, here.chosen) == ("HiGHS", True, expected.chosen)
    assert apart == here


def test_long_budgets_stop_within_one_percent():
    problem = large_problem("coverage", size=400, budget=250)
    selection = select(problem)
    assert selection.gap <= 0.01
    assert is_allowed(problem, selection.chosen)
    assert selection.value >= select(problem, "submodular").value * 0.99


@pytest.mark.parametrize("kind", KINDS)
def test_exclusions_that_overlap_in_groups_keep_the_optimum(kind):
    for seed in range(12):
        draw = Random(seed)
        pairs = tuple(pair for pair in combinations(range(9), 2) if draw.random() < 0.5)
        problem = replace(random_problem(seed, kind, "requires"), exclusions=pairs)
        optimum = brute_force(problem)
        for selection in select(problem), select(problem, solver="HiGHS"):
            assert selection.value == pytest.approx(optimum, abs=1e-7)
            assert is_allowed(problem, selection.chosen)


def test_groups_of_rivals_are_bounded_without_a_search():
    """Pair by pair, half of every sentence would be allowed, and the bound four times too high."""
    groups = np.arange(160).reshape(20, 8)
    weights = np.linspace(1, 2, 160)
    pairs = tuple(pair for group in groups.tolist() for pair in combinations(group, 2))
    objective = Coverage(counts_of(np.eye(160, dtype=int)), weights)
    selection = select(Problem(objective, np.full(160, 10), 1000, exclusions=pairs))
    assert (selection.engine, selection.nodes) == ("search", 0)
    assert selection.value >= 0.99 * weights[groups].max(axis=1).sum()


def test_only_a_gap_that_was_asked_for_is_pursued_in_highs(monkeypatch):
    monkeypatch.setattr(search, "WORK", 0)
    monkeypatch.setattr(selectors, "LONG_BUDGET_GAP", 1e-6)
    problem = large_problem("coverage", size=200, budget=250)
    default, asked = select(problem), select(problem, gap=1e-6)
    assert (default.engine, asked.engine) == ("search", "HiGHS")
    assert asked.gap <= 1e-6 < default.gap <= selectors.TOLERATED_GAP
    monkeypatch.setattr(selectors, "TOLERATED_GAP", 1e-5)
    assert select(problem).engine == "HiGHS"


def test_a_budget_that_holds_everything_leaves_out_nothing_that_gains():
    problem = random_problem(0, "pairwise", "none", size=100, budget=10**15)
    objective = Pairwise(problem.objective.scores, problem.objective.penalties * 0)
    selection = select(replace(problem, objective=objective))
    assert (selection.chosen, selection.optimal) == (tuple(range(100)), True)


def test_pairs_on_a_long_budget_end_at_the_node_limit_with_their_gap(monkeypatch):
    monkeypatch.setattr(search, "WORK", 10_000)
    problem = large_problem("pairwise", size=80, budget=300)
    selection = select(problem)
    assert (selection.engine, selection.optimal) == ("search", False)
    assert selection.gap > 0.01
    assert selection.value >= select(problem, "submodular").value


def test_a_batch_in_which_every_child_breaks_a_constraint():
    problem = random_problem(135, "coverage")
    assert select(problem).value == pytest.approx(brute_force(problem))
