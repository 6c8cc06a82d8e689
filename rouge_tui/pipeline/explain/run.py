"""One summary of one topic, kept together with everything that went into it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from rouge_tui.arrays import Flags, Floats, Ints
from rouge_tui.control import UNWATCHED, Control, Progress
from rouge_tui.corpus import Topic
from rouge_tui.methods import Plan
from rouge_tui.pipeline.explain.agreement import Agreement
from rouge_tui.pipeline.measuring import rouge_for
from rouge_tui.pipeline.summarizer import Analysed, Summarizer
from rouge_tui.pipeline.summary import Summary
from rouge_tui.scoring.oracle import Truth
from rouge_tui.text.analysis import Ngrams, Sentences

ORDERS = (1, 2)


@dataclass(frozen=True)
class Request:
    """All that a user can change about a summary."""

    summarizer: Summarizer
    words: int | None = None
    """None keeps the topic's own budget."""
    pinned: frozenset[int] = frozenset()
    banned: frozenset[int] = frozenset()

    def toggling_pin(self, index: int) -> Self:
        return replace(self, pinned=self.pinned ^ {index}, banned=self.banned - {index})

    def toggling_ban(self, index: int) -> Self:
        return replace(self, pinned=self.pinned - {index}, banned=self.banned ^ {index})

    def unconstrained(self) -> Self:
        return replace(self, pinned=frozenset(), banned=frozenset())

    def budgeted(self, topic: Topic) -> Topic:
        return replace(topic, words=self.words or topic.words)


@dataclass(frozen=True, eq=False)
class Measures:
    """What is predicted and what is true for ROUGE-n. None where there is no such thing."""

    ngrams: Ngrams
    predicted: Floats | None
    """Each sentence's recall, by the method."""
    oracle: Floats | None
    """Each sentence's recall, by the references."""
    weights: Floats | None
    """Each n-gram's weight, by the method."""
    truth: Truth | None
    agreement: Agreement | None
    old: Flags
    """The n-grams that the background has."""
    bland: Flags
    """The n-grams that are made of stop words alone."""

    @classmethod
    def of(cls, analysed: Analysed, plan: Plan, n: int) -> Self:
        sources = analysed.sources
        ngrams = sources.sentences.ngrams(n)
        truth = analysed.references.truth(n) if analysed.references else None
        old = np.zeros(ngrams.counts.shape[1], bool)
        if sources.topic.background:
            old[ngrams.counts_in(sources.background).columns] = True
        bland = np.all([sources.lexicon.stop[ngrams.stem_at(at)] for at in range(n)], axis=0)
        predicted, oracle, agreement = plan.predicted.get(n), None, None
        if truth:
            oracle, scores = truth.sentence_recall, plan.predicted.get(n, plan.scores)
            agreement = Agreement.of(scores, oracle, is_recall=predicted is not None)
        return cls(ngrams, predicted, oracle, plan.weights.get(n), truth, agreement, old, bland)

    def columns_of(self, index: int) -> Ints:
        """A sentence's n-grams, in the order in which it says them."""
        start, stop = np.searchsorted(self.ngrams.sentence_of, [index, index + 1])
        return self.ngrams.columns[start:stop]


@dataclass(frozen=True, eq=False)
class Run:
    """Made in two steps, `scored` and `solved`. What is slow to compute is computed in them."""

    topic: Topic
    """As it was read, with its own budget."""
    request: Request
    analysed: Analysed
    plan: Plan
    measures: Mapping[int, Measures]
    summary: Summary | None = None
    stopped: bool = False
    """Whether a cancel cut the selection short."""
    rouge: Mapping[int, float] = field(default_factory=dict)
    """For n, the recall that `evaluate` reports. Empty without references."""
    gains: Floats | None = None
    """For each sentence, the objective with it less the objective without it."""

    @classmethod
    def scored(cls, topic: Topic, request: Request, control: Control = UNWATCHED) -> Self:
        control.check()
        control.report(Progress("analysing"))
        return cls._planned(topic, request, Analysed.of(request.budgeted(topic)), control)

    @classmethod
    def _planned(cls, topic: Topic, request: Request, analysed: Analysed, control: Control) -> Self:
        control.check()
        plan = request.summarizer.score(analysed, control)
        control.check()
        return cls(
            topic, request, analysed, plan, {n: Measures.of(analysed, plan, n) for n in ORDERS}
        )

    def solved(self, request: Request | None = None, control: Control = UNWATCHED) -> Self:
        """The summary for a request, made with as much of this run as still holds."""
        request = request or self.request
        run = self._rescored(request, control)
        control.check()
        control.report(Progress("selecting"))
        analysed, plan = run.analysed, run.plan
        summary = request.summarizer.select(analysed, plan, request.pinned, request.banned, control)
        return replace(
            run,
            request=request,
            summary=summary,
            stopped=control.should_stop() and not summary.optimal,
            rouge=recalls(analysed.topic, summary),
            gains=_marginal_gains(plan, summary.indices),
        )

    def _rescored(self, request: Request, control: Control) -> Self:
        old, new = self.request.summarizer, request.summarizer
        if request.budgeted(self.topic).words != self.budget:
            return self.scored(self.topic, request, control)
        if new.scorer != old.scorer or new.loaded_model is not old.loaded_model:
            return self._planned(self.topic, request, self.analysed, control)
        return self

    @property
    def sentences(self) -> Sentences:
        return self.analysed.sources.sentences

    @property
    def budget(self) -> int:
        return self.analysed.topic.words

    @property
    def chosen(self) -> tuple[int, ...]:
        """In reading order."""
        return self.summary.indices if self.summary else ()

    def place(self, index: int) -> str:
        """A sentence's short name: its document's number from 1, and its position."""
        return f"D{self.sentences.document[index] + 1}:{self.sentences.position[index]}"


def recalls(topic: Topic, summary: Summary) -> dict[int, float]:
    if not topic.references:
        return {}
    scores = rouge_for(topic, [str(n) for n in ORDERS]).score(summary.text, topic.references)
    return {n: scores[f"rouge-{n}"].r for n in ORDERS}


def _marginal_gains(plan: Plan, chosen: tuple[int, ...]) -> Floats | None:
    if plan.objective is None:
        return None
    gains, whole = plan.objective.gains(chosen), plan.objective.value(chosen)
    for index in chosen:
        gains[index] = whole - plan.objective.value(set(chosen) - {index})
    return gains
