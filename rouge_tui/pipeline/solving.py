"""From a method's plan and the user's pins and bans to the chosen sentences."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rouge_tui.arrays import Counts, Floats
from rouge_tui.control import Control
from rouge_tui.errors import InputError
from rouge_tui.methods import Plan
from rouge_tui.selection import Coverage, Objective, Problem, Selection, select
from rouge_tui.text.analysis import Sentences

_FULL = 0.75
"""A summary that uses less of its budget than this gets a second helping."""
_LIKELY = 20
"""Sentences whose repeats are looked up before the first solve, which mostly saves a second."""


@dataclass(frozen=True)
class Selecting:
    """A selector with its settings."""

    selector: str
    gap: float | None
    solver: str | None
    isolated: bool
    control: Control

    def __call__(self, problem: Problem) -> Selection:
        return select(problem, **vars(self))


def solve(
    plan: Plan,
    sentences: Sentences,
    budget: int,
    pinned: Collection[int],
    banned: Collection[int],
    selecting: Selecting,
) -> Selection:
    problem = _problem(plan, sentences, budget, frozenset(pinned), frozenset(banned))
    selection = _without_repeats(plan, problem, selecting)
    for looser, enough in _loosened(plan, problem, frozenset(banned)):
        for by_own_objective in (True, False):
            if sentences.lengths[list(selection.chosen)].sum() >= enough:
                break
            rest = _keeping(frozenset(selection.chosen), looser)
            helping = rest if by_own_objective else _anything_new(rest, sentences)
            more = _without_repeats(plan, helping, selecting)
            if len(more.chosen) > len(selection.chosen):
                proofs = [selection, more] if by_own_objective else [selection]
                selection = _after_helping(more.chosen, proofs, problem.objective)
    if not selection.chosen:
        allowed = np.delete(sentences.lengths, list(banned))
        if not len(allowed):
            raise InputError("every sentence is banned")
        raise InputError(f"no sentence fits in {budget} words; the shortest has {allowed.min()}")
    return selection


def _problem(
    plan: Plan, sentences: Sentences, budget: int, pinned: frozenset[int], banned: frozenset[int]
) -> Problem:
    """A pin outranks the filters, and brings the sentences that it needs if they are to be had."""
    kept_out = (frozenset(plan.set_aside) - pinned) | banned
    requires = {index: index - 1 for index in plan.dependent}
    forced = set(pinned)
    for index in sorted(pinned & requires.keys()):
        chain = {index}
        while min(chain) in requires:
            chain.add(min(chain) - 1)
        if chain & kept_out or sentences.lengths[list(chain | forced)].sum() > budget:
            del requires[index]
        else:
            forced |= chain
    objective = _sum_of(plan.scores) if plan.objective is None else plan.objective
    return Problem(
        objective, sentences.lengths, budget, frozenset(forced), kept_out, (), requires, plan.scores
    )


def _without_repeats(plan: Plan, problem: Problem, selecting: Selecting) -> Selection:
    """Exclusions are added as they are broken: still exact, and without comparing all pairs."""
    if plan.repeats is None:
        return selecting(problem)
    worth = problem.objective.gains(()) / problem.lengths
    worth[list(problem.banned)] = -np.inf
    # A longer summary is drawn from more sentences.
    likely = np.argsort(-worth, kind="stable")[: _LIKELY * problem.budget // 100]
    checked = problem.pinned.union(likely.tolist())
    pairs = _repeats(plan, problem, checked)
    while True:
        selection = selecting(replace(problem, exclusions=tuple(sorted(pairs))))
        chosen = frozenset(selection.chosen)
        pairs |= _repeats(plan, problem, chosen - checked)
        checked |= chosen
        broken = sorted(filter(chosen.issuperset, pairs))
        if not broken:
            return selection
        if selecting.control.should_stop():
            # There is no time to search again, so the best so far is mended.
            kept = _keeping(_less_one_of_each(broken, chosen, problem), problem)
            mended = _without_repeats(plan, kept, selecting)
            return replace(selection, chosen=mended.chosen, value=mended.value, optimal=False)


def _less_one_of_each(
    pairs: Collection[tuple[int, int]], chosen: frozenset[int], problem: Problem
) -> frozenset[int]:
    gains = problem.objective.gains(())
    kept = set(chosen) - {min(set(pair) - problem.pinned, key=gains.__getitem__) for pair in pairs}
    for index in sorted(kept & problem.requires.keys()):
        if problem.requires[index] not in kept:
            kept.remove(index)
    return frozenset(kept)


def _repeats(plan: Plan, problem: Problem, of: Collection[int]) -> set[tuple[int, int]]:
    found = plan.repeats(sorted(of)) if plan.repeats else ()
    return {(min(pair), max(pair)) for pair in found if not problem.pinned.issuperset(pair)}


def _loosened(
    plan: Plan, problem: Problem, banned: frozenset[int]
) -> Iterator[tuple[Problem, float]]:
    """The filters giving way in turn, each with the length of summary at which it need not."""
    full = _FULL * problem.budget
    yield problem, full
    # With plenty to choose from, a few spare words are better than a flawed sentence.
    plenty = np.delete(problem.lengths, list(plan.set_aside)).sum() > 2 * problem.budget
    enough = problem.budget / 3 if plenty else full
    yield replace(problem, banned=banned | plan.unfit), enough
    yield replace(problem, banned=banned | plan.unfit, requires={}), min(enough, problem.budget / 3)
    yield replace(problem, banned=banned, requires={}), 1


def _keeping(kept: frozenset[int], problem: Problem) -> Problem:
    requires = {index: on for index, on in problem.requires.items() if index not in kept}
    return replace(problem, pinned=kept, banned=problem.banned - kept, requires=requires)


def _anything_new(problem: Problem, sentences: Sentences) -> Problem:
    """Where a method sees no worth in the rest, new words are better than a short summary."""
    words = sentences.ngrams(1).counts
    objective = Coverage(words, words.column_sums(words.counts > 0))
    said = frozenset(np.flatnonzero(objective.gains(problem.pinned) == 0).tolist())
    return replace(problem, objective=objective, banned=(problem.banned | said) - problem.pinned)


def _after_helping(
    chosen: tuple[int, ...], steps: Sequence[Selection], objective: Objective
) -> Selection:
    """Length comes first, so the result is as proven as the steps that served the objective."""
    value = objective.value(chosen)
    shortfalls = [step.bound - step.value for step in steps if step.bound is not None]
    bound = value + sum(shortfalls) if len(shortfalls) == len(steps) else None
    optimal = all(step.optimal for step in steps)
    return replace(steps[0], chosen=chosen, value=value, bound=bound, optimal=optimal)


def _sum_of(scores: Floats) -> Objective:
    nothing = np.zeros(0, np.intp)
    return Coverage(Counts(nothing, nothing, nothing, (len(scores), 0)), np.zeros(0), bonus=scores)
