"""Small neural networks that scikit-learn trains and numpy alone runs.

Importing scikit-learn takes longer than summarizing thirty topics.
"""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
lazy from sklearn.neural_network import MLPClassifier

from rouge_tui.arrays import Flags, Floats, Ints
from rouge_tui.control import Control, Progress
from rouge_tui.scoring.signals import Features

_ALL = slice(None)
_BLOCK = 1024
"""Rows predicted at a time, so that the hidden layers stay in the processor's cache."""
_ROUND = 16_384
"""Rows trained on between two looks at the cancel flag."""
_LEAST_ROUNDS = 40
_WEIGHT_DECAY = 5e-5
_BATCHES = (256, 4096)


class Shape(NamedTuple):
    hidden: tuple[int, ...]
    members: int
    epochs: int


@dataclass(frozen=True, eq=False)
class Samples:
    features: Sequence[str]
    rows: Floats
    shares: Floats
    """The target, from 0 to 1."""
    weights: Floats


@dataclass(frozen=True, eq=False)
class Network:
    """The mean log-odds of several perceptrons. Each layer is an array of member, out, in + 1."""

    features: Sequence[str]
    layers: Sequence[Floats]

    def log_odds(self, features: Features, rows: Ints | slice = _ALL) -> Floats:
        inputs = np.array([features[name][rows] for name in self.features], np.float32)
        odds = np.empty(inputs.shape[1])
        for start in range(0, len(odds), _BLOCK):
            values: Floats = inputs[:, start : start + _BLOCK]
            for layer in self.layers:
                values = layer[:, :, :-1] @ values
                values += layer[:, :, -1:]
                if layer is not self.layers[-1]:
                    np.maximum(values, 0, out=values)
            odds[start : start + _BLOCK] = values.mean(axis=0)
        return odds

    def to_arrays(self, name: str) -> dict[str, NDArray[Any]]:
        layers = {f"{name}/{depth}": layer for depth, layer in enumerate(self.layers)}
        return {f"{name}/features": np.array(self.features), **layers}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]], name: str) -> Network:
        depth = sum(key.startswith(f"{name}/") for key in arrays) - 1
        layers = [arrays[f"{name}/{layer}"] for layer in range(depth)]
        return cls(arrays[f"{name}/features"].tolist(), layers)

    @classmethod
    def fit(
        cls, samples: Samples, shape: Shape, seed: int, stage: str, control: Control
    ) -> Network:
        """Minimise log loss. A row whose share is neither 0 nor 1 is split into one of each."""
        mean, spread = samples.rows.mean(axis=0, dtype=float), samples.rows.std(axis=0, dtype=float)
        # A feature that never varied in training must not act on other input.
        scale = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 1e-4)
        no, yes = np.flatnonzero(samples.shares < 1), np.flatnonzero(samples.shares > 0)
        both = np.concatenate([no, yes])
        rows = samples.rows[both]
        rows -= mean
        rows *= scale
        labels = np.arange(len(both)) >= len(no)
        weights = np.where(labels, samples.shares[both], 1 - samples.shares[both])
        weights = (weights * samples.weights[both]).astype(np.float32)

        members = []
        for member in range(shape.members):
            control.report(Progress(stage, member, shape.members))
            layers = _fit_member(rows, labels, weights, shape, seed * 100 + member, control)
            layers[0][:, :-1] *= scale
            layers[0][:, -1] -= layers[0][:, :-1] @ mean
            members.append(layers)
        stacked = [np.array(layers, np.float32) for layers in zip(*members, strict=True)]
        return cls(samples.features, stacked)


def _fit_member(
    rows: Floats, labels: Flags, weights: Floats, shape: Shape, seed: int, control: Control
) -> list[Floats]:
    """One perceptron. Its batches grow, which settles it as a falling learning rate would."""
    random = np.random.default_rng(seed)
    rounds = max(shape.epochs * len(rows) // _ROUND, _LEAST_ROUNDS)
    perceptron = MLPClassifier(
        shape.hidden, learning_rate_init=0.004, shuffle=False, random_state=seed
    )
    snapshots = []
    for batch in np.geomspace(*_BATCHES, rounds).astype(int).clip(max=len(rows)).tolist():
        control.check()
        # scikit-learn divides the penalty by the size of the batch.
        perceptron.set_params(batch_size=batch, alpha=_WEIGHT_DECAY * batch)
        drawn = random.choice(len(rows), min(_ROUND, len(rows)), replace=False)
        with warnings.catch_warnings():
            # scikit-learn turns Ctrl-C into a warning, and would hand back half a model.
            warnings.filterwarnings("error", "Training interrupted")
            try:
                perceptron.partial_fit(rows[drawn], labels[drawn], weights[drawn], [False, True])
            except UserWarning as interruption:
                raise KeyboardInterrupt from interruption
        layers = zip(perceptron.coefs_, perceptron.intercepts_, strict=True)
        snapshots.append([np.column_stack([matrix.T, bias]) for matrix, bias in layers])
    late = zip(*snapshots[-rounds // 10 :], strict=True)
    return [np.mean(layer, axis=0, dtype=float) for layer in late]
