"""Good summaries without proof: take sentences out, refill greedily, and keep the best try."""

import numpy as np

from rouge_tui.arrays import Flags, Floats
from rouge_tui.selection.dense import DenseProgram
from rouge_tui.selection.incumbent import Incumbent
from rouge_tui.selection.program import SHORTEST

TRIES = 48
MOST_REMOVED = 12
WHIM = 0.5
"""Each try favours each row by up to this share, so that the tries differ."""
ROUNDS_BETWEEN_PURGES = 4
TOLERATED_LOSS = 0.01
"""The next round may start from a summary this much worse than the best, to leave a dead end."""
GOLDEN_RATIO = (5**0.5 - 1) / 2

_SPREAD = np.linspace(0, 1, TRIES)[:, None]
_REMOVED = 1 + np.arange(TRIES)[:, None] % MOST_REMOVED


def improve(
    dense: DenseProgram, best: Incumbent, start: Flags, rates: Floats, rounds: range
) -> None:
    """Each round varies the best try of the one before, in a way that its number decides.

    `rates` are the rows' profits per word in the relaxation, which sees what greed does not. The
    tries range from ignoring them to following them closely.
    """
    marginal = np.sort(rates)[-max(int(start.sum()), 1)]
    favour = np.clip(rates / marginal, 0.01, 1.5) ** (3 * _SPREAD) if marginal > 0 else 1.0
    for number in rounds:
        luck, whim = _scatter(number, (2, TRIES, len(start)))
        stays = start & (luck * start.sum() >= _REMOVED)
        if (number + 1) % ROUNDS_BETWEEN_PURGES == 0 and start.any():
            held = np.sort(rates[start])
            stays &= rates > held[(_SPREAD * (len(held) - 1)).astype(int)]
        taken = (dense.bundled(1.0 - stays) == 0).astype(float)
        values = _refill(dense, taken, favour * (1 + WHIM * whim), best)
        values[(taken == start).all(axis=1)] = -np.inf
        top = values.argmax()
        if values[top] >= best.value - TOLERATED_LOSS * abs(best.value):
            start = taken[top] > 0
            best.offer(dense.program, start, float(values[top]))
        if best.should_stop():
            return


def _refill(dense: DenseProgram, taken: Floats, taste: Floats, best: Incumbent) -> Floats:
    """Add to each summary, in place, while anything gains. Returns their values."""
    tries, shortest = np.arange(len(taken)), dense.lengths.min()
    has_rivals = dense.rivals.any()
    while True:
        standing = dense.standing(taken)
        rooms, absent = standing.rooms[:, None], 1 - taken
        repaid = ((standing.slack <= 0) * dense.columns.costs) @ dense.loads.T
        gains = dense.bundled((standing.profits - repaid) * absent)
        words = dense.lengths * absent
        if has_rivals:
            words += dense.clashes(taken) * (rooms + 1)
        words = dense.bundled(words)
        # A row that leaves no room for another uses up all the room there is.
        used = np.maximum(np.where(words + shortest > rooms, rooms, words), SHORTEST)
        rates = gains * taste * (words <= rooms) / used
        rows = rates.argmax(axis=1)
        growing = rates[tries, rows] > 0
        if not growing.any() or best.control.should_stop():
            clashing = np.vecdot(dense.clashes(taken), taken) > 0
            return np.where(clashing, -np.inf, dense.values(standing))
        np.maximum(taken, dense.bundles[rows] * growing[:, None], out=taken)


def _scatter(seed: int, shape: tuple[int, int, int]) -> Floats:
    """Evenly spread numbers in [0, 1). Importing numpy.random takes longer than a selection."""
    spread = (np.arange(shape[0] * shape[1] * shape[2]) + 1000.0 * seed) ** 2 * GOLDEN_RATIO
    return (spread - np.floor(spread)).reshape(shape)
