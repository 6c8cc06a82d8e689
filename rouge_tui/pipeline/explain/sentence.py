"""What one sentence is worth, and why it is in the summary or out of it."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from rouge_tui.pipeline.explain.highlights import grams_of
from rouge_tui.pipeline.explain.run import Run
from rouge_tui.selection import Coverage


class Standing(StrEnum):
    PINNED = "pinned"
    CHOSEN = "chosen"
    BANNED = "banned"
    SET_ASIDE = "set aside"
    LEFT_OUT = "left out"


def standing_of(run: Run, index: int) -> Standing:
    if index in run.request.pinned:
        return Standing.PINNED
    if index in run.chosen:
        return Standing.CHOSEN
    if index in run.request.banned:
        return Standing.BANNED
    return Standing.SET_ASIDE if index in run.plan.set_aside else Standing.LEFT_OUT


class Term(NamedTuple):
    """One of a sentence's n-grams."""

    text: str
    predicted: float | None
    """The method's weight for it."""
    true: float | None
    """The share of the references that hold it."""
    covered_by: tuple[int, ...]
    """The other sentences of the summary that hold it."""
    old: bool


@dataclass(frozen=True)
class Explanation:
    terms: list[Term]
    """Those that the method or the references value most come first."""
    covered_by: list[tuple[int, int]]
    """Other sentences of the summary, each with the number of these n-grams that it holds."""
    alone: float | None
    """The objective of a summary with only this sentence."""
    gain: float | None
    """What it adds to the objective of the rest of the summary."""
    penalty: float
    """What the method charges for the sentence itself, whatever its n-grams. It is in the gain."""
    true_gain: float | None
    """What it adds to the recall of the rest of the summary."""

    @classmethod
    def of(cls, run: Run, index: int, n: int) -> Self:
        measures, objective = run.measures[n], run.plan.objective
        weights, truth = measures.weights, measures.truth
        rest = [other for other in run.chosen if other != index]
        held = {other: set(measures.columns_of(other).tolist()) for other in rest}
        text = run.sentences.texts[index]
        grams = grams_of(text, run.sentences.tokenizer, n)
        terms: dict[int, Term] = {}
        for gram, column in zip(grams, measures.columns_of(index).tolist(), strict=True):
            terms[column] = terms.get(column) or Term(
                text[gram.start : gram.end],
                None if weights is None else float(weights[column]),
                None if truth is None else float(truth.shares[column]),
                tuple(other for other in rest if column in held[other]),
                bool(measures.old[column]),
            )
        bonus = objective.bonus if isinstance(objective, Coverage) else None
        scale = 1.0 if weights is None else float(weights.max(initial=1))

        def value(term: Term) -> float:
            return (term.predicted or 0) / scale + (term.true or 0)

        return cls(
            sorted(terms.values(), key=value, reverse=True),
            Counter(other for term in terms.values() for other in term.covered_by).most_common(),
            None if objective is None else objective.value([index]),
            None if run.gains is None else float(run.gains[index]),
            0.0 if bonus is None else max(-float(bonus[index]), 0.0),
            None if truth is None else truth.recall([*rest, index]) - truth.recall(rest),
        )


def verdict(run: Run, index: int) -> str:
    """The first reason that applies, as words that can follow the sentence's standing."""
    plan, standing = run.plan, standing_of(run, index)
    if standing in (Standing.PINNED, Standing.BANNED):
        return "by you"
    if standing is Standing.SET_ASIDE:
        return plan.set_aside[index]
    if run.summary is None:
        return "there is no summary yet"
    if standing is Standing.CHOSEN:
        if index in plan.set_aside:
            return f"the summary ran short; it had been set aside ({plan.set_aside[index]})"
        if index + 1 in run.chosen and index + 1 in plan.dependent:
            return f"{run.place(index + 1)} needs it ({plan.dependent[index + 1]})"
        return _merit(run, index)
    if (length := run.sentences.lengths[index]) > run.budget:
        return f"it has {length} words, and the budget is {run.budget}"
    for _, other in plan.repeats([index]) if plan.repeats else ():
        if other in run.chosen:
            return f"it says the same as {run.place(other)}"
    if index in plan.dependent and index - 1 not in run.chosen:
        return f"it needs {run.place(index - 1)} before it ({plan.dependent[index]})"
    return _merit(run, index)


def _merit(run: Run, index: int) -> str:
    """How the sentence does by the measure that the selector goes by."""
    assert run.summary
    lengths, scores, chosen = run.sentences.lengths, run.plan.scores, index in run.chosen
    if run.gains is None or run.request.summarizer.selector == "greedy":
        rank = f"its score ranks {(scores > scores[index]).sum() + 1} of {len(scores)}"
        outranks = scores[index] > scores[list(run.chosen)].min()
        return f"{rank}, and it no longer fitted" if outranks and not chosen else rank
    if run.gains[index] <= 0:
        return "it fills spare words" if chosen else "it would add nothing to the objective"
    rates = run.gains / lengths
    if chosen:
        worth, room = run.gains[index] / (run.summary.objective or 1), lengths[index] / run.budget
        return f"it adds {worth:.0%} of the objective for {room:.0%} of the budget"
    weakest = min(run.chosen, key=rates.__getitem__)
    if rates[index] < rates[weakest]:
        share = rates[index] / rates[weakest]
        return f"per word it adds {share:.0%} as much as {run.place(weakest)}, the weakest chosen"
    if run.summary.optimal:
        return f"making room for its {lengths[index]} words would cost as much as it adds, or more"
    return f"there was no room left for its {lengths[index]} words"
