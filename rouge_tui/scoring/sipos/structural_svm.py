"""A structural SVM, solved by block-coordinate Frank-Wolfe (Lacoste-Julien and others 2013)."""

from collections.abc import Callable, Sequence

import numpy as np

from rouge_tui.arrays import Floats


def large_margin_weights(
    targets: Floats,
    most_violating: Callable[[int, Floats], tuple[Floats, float]],
    order: Sequence[int],
    regularisation: float,
) -> Floats:
    """Weights by which each example's target outscores every other output by that output's loss.

    `targets` holds the targets' features. For an example and weights, `most_violating` gives the
    features and the loss of the output with the highest score plus loss.
    """
    size = len(targets)
    shares, losses = np.zeros(targets.shape), np.zeros(size)
    weights, averaged = np.zeros((2, targets.shape[1]))
    for step, index in enumerate(order):
        features, loss = most_violating(index, weights)
        towards = (targets[index] - features) / (regularisation * size) - shares[index]
        more_loss = loss / size - losses[index]
        gap = more_loss - regularisation * towards @ weights
        stride = np.clip(gap / max(regularisation * towards @ towards, 1e-30), 0, 1)
        shares[index] += stride * towards
        losses[index] += stride * more_loss
        weights = weights + stride * towards
        averaged += 2 / (step + 2) * (weights - averaged)
    return np.asarray(averaged)
