from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rouge_tui.arrays import Floats
from rouge_tui.control import Control, Progress
from rouge_tui.methods.base import Method, Plan, Task
from rouge_tui.methods.choosing import choose
from rouge_tui.scoring.model import Model
from rouge_tui.scoring.oracle import Example
from rouge_tui.scoring.sipos.features import word_features
from rouge_tui.scoring.sipos.structural_svm import large_margin_weights
from rouge_tui.scoring.stored import array_of, named
from rouge_tui.selection import Coverage

_PASSES = 20
_REGULARISATION = 0.001


@dataclass(frozen=True)
class Sfour(Method):
    """Coverage of words, weighted by a structural SVM (Sipos, Shivaswamy and Joachims)."""

    name = "sfour"
    # It trains for greedy inference, and words overlap so much that a proof takes seconds.
    selectors = ("greedy", "ilp", "submodular")

    @property
    def model_name(self) -> str:
        return self.name

    def plan(self, task: Task) -> Plan:
        features = np.array(named(word_features(task.sources), array_of(task.model, "names")))
        weights = array_of(task.model, "weights") @ features / task.sources.topic.words
        objective = Coverage(task.sources.sentences.ngrams(1).counts, weights)
        return Plan(objective.gains(()), objective, weights={1: weights})

    def train(self, examples: Sequence[Example], seed: int, control: Control) -> Model:
        lessons = [Lesson(example, control) for example in examples]
        random = np.random.default_rng(seed)
        order = [int(index) for _ in range(_PASSES) for index in random.permutation(len(lessons))]
        steps = iter(range(len(order)))

        def most_violating(index: int, weights: Floats) -> tuple[Floats, float]:
            control.report(Progress("large margin", next(steps), len(order)))
            return lessons[index].most_violating(weights)

        targets = np.array([lesson.features_of(lesson.target) for lesson in lessons])
        weights = large_margin_weights(targets, most_violating, order, _REGULARISATION)
        names = np.array(list(word_features(examples[0].sources)))
        return Model(self.name, {"names": names, "weights": weights})


class Lesson:
    """A training topic. Summaries are built greedily, and judged by ROUGE-1 F."""

    def __init__(self, example: Example, control: Control) -> None:
        self._sentences, self._budget = example.sources.sentences, example.sources.topic.words
        self._truth, self._control = example.references.truth(1), control
        self._words = self._sentences.ngrams(1).counts
        self._features = np.array(list(word_features(example.sources).values()))

    @cached_property
    def target(self) -> tuple[int, ...]:
        """References are not extracts, so the extract nearest to them stands in."""
        counts, caps, weights = self._truth.as_coverage
        return self._greedy(Coverage(counts, weights, caps))

    def features_of(self, chosen: Sequence[int]) -> Floats:
        covered = np.unique(self._words.take(chosen).columns)
        return np.asarray(self._features[:, covered].sum(axis=1) / self._budget)

    def f_score(self, chosen: Sequence[int]) -> float:
        truth = self._truth
        tokens = self._words.take(chosen).counts.sum() * truth.counts.shape[0]
        return float(2 * truth.recall(chosen) * truth.total / (tokens + truth.total))

    def most_violating(self, weights: Floats) -> tuple[Floats, float]:
        """The search takes recall for F: at a reference's length they are the same."""
        counts, caps, recall = self._truth.as_coverage
        score_less_recall = Coverage(
            self._words.beside(counts),
            np.concatenate([weights @ self._features / self._budget, -recall]),
            np.concatenate([np.ones(self._words.shape[1], caps.dtype), caps]),
        )
        chosen = self._greedy(score_less_recall)
        return self.features_of(chosen), max(self.f_score(self.target) - self.f_score(chosen), 0)

    def _greedy(self, objective: Coverage) -> tuple[int, ...]:
        plan = Plan(np.zeros(0), objective)
        return choose(plan, self._sentences, self._budget, self._control, "submodular")
