"""Maximal marginal relevance (Carbonell and Goldstein 1998)."""

import numpy as np

from rouge_tui.arrays import Floats
from rouge_tui.control import Control
from rouge_tui.scoring.li.features import Update


def marginal_relevance(
    update: Update, scores: Floats, relevance: float, control: Control
) -> tuple[Floats, list[int]]:
    """Each sentence's value when it was taken, or else at the end; and those that were taken.

    Values only fall, so taking the highest of these that fit gives the same summary again.
    """
    lengths, room = update.sources.sentences.lengths, update.sources.topic.words
    merit = relevance * scores / (scores.max() or 1)
    values, free = merit.copy(), np.ones(len(scores), bool)
    chosen: list[int] = []
    while (fits := np.flatnonzero(free & (lengths <= room))).size:
        control.check()
        best = int(fits[values[fits].argmax()])
        chosen.append(best)
        free[best], room = False, room - int(lengths[best])
        likeness = update.vectors.cosines(update.vectors.centroid(np.arange(len(free)) == best))
        np.minimum(values, merit - (1 - relevance) * likeness, out=values, where=free)
    return values, chosen
