import pytest

from rouge_tui.selection import SELECTORS, Infeasible, select
from tests.selection.cases import CONSTRAINTS, KINDS, brute_force, is_allowed, random_problem, worth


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
        for selection in searched, solved:
            assert selection.value == pytest.approx(optimum, abs=1e-7)
            assert (selection.optimal, selection.bound, selection.gap) == (True, selection.value, 0)
        for selection in [solved, *(select(problem, selector) for selector in SELECTORS)]:
            assert is_allowed(problem, selection.chosen)
            assert selection.value == pytest.approx(worth(problem.objective, selection.chosen))
