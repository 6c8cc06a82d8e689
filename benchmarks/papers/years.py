"""A year's topics, summarized by models that trained on another year's."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import numpy as np

from benchmarks.corpora import load
from rouge_tui.arrays import Floats
from rouge_tui.methods import parse_method
from rouge_tui.pipeline.measuring import rouge_for
from rouge_tui.pipeline.summarizer import Analysed, Summarizer
from rouge_tui.pipeline.training import train
from rouge_tui.rouge import paired_t_test
from rouge_tui.scoring.model import Model

SIGNIFICANT = 0.05


class Year:
    def __init__(self, root: Path, name: str, label: str, training: str) -> None:
        self.label = label
        self.topics = [Analysed.of(topic) for topic in load(root, name)]
        self.training = load(root, training)
        self._models: dict[str, Model] = {}
        self._recalls: Callable[[str], list[dict[str, float]]] = cache(self._measure)

    def summarizer(self, method: str) -> Summarizer:
        """A model trains once, with no keys set, for all the methods that can use it."""
        scorer, _ = parse_method(method)
        if (kind := scorer.model_name) is None:
            return Summarizer(method)
        if kind not in self._models:
            self._models[kind] = train(self.training, method if kind == "pairs" else scorer.name)
        return Summarizer(method, self._models[kind])

    def recalls(self, method: str, metric: str) -> Floats:
        return np.array([of_topic[metric] for of_topic in self._recalls(method)])

    def mean(self, method: str, metric: str, decimals: int = 1) -> str:
        return f"{self.recalls(method, metric).mean():.{decimals}f}"

    def mark(self, method: str, baseline: str, metric: str) -> str:
        """A star where the method is significantly above the baseline, by a paired t-test."""
        ours, theirs = map(partial(self.recalls, metric=metric), (method, baseline))
        return "*" * bool(
            ours.mean() > theirs.mean() and paired_t_test(ours, theirs) <= SIGNIFICANT
        )

    def _measure(self, method: str) -> list[dict[str, float]]:
        summarizer = self.summarizer(method)
        return [recalls_of(summarizer.summarize(topic).text, topic) for topic in self.topics]


def recalls_of(summary: str, analysed: Analysed) -> dict[str, float]:
    """In percent, with the official script's tokens."""
    topic = analysed.topic
    scores = rouge_for(topic, ascii=True).score(summary.splitlines(), topic.references)
    return {name.removeprefix("rouge-"): 100 * score.r for name, score in scores.items()}
