"""Support vector regression from named features: trained by scikit-learn, applied by numpy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
lazy from sklearn.svm import SVR

from rouge_tui.arrays import Floats
from rouge_tui.scoring.stored import Stored, named

_MOST_SAMPLES = 8000
"""Training time grows with the square of the samples."""
_ROWS_AT_ONCE = 128


@dataclass(frozen=True, eq=False)
class Svr(Stored):
    """An RBF kernel over the standardised logarithms of features that are not negative."""

    names: NDArray[np.str_]
    centre: Floats
    spread: Floats
    low: Floats
    high: Floats
    """Far from its samples an RBF model predicts a constant, so features are kept to this range."""
    vectors: Floats
    weights: Floats
    gamma: Floats
    intercept: Floats

    @classmethod
    def fit(
        cls,
        topics: Sequence[Mapping[str, Floats]],
        targets: Sequence[Floats],
        gamma: float,
        seed: int,
    ) -> Svr:
        names, wanted = np.array(list(topics[0])), np.concatenate(targets)
        sample = np.random.default_rng(seed).permutation(len(wanted))[:_MOST_SAMPLES]
        rows = np.concatenate([_logarithms(features, names) for features in topics])[sample]
        centre, spread = rows.mean(axis=0), np.where(np.ptp(rows, axis=0), rows.std(axis=0), 1)
        # A sentence's ROUGE is below SVR's default epsilon, so unscaled it would learn nothing.
        mean, scale = wanted.mean(), wanted.std() or 1.0
        fitted = SVR(gamma=gamma).fit((rows - centre) / spread, (wanted[sample] - mean) / scale)
        return cls(
            names,
            centre,
            spread,
            rows.min(axis=0),
            rows.max(axis=0),
            fitted.support_vectors_.astype(np.float32),
            (scale * fitted.dual_coef_[0]).astype(np.float32),
            np.array(gamma),
            mean + scale * fitted.intercept_,
        )

    def predict(self, features: Mapping[str, Floats]) -> Floats:
        rows = _logarithms(features, self.names).clip(self.low, self.high)
        rows = (rows - self.centre) / self.spread
        # Expanding the squared distance leaves one matrix product.
        vectors = self.vectors.astype(float)
        far, scaled = -self.gamma * (vectors**2).sum(axis=1), 2 * self.gamma * vectors.T
        sums = []
        for block in np.split(rows, range(_ROWS_AT_ONCE, len(rows), _ROWS_AT_ONCE)):
            exponents = block @ scaled
            exponents += far
            exponents -= self.gamma * (block**2).sum(axis=1, keepdims=True)
            sums.append(np.exp(exponents, out=exponents) @ self.weights)
        # The last digits depend on a row's place in its block, and equal sentences must tie.
        return np.asarray((np.concatenate(sums) + self.intercept).round(10))


def _logarithms(features: Mapping[str, Floats], names: NDArray[np.str_]) -> Floats:
    return np.asarray(np.log1p(np.column_stack(named(features, names))))
