"""Choosing the best set of sentences within a word budget. Works on arrays, never on text."""

from rouge_tui.selection.objectives import Coverage, Objective, Pairwise
from rouge_tui.selection.problem import Infeasible, Problem, Selection
from rouge_tui.selection.selectors import SELECTORS, Selector, check_solver, select

__all__ = [
    "SELECTORS",
    "Coverage",
    "Infeasible",
    "Objective",
    "Pairwise",
    "Problem",
    "Selection",
    "Selector",
    "check_solver",
    "select",
]
