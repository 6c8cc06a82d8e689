"""Training the model of Li, Liu and Zhao's systems, with and without the novelty features."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from rouge_tui.arrays import Flags, Floats
from rouge_tui.control import Control, Progress
from rouge_tui.errors import InputError
from rouge_tui.methods.choosing import choose
from rouge_tui.methods.icsi import concept_plan, update_of
from rouge_tui.rouge import pearson
from rouge_tui.scoring.li.features import Update, keeping
from rouge_tui.scoring.li.mmr import marginal_relevance
from rouge_tui.scoring.li.perceptron import Perceptron
from rouge_tui.scoring.model import Model
from rouge_tui.scoring.oracle import Example, Truth
from rouge_tui.scoring.svr import Svr

MODEL_NAME = "update"
_ALPHAS = (0.0, 0.25, 0.5, 0.75, 1.0)
_LAMBDAS = (0.5, 0.6, 0.7, 0.8, 0.9)
_GAMMA = 0.003
_PASSES = 1
"""References hold fewer concepts than any full summary, so more passes only push weights down."""


def part(kind: str, novelty: bool) -> str:
    """What a model file calls one of its parts."""
    return f"{kind} {'with' if novelty else 'without'} novelty"


def train_update_model(examples: Sequence[Example], seed: int, control: Control) -> Model:
    updates = []
    for done, example in enumerate(examples):
        control.report(Progress("features", done, len(examples)))
        updates.append(update_of(example.sources, control))
    if not any(update.concepts.relevant.any() for update in updates):
        raise InputError("no sentence holds a bigram with a content word to learn from")
    truths = [example.references.truth(2) for example in examples]
    alpha = max(_ALPHAS, key=lambda alpha: _agreement(updates, truths, alpha))
    arrays: dict[str, Any] = {}
    settings = {"alpha": alpha}
    for novelty in (True, False):
        control.report(Progress(part("perceptron", novelty)))
        perceptron = _perceptron(updates, truths, alpha, novelty, seed, control)
        control.report(Progress(part("regression", novelty)))
        features = [keeping(update.sentence_features(alpha), novelty=novelty) for update in updates]
        svr = Svr.fit(features, [truth.sentence_recall for truth in truths], _GAMMA, seed)
        recalls = [svr.predict(own).clip(min=0) for own in features]
        settings[part("lambda", novelty)] = _best_lambda(updates, truths, recalls, control)
        arrays |= perceptron.to_arrays(part("perceptron", novelty))
        arrays |= svr.to_arrays(part("svr", novelty))
    return Model(MODEL_NAME, arrays, settings)


def _agreement(updates: Sequence[Update], truths: Sequence[Truth], alpha: float) -> float:
    """How well feature 11 alone correlates with true ROUGE-2."""
    return sum(
        pearson(update.sentence_features(alpha)["interpolated frequency"], truth.sentence_recall)
        or 0.0
        for update, truth in zip(updates, truths, strict=True)
    )


def _perceptron(
    updates: Sequence[Update],
    truths: Sequence[Truth],
    alpha: float,
    novelty: bool,
    seed: int,
    control: Control,
) -> Perceptron:
    def decode(index: int, weights: Floats) -> Flags:
        sources = updates[index].sources
        plan = concept_plan(sources.sentences, updates[index].concepts, weights)
        chosen = choose(plan, sources.sentences, sources.topic.words, control)
        taken = sources.sentences.ngrams(2).counts.take(chosen)
        return taken.column_sums(taken.counts) > 0

    topics = [update.concept_features(alpha) for update in updates]
    random = np.random.default_rng(seed)
    order = [int(index) for _ in range(_PASSES) for index in random.permutation(len(topics))]
    perceptron = Perceptron.untrained(topics, list(keeping(topics[0].values, novelty=novelty)))
    return perceptron.trained(topics, [truth.shares > 0 for truth in truths], decode, order)


def _best_lambda(
    updates: Sequence[Update], truths: Sequence[Truth], recalls: Sequence[Floats], control: Control
) -> float:
    def reached(relevance: float) -> float:
        return sum(
            truth.recall(marginal_relevance(update, recall, relevance, control)[1])
            for update, truth, recall in zip(updates, truths, recalls, strict=True)
        )

    return max(_LAMBDAS, key=reached)
