"""The framework of Peyrard and Eckle-Kohler: any sentence scores, less a term for each pair."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rouge_tui.arrays import Floats, Ints
from rouge_tui.control import Control
from rouge_tui.methods.base import Method, Plan, Task
from rouge_tui.methods.options import option
from rouge_tui.scoring.model import Model
from rouge_tui.scoring.oracle import Example
from rouge_tui.scoring.peyrard import equations
from rouge_tui.scoring.peyrard.frequencies import FREQUENCIES, on_rouge_scale
from rouge_tui.scoring.peyrard.learned_pairs import HIGHEST_N, kinds, learn_pair_weights
from rouge_tui.scoring.stored import array_of
from rouge_tui.selection import Pairwise

PAPER = {"alpha": 0.3, "damping": 0.9, "k": 50}
"""The paper's settings, for wherever neither the user nor a model's grid search gives others."""
_LONGEST_PAPER_BUDGET = 200
_MOST_K = 2000
_LEAST_PAIRED = 500
"""More than the top K have pair terms, because a pin or a short summary brings others in."""


@dataclass(frozen=True)
class Reduction(Method):
    n: int = option(2, "approximate ROUGE-n", low=1, high=HIGHEST_N)
    pair: str = option(
        "heuristic",
        "the pair term: heuristic, learned, or true (from the references)",
        choices=("heuristic", "learned", "true"),
    )
    freq: str = option(
        "documents",
        "an n-gram's frequency, as a share of the documents or of the highest count",
        choices=tuple(FREQUENCIES),
    )
    alpha: float | None = option(
        None, "the least frequency that counts in a pair; the model's, or 0.3", float, high=1
    )
    damping: float | None = option(
        None, "the weight of the pair term; the model's, or 0.9", float, high=100
    )
    k: int | None = option(
        None, "choose among this many best sentences; the model's, or 50", int, low=1, high=_MOST_K
    )

    @property
    def reads_references(self) -> bool:
        return self.pair == "true"

    @property
    def model_name(self) -> str | None:
        return "pairs" if self.pair == "learned" else None

    def train(self, examples: Sequence[Example], seed: int, control: Control) -> Model:
        return Model("pairs", pair_arrays(examples, range(1, HIGHEST_N + 1), control))

    def plan_from(self, task: Task, scores: Floats, *, is_rouge: bool) -> Plan:
        """Section 3.2's objective, over the top K of section 4.3."""
        sentences, words = task.sources.sentences, task.sources.topic.words
        k = self.k or self._usual_k(task)
        ranked = np.lexsort((-scores, sentences.lengths > words))
        paired = np.sort(ranked[: max(k, _LEAST_PAIRED)])
        recall = scores if is_rouge else on_rouge_scale(scores, sentences, self.n, words)
        penalties = self._setting("damping", task) * self.overlaps(task, paired)
        rest = ranked[k:].tolist()
        return Plan(
            scores,
            Pairwise(recall, penalties, paired),
            predicted={self.n: recall} if is_rouge else {},
            set_aside=dict.fromkeys(rest, f"not among the best {k} that fit"),
            outranked=frozenset(rest),
        )

    def overlaps(self, task: Task, rows: Ints) -> Floats:
        """The pair term, for every pair of these sentences."""
        if self.pair == "true":
            return equations.true_overlaps(task.references.truth(self.n), rows)
        sentences = task.sources.sentences
        if self.pair == "learned":
            weights = array_of(task.model, f"pair weights {self.n}")[kinds(task.sources, self.n)]
        else:
            frequencies = FREQUENCIES[self.freq](sentences, self.n)
            weights = equations.likely_in_reference(frequencies, self._setting("alpha", task))
        size = equations.reference_size(task.sources.topic.words, self.n)
        return equations.estimated_overlaps(sentences.ngrams(self.n).counts, rows, weights, size)

    def _setting(self, key: str, task: Task) -> float:
        if (given := getattr(self, key)) is not None:
            return float(given)
        found = task.known_model.settings if task.known_model else {}
        return float(found.get(key, PAPER[key]))

    def _usual_k(self, task: Task) -> int:
        growth = max(task.sources.topic.words / _LONGEST_PAPER_BUDGET, 1)
        return min(round(self._setting("k", task) * growth), _MOST_K)


def pair_arrays(
    examples: Sequence[Example], orders: Sequence[int], control: Control
) -> dict[str, NDArray[Any]]:
    return {f"pair weights {n}": learn_pair_weights(examples, n, control) for n in orders}
