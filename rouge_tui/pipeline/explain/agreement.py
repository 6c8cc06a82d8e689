"""A method's sentence scores against the oracle's."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from rouge_tui.arrays import Floats, Ints
from rouge_tui.rouge import kendall_tau, ndcg, pearson

TOP = 15


@dataclass(frozen=True, eq=False)
class Agreement:
    predicted: Floats
    """Recall where the method predicts it, and otherwise its own score."""
    oracle: Floats
    is_recall: bool
    pearson: float | None
    kendall: float | None
    ndcg: float | None
    over: Ints
    """The over-predicted sentences, worst first."""
    under: Ints

    @classmethod
    def of(cls, predicted: Floats, oracle: Floats, *, is_recall: bool) -> Self:
        errors = predicted - oracle if is_recall else _standard(predicted) - _standard(oracle)
        return cls(
            predicted,
            oracle,
            is_recall,
            pearson(predicted, oracle),
            kendall_tau(predicted, oracle),
            ndcg(predicted, oracle, TOP),
            _largest_positive(errors),
            _largest_positive(-errors),
        )


def _standard(values: Floats) -> Floats:
    """Scores on different scales can only be compared in standard deviations."""
    return np.asarray((values - values.mean()) / (values.std() or 1.0))


def _largest_positive(values: Floats) -> Ints:
    return np.argsort(-values, kind="stable")[: (values > 0).sum()]
