"""Section 2.2: a bigram's weight from its binned features, learned by an averaged perceptron."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from rouge_tui.arrays import Counts, Flags, Floats
from rouge_tui.scoring.li.features import ConceptFeatures
from rouge_tui.scoring.stored import Stored, named

BINS = 10
RATE = 0.1


@dataclass(frozen=True, eq=False)
class Perceptron(Stored):
    names: NDArray[np.str_]
    low: Floats
    high: Floats
    """Each feature's range in training, cut in ten equal bins. Discrete values get one each."""
    theta: Floats
    """A weight for each bin of each feature."""

    @classmethod
    def untrained(cls, topics: Sequence[ConceptFeatures], names: Sequence[str]) -> Perceptron:
        seen = [np.concatenate([topic.values[name] for topic in topics]) for name in names]
        low, high = np.array([(values.min(), values.max()) for values in seen]).T
        return cls(np.array(names), low, high, np.zeros(BINS * len(names)))

    def indicators(self, features: ConceptFeatures) -> Counts:
        """f(b), as bigram by bin. A concept has every bin that one of its sentences falls in."""
        values = np.array(named(features.values, self.names)).T
        widths = np.where(self.high > self.low, self.high - self.low, np.inf) / BINS
        bins = ((values - self.low) / widths).clip(0, BINS - 1).astype(np.intp)
        bins += BINS * np.arange(len(self.names))
        bigrams = np.repeat(features.bigrams, len(self.names))
        return Counts.tally(bigrams, bins.ravel(), (features.bigram_count, len(self.theta)))

    def weights(self, features: ConceptFeatures) -> Floats:
        """Equation 2's θ · f(b) for each bigram; 0 for one that is no concept."""
        return _times(self.indicators(features), self.theta)

    def trained(
        self,
        topics: Sequence[ConceptFeatures],
        in_references: Sequence[Flags],
        decode: Callable[[int, Floats], Flags],
        order: Sequence[int],
    ) -> Perceptron:
        """One step for each topic in `order`. `decode` gives the bigrams of its best summary."""
        indicators = [self.indicators(topic) for topic in topics]
        theta, total = self.theta.copy(), np.zeros(len(self.theta))
        for index in order:
            own = indicators[index]
            errors = in_references[index].astype(float) - decode(index, _times(own, theta))
            theta += RATE * own.column_sums(errors[own.rows])
            total += theta
        return replace(self, theta=total / len(order))


def _times(indicators: Counts, theta: Floats) -> Floats:
    return indicators.row_sums(theta[indicators.columns])
