import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from rouge_tui.errors import RougeTuiError, UsageError
from rouge_tui.selection import (
    SELECTORS,
    Coverage,
    Infeasible,
    Pairwise,
    Problem,
    check_solver,
    select,
)
from rouge_tui.selection.milp import installed_solvers
from tests.selection.cases import counts_of, is_allowed, large_problem

# Sentences 0 and 1 say the same; 2 is the best by the word; 3 and 4 fill the budget best.
FIVE = Problem(
    Coverage(counts_of(np.eye(4, dtype=int)[[0, 0, 1, 2, 3]]), np.array([6.0, 3.0, 5.5, 1.0])),
    lengths=np.array([5, 5, 2, 5, 3]),
    budget=10,
)


def independent(scores, lengths, budget, **constraints):
    objective = Pairwise(np.array(scores, float), np.zeros((len(scores), len(scores))))
    return Problem(objective, np.array(lengths, int), budget, **constraints)


def test_each_selector_sees_more_than_the_one_before():
    greedy, submodular, ilp = (select(FIVE, selector) for selector in SELECTORS)
    assert (greedy.chosen, greedy.value) == ((0, 1), 6)
    assert (submodular.chosen, submodular.value) == ((0, 2, 4), 10)
    assert (ilp.value, ilp.optimal) == (11.5, True)
    assert (greedy.optimal, greedy.bound, greedy.gap) == (False, None, None)


def test_greedy_ranks_by_the_scores_given_whatever_their_sign():
    assert select(replace(FIVE, scores=np.arange(5.0) - 9), "greedy").chosen == (2, 3, 4)


@pytest.mark.parametrize("selector", SELECTORS)
class TestEverySelector:
    def test_takes_a_chain_for_the_sake_of_its_last_sentence(self, selector):
        problem = independent([-1, 0, 9, 2], [1, 1, 1, 3], 3, requires={2: 1, 1: 0})
        assert select(problem, selector).chosen == (0, 1, 2)

    def test_brings_what_a_pin_needs(self, selector):
        problem = independent([0, 0, 9], [1, 1, 1], 2, pinned=frozenset({1}), requires={1: 0})
        assert select(problem, selector).chosen == (0, 1)

    def test_skips_a_sentence_that_excludes_what_it_needs(self, selector):
        problem = independent([1, 9], [1, 1], 2, requires={1: 0}, exclusions=((0, 1),))
        assert select(problem, selector).chosen == (0,)

    def test_prefers_a_worthless_sentence_to_none(self, selector):
        assert select(independent([0, 0, 0], [9, 4, 4], 5), selector).chosen == (1,)

    def test_returns_nothing_when_nothing_fits(self, selector):
        assert select(independent([1], [9], 5), selector).chosen == ()
        assert select(independent([], [], 5), selector).chosen == ()

    def test_refuses_scores_that_are_not_numbers(self, selector):
        with pytest.raises(RougeTuiError, match="not finite"):
            select(independent([1, np.nan], [1, 1], 5), selector)


@pytest.mark.parametrize(
    ("constraints", "message"),
    [
        ({"pinned": {0, 1, 2}}, "take 12 words, and the budget is 10"),
        ({"pinned": {2}, "requires": {2: 1, 1: 0}}, "and those they need take 12 words"),
        ({"pinned": {0}, "banned": {0}}, "both pinned and banned"),
        ({"pinned": {1}, "banned": {0}, "requires": {1: 0}}, "needs one that is banned"),
        ({"pinned": {0, 2}, "exclusions": ((2, 0),)}, "exclude each other"),
        ({"pinned": {5}}, "no sentence 5"),
    ],
)
def test_pins_that_cannot_be_met_say_why(constraints, message):
    with pytest.raises(Infeasible, match=message):
        select(replace(FIVE, **constraints))


def test_bad_options_name_the_good_ones():
    with pytest.raises(UsageError, match=r"^the solver 'nonesuch' is not installed; .*HiGHS"):
        select(FIVE, solver="nonesuch")
    with pytest.raises(UsageError, match="greedy, submodular, ilp"):
        select(FIVE, "best")
    with pytest.raises(UsageError, match="gap"):
        select(FIVE, gap=-0.1)
    assert check_solver("highs") == "HiGHS"


@pytest.mark.parametrize("solver", installed_solvers())
def test_every_installed_solver_proves_the_optimum_in_silence(solver, capfd):
    problem = large_problem("signed-caps", size=15, budget=25)
    selection = select(problem, solver=solver)
    assert (selection.engine, selection.optimal) == (solver, True)
    assert selection.value == pytest.approx(select(problem).value)
    assert is_allowed(problem, selection.chosen)
    assert capfd.readouterr() == ("", "")


def test_the_search_imports_no_solver():
    program = (
        "import sys, numpy; from rouge_tui.selection import *;"
        "select(Problem(Pairwise(numpy.ones(3), numpy.ones((3, 3))), numpy.ones(3, int), 2));"
        "print({'pulp', 'highspy', 'scipy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
