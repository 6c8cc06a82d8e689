"""Good summaries without proof: take sentences out, refill greedily, and keep the best try."""

import numpy as np

from rouge_tui.arrays import Flags, Floats
from rouge_tui.selection.dense import DenseProgram
from rouge_tui.selection.incumbent import Incumbent
from rouge_tui.selection.program import SHORTEST

TRIES = 48
MOST_REMOVED = 5
WHIM = 0.5
"""Each try favours each row by up to this share, so that the tries differ."""
GOLDEN_RATIO = (5**0.5 - 1) / 2


def improve(dense: DenseProgram, best: Incumbent, start: Flags, rounds: range) -> None:
    """Each round varies the best summary of the one before, in a way that its number decides."""
    removed = (1 + np.arange(TRIES) % MOST_REMOVED)[:, None]
    for number in rounds:
        luck, taste = _scatter(number, (2, TRIES, len(start)))
        taken = (start & (luck * start.sum() >= removed)).astype(float)
        taken *= dense.bundled(1 - taken) == 0
        values = _refill(dense, taken, 1 + WHIM * taste, best)
        top = values.argmax()
        if values[top] >= best.value:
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
