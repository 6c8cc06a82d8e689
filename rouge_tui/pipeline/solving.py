"""From a method's plan and the user's pins and bans to the chosen sentences."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from rouge_tui.arrays import Counts
from rouge_tui.errors import InputError
from rouge_tui.methods import Plan
from rouge_tui.selection import Coverage, Objective, Problem, Selection
from rouge_tui.text.analysis import Sentences

RunSelector: TypeAlias = Callable[[Problem], Selection]

_SHORT = 0.75
"""A summary that uses less of its budget than this gets a second helping."""
_LIKELY = 12


def solve(
    plan: Plan,
    sentences: Sentences,
    budget: int,
    pinned: Collection[int],
    banned: Collection[int],
    run_selector: RunSelector,
) -> Selection:
    problem = problem_of(plan, sentences, budget, pinned, banned)
    selection = _without_repeats(plan, problem, run_selector)
    # Filters give way one after another, and never push out what has been chosen.
    for loosen in (_with_set_aside, _with_anything_new):
        if sentences.lengths[list(selection.chosen)].sum() >= _SHORT * budget:
            break
        looser = loosen(replace(problem, pinned=frozenset(selection.chosen)), sentences, banned)
        more = _without_repeats(plan, looser, run_selector)
        if len(more.chosen) > len(selection.chosen):
            value = problem.objective.value(more.chosen)
            optimal = selection.optimal and more.optimal
            bound = (
                value if optimal else more.bound if looser.objective is problem.objective else None
            )
            selection = replace(more, value=value, bound=bound, optimal=optimal)
    if not selection.chosen:
        allowed = np.delete(sentences.lengths, list(banned))
        if not len(allowed):
            raise InputError("every sentence is banned")
        cause = f"no sentence fits in {budget} words; the shortest has {allowed.min()}"
        raise InputError(cause)
    return selection


def problem_of(
    plan: Plan, sentences: Sentences, budget: int, pinned: Collection[int], banned: Collection[int]
) -> Problem:
    """A pin outranks the filters, and brings the sentence before it if that is to be had."""
    pinned = frozenset(pinned)
    kept_out = frozenset(plan.set_aside).difference(pinned).union(banned)
    requires = {index: index - 1 for index in plan.dependent}
    for index in pinned & requires.keys():
        chain = {index}
        while min(chain) in requires:
            chain.add(min(chain) - 1)
        if chain & kept_out or sentences.lengths[list(chain | pinned)].sum() > budget:
            del requires[index]
    objective = _linear(plan.scores) if plan.objective is None else plan.objective
    return Problem(
        objective, sentences.lengths, budget, pinned, kept_out, (), requires, plan.scores
    )


def _without_repeats(plan: Plan, problem: Problem, run_selector: RunSelector) -> Selection:
    """Exclusions are added as they are broken: still exact, and without comparing all pairs."""
    if plan.repeats is None:
        return run_selector(problem)
    forced = set(problem.pinned)
    for index in sorted(problem.requires, reverse=True):
        if index in forced:
            forced.add(problem.requires[index])
    worth = problem.objective.gains(()) / problem.lengths
    worth[list(problem.banned)] = -np.inf
    unchecked = forced | set(np.argsort(-worth, kind="stable")[:_LIKELY].tolist())
    checked: set[int] = set()
    pairs: set[tuple[int, int]] = set()
    selection = None
    while True:
        found = plan.repeats(sorted(unchecked))
        pairs.update((min(pair), max(pair)) for pair in found if not forced.issuperset(pair))
        checked |= unchecked
        if selection and not any(map(set(selection.chosen).issuperset, pairs)):
            return selection
        selection = run_selector(replace(problem, exclusions=tuple(sorted(pairs))))
        unchecked = set(selection.chosen) - checked


def _with_set_aside(problem: Problem, sentences: Sentences, banned: Collection[int]) -> Problem:
    requires = {index: on for index, on in problem.requires.items() if index not in problem.pinned}
    return replace(problem, banned=frozenset(banned), requires=requires)


def _with_anything_new(problem: Problem, sentences: Sentences, banned: Collection[int]) -> Problem:
    """Where a method sees no worth in the rest, new words are better than a short summary."""
    words = sentences.ngrams(1).counts
    objective = Coverage(words, words.column_sums(words.counts > 0))
    said = np.flatnonzero(objective.gains(problem.pinned) == 0).tolist()
    kept_out = frozenset(said).difference(problem.pinned).union(banned)
    return replace(problem, objective=objective, banned=kept_out, requires={})


def _linear(scores: np.ndarray) -> Objective:
    nothing = np.zeros(0, np.intp)
    return Coverage(Counts(nothing, nothing, nothing, (len(scores), 0)), np.zeros(0), bonus=scores)
