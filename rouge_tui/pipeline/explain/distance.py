"""How far a summary is from the best that whole sentences allow, and what stands between."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np

from rouge_tui.control import UNWATCHED, Control
from rouge_tui.errors import InputError
from rouge_tui.pipeline.explain.highlights import Stems, grams_of
from rouge_tui.pipeline.explain.run import Run
from rouge_tui.pipeline.summary import Summary


@dataclass(frozen=True)
class Distance:
    """The upper bound less the four losses is the summary's recall within sentences.

    The true scores are given to ever more of the run's own selection: its rules, then its pins
    and bans, then its selector. What is still missing after that is owed to its scores.
    """

    best: Summary
    upper_bound: float
    rules: float
    """Lost to the sentences that the method sets aside, ties together or keeps apart."""
    pins: float
    selector: float
    scoring: float
    within: float
    across: float
    """What matches across a sentence boundary add on top."""
    proven: bool

    @property
    def selection(self) -> float:
        return self.rules + self.pins + self.selector

    @classmethod
    def of(cls, run: Run, n: int, control: Control = UNWATCHED) -> Self:
        truth, request, analysed = run.measures[n].truth, run.request, run.analysed
        if truth is None:
            raise InputError("the upper bound needs reference summaries, and the topic has none")
        exact = replace(request.summarizer, method=f"upper-bound,n={n}", model=None)
        free = exact.score(analysed, control)
        plan = run.plan
        aside = {at: why for at, why in plan.set_aside.items() if at not in plan.outranked}
        ruled = replace(
            free, set_aside=aside, unfit=plan.unfit, dependent=plan.dependent, repeats=plan.repeats
        )
        own = exact.with_selector(request.summarizer.selector)
        marks = request.pinned, request.banned
        has_rules = ruled.set_aside or ruled.dependent or ruled.repeats

        best = exact.select(analysed, free, control=control)
        by_rules = exact.select(analysed, ruled, control=control) if has_rules else best
        by_pins = exact.select(analysed, ruled, *marks, control) if any(marks) else by_rules
        is_exact = own.selector == exact.selector
        by_selector = by_pins if is_exact else own.select(analysed, ruled, *marks, control)
        control.check()

        steps = [truth.recall(step.indices) for step in (best, by_rules, by_pins, by_selector)]
        within = truth.recall(run.chosen)
        rules, pins, selector, scoring = (a - b for a, b in pairwise([*steps, within]))
        across = round((run.rouge[n] - within) * truth.total) / truth.total
        proven = all(step.optimal for step in (best, by_rules, by_pins))
        return cls(best, steps[0], rules, pins, selector, scoring, within, across, proven)


class Missed(NamedTuple):
    """An n-gram of the references that the summary does not earn in full."""

    text: str
    hits: int
    weight: float | None
    """The method's weight for it."""
    holders: tuple[int, ...]
    """The sentences that have it. With none, no extract could earn it."""


def missed_ngrams(run: Run, n: int) -> list[Missed]:
    """The dearest first, and last those that no sentence has."""
    measures = run.measures[n]
    truth, ngrams, weights = measures.truth, measures.ngrams, measures.weights
    if truth is None:
        return []
    written = {
        gram.stems: text[gram.start : gram.end]
        for text in truth.references.texts
        for gram in grams_of(text, run.sentences.tokenizer, n)
    }
    columns = np.unique(truth.counts.columns)
    held = ngrams.counts.take_columns(columns)
    slots = {ngrams.stems_of(column): slot for slot, column in enumerate(columns.tolist())}

    def missed(stems: Stems, hits: int) -> Missed:
        if stems not in slots:
            return Missed(written[stems], hits, None, ())
        weight = None if weights is None else float(weights[columns[slots[stems]]])
        holders = held.rows[held.columns == slots[stems]]
        return Missed(written[stems], hits, weight, tuple(holders.tolist()))

    found = [missed(stems, hits) for stems, hits in truth.missed(run.chosen).items()]
    return sorted(found, key=lambda one: (not one.holders, -one.hits, len(one.holders), one.text))
