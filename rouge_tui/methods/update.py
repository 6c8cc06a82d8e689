"""The three systems of Li, Liu and Zhao. They share one model, which holds all their parts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rouge_tui.arrays import Floats
from rouge_tui.control import Control
from rouge_tui.methods.base import Method, Plan, Task
from rouge_tui.methods.choosing import choose
from rouge_tui.methods.icsi import concept_plan, update_of
from rouge_tui.methods.options import option
from rouge_tui.methods.update_training import MODEL_NAME, part, train_update_model
from rouge_tui.scoring.li.features import Update
from rouge_tui.scoring.li.mmr import marginal_relevance
from rouge_tui.scoring.li.perceptron import Perceptron
from rouge_tui.scoring.model import Model
from rouge_tui.scoring.oracle import Example
from rouge_tui.scoring.svr import Svr


@dataclass(frozen=True)
class UpdateMethod(Method):
    novelty: bool = option(True, "use the features that compare with the background")

    @property
    def model_name(self) -> str:
        return MODEL_NAME

    def train(self, examples: Sequence[Example], seed: int, control: Control) -> Model:
        return train_update_model(examples, seed, control)

    def predicted_rouge(self, update: Update, model: Model) -> Floats:
        svr = Svr.from_model(model, part("svr", self.novelty))
        return svr.predict(update.sentence_features(model.settings["alpha"])).clip(min=0)


@dataclass(frozen=True)
class SupervisedIlp(UpdateMethod):
    """Coverage of bigrams, with learned weights for salience and novelty (Li, Liu and Zhao)."""

    name = "supervised-ilp"

    def plan(self, task: Task) -> Plan:
        return _weighted(update_of(task.sources, task.control), task.model, self.novelty)


@dataclass(frozen=True)
class Rerank(UpdateMethod):
    """The sentences of a longer supervised-ilp summary, by their predicted ROUGE-2."""

    name = "rerank"
    selectors = ("greedy",)

    n: int | None = option(None, "the words in the first summary; twice the budget", int, low=1)

    def plan(self, task: Task) -> Plan:
        sentences, budget = task.sources.sentences, task.sources.topic.words
        words = max(self.n or 2 * budget, budget)
        update = update_of(task.sources, task.control)
        # As in the paper, the first step has the novelty features even where the second has not.
        first = _weighted(update, task.model, novelty=True)
        chosen = choose(first, sentences, words, task.control, gap=self.gap)
        others = np.delete(np.arange(len(sentences)), list(chosen)).tolist()
        set_aside = dict.fromkeys(others, f"not in the first summary, of {words} words")
        recall = self.predicted_rouge(update, task.model)
        return Plan(
            recall,
            predicted={2: recall},
            weights=first.weights,
            set_aside=set_aside | dict(first.set_aside),
            outranked=frozenset(others).difference(first.set_aside),
        )


@dataclass(frozen=True)
class Mmr(UpdateMethod):
    """Sentences by predicted ROUGE-2, each marked down for its likeness to those before it."""

    name = "mmr"
    selectors = ("greedy",)

    relevance: float | None = option(
        None, "MMR's lambda, the weight of a score against likeness; the model's", float, high=1
    )

    def plan(self, task: Task) -> Plan:
        update = update_of(task.sources, task.control)
        recall = self.predicted_rouge(update, task.model)
        found = task.model.settings[part("lambda", self.novelty)]
        relevance = found if self.relevance is None else self.relevance
        scores, _ = marginal_relevance(update, recall, relevance, task.control)
        return Plan(scores, predicted={2: recall})


def _weighted(update: Update, model: Model, novelty: bool) -> Plan:
    perceptron = Perceptron.from_model(model, part("perceptron", novelty))
    weights = perceptron.weights(update.concept_features(model.settings["alpha"]))
    return concept_plan(update.sources.sentences, update.concepts, weights)
