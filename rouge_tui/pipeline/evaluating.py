"""Every system's scores on one topic: the work of an evaluation's batch."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from rouge_tui.corpus import Topic
from rouge_tui.errors import InputError, RougeTuiError, UsageError
from rouge_tui.methods import Plan
from rouge_tui.pipeline.inputs import digest, score_files
from rouge_tui.pipeline.measuring import DEFAULT_METRICS, rouge_for
from rouge_tui.pipeline.summarizer import Analysed, Summarizer
from rouge_tui.pipeline.systems import Saved, System
from rouge_tui.rouge import Rouge, Score, Scores, kendall_tau, ndcg, pearson

NDCG_DEPTH = 15


class Correlation(NamedTuple):
    """Of a method's sentence scores with the true ones. None where a series is constant."""

    pearson: float | None
    kendall: float | None
    ndcg: float | None


@dataclass
class TopicResult:
    id: str
    words: int
    digest: str
    warnings: list[str]
    skipped: str = ""
    """Why the topic is left out for every system, if it is."""
    scores: dict[str, Scores] = field(default_factory=dict)
    correlations: dict[str, dict[str, Correlation]] = field(default_factory=dict)
    trained: list[str] = field(default_factory=list)
    """The systems whose model has seen one of the topic's articles."""


@dataclass(frozen=True)
class Evaluating:
    systems: Mapping[str, System]
    baseline: str | None = None
    metrics: Sequence[str] = DEFAULT_METRICS
    measure: str = "r"
    """Which of r, p and f gets the intervals and tests."""
    ascii: bool = False
    jackknife: bool = False
    seed: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "metrics", Rouge(self.metrics).metrics)
        if self.measure not in Score._fields:
            raise UsageError(f"the measure must be r, p or f, not {self.measure!r}")
        if self.baseline is not None and self.baseline not in self.systems:
            raise UsageError(f"no system {self.baseline!r}; choose from {', '.join(self.systems)}")

    @property
    def methods(self) -> list[Summarizer]:
        return [system for system in self.systems.values() if isinstance(system, Summarizer)]

    @property
    def score_files(self) -> list[Path]:
        return score_files(method.scorer for method in self.methods)

    def __call__(self, topic: Topic) -> TopicResult:
        result = TopicResult(topic.id, topic.words, digest(topic), list(topic.warnings))
        result.skipped = self._reason_to_skip(topic)
        if result.skipped:
            return result
        analyse = cache(partial(Analysed.of, topic))
        texts = []
        for name, system in self.systems.items():
            if isinstance(system, Saved):
                texts.append(system.text(system.find(topic.id) or topic.id))
                continue
            try:
                texts.append(self._run(name, system, analyse, result))
            except RougeTuiError as error:
                raise InputError(f"{name}: {error}") from error
        rouge = rouge_for(topic, self.metrics, ascii=self.ascii, jackknife=self.jackknife)
        scored = rouge.score_many((text, topic.references) for text in texts)
        result.scores = dict(zip(self.systems, scored, strict=True))
        for name, scores in result.scores.items():
            for warning in scores.warnings:
                whose = "" if warning.position else f"{name}: "
                result.warnings.append(f"{topic.id}: {whose}{warning}")
        result.warnings = list(dict.fromkeys(result.warnings))
        return result

    def _reason_to_skip(self, topic: Topic) -> str:
        if not topic.references:
            return "no references"
        lacking = [
            name
            for name, system in self.systems.items()
            if isinstance(system, Saved) and system.find(topic.id) is None
        ]
        return f"no summary from {', '.join(lacking)}" if lacking else ""

    def _run(
        self, name: str, system: Summarizer, analyse: Callable[..., Analysed], result: TopicResult
    ) -> str:
        # An oracle counts the tokens that it is scored by; the rest do just what `summarize` does.
        analysed = analyse(ascii=self.ascii and system.scorer.reads_references)
        plan = system.score(analysed)
        summary = system.select(analysed, plan)
        result.warnings += summary.warnings
        result.correlations[name] = {f"rouge-{n}": _correlate(plan, analysed, n) for n in (1, 2)}
        if system.loaded_model and system.loaded_model.has_trained_on(analysed.topic):
            result.trained.append(name)
        return summary.text


def _correlate(plan: Plan, analysed: Analysed, n: int) -> Correlation:
    assert analysed.references
    predicted = plan.predicted.get(n, plan.scores)
    true = analysed.references.truth(n).sentence_recall
    return Correlation(
        pearson(predicted, true), kendall_tau(predicted, true), ndcg(predicted, true, NDCG_DEPTH)
    )
