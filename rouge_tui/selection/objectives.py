"""What a set of sentences is worth."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rouge_tui.arrays import Counts, Floats, Ints


class Terms(NamedTuple):
    """An objective as profits, less each column's weight times its load beyond its limit."""

    profits: Floats
    loads: Counts
    limits: Ints
    weights: Floats


@dataclass(frozen=True, eq=False)
class Coverage:
    """Each column earns its weight for every use up to its cap, and each sentence its bonus."""

    counts: Counts
    weights: Floats
    caps: Ints | None = None
    """One for each column if not given."""
    bonus: Floats | None = None

    def value(self, chosen: Iterable[int]) -> float:
        rows = _distinct(chosen)
        bonus = 0.0 if self.bonus is None else self.bonus[rows].sum()
        return float((self.weights * (self._caps() - self._unearned(rows))).sum() + bonus)

    def gains(self, chosen: Iterable[int]) -> Floats:
        """What adding each sentence would gain: nothing, for one that is already chosen."""
        rows, columns = _distinct(chosen), self.counts.columns
        earned = np.minimum(self.counts.counts, self._unearned(rows)[columns])
        gains = self.counts.row_sums(self.weights[columns] * earned)
        if self.bonus is not None:
            gains += self.bonus
        gains[rows] = 0
        return gains

    def terms(self, rows: Ints) -> Terms:
        """Every use is paid, and those beyond the cap are paid back."""
        taken, caps = self.counts.take(rows), self._caps()
        uses = np.minimum(taken.counts, caps[taken.columns])
        profits = taken.row_sums(self.weights[taken.columns] * uses)
        if self.bonus is not None:
            profits += self.bonus[rows]
        loads = Counts(taken.rows, taken.columns, uses, taken.shape)
        return Terms(profits, loads, caps, self.weights)

    def _caps(self) -> Ints:
        return np.ones(len(self.weights), np.int64) if self.caps is None else self.caps

    def _unearned(self, rows: Ints) -> Floats:
        taken = self.counts.take(rows)
        room: Floats = np.maximum(self._caps() - taken.column_sums(taken.counts), 0)
        return room


@dataclass(frozen=True, eq=False)
class Pairwise:
    """Sentence scores less a penalty for each pair: equation 11 of Peyrard and Eckle-Kohler."""

    scores: Floats
    penalties: Floats
    """Symmetric. The diagonal is ignored, and a negative penalty counts as none."""
    paired: Ints | None = None
    """For a large topic: the sentences that `penalties` covers, ascending. Others pay none."""

    def value(self, chosen: Iterable[int]) -> float:
        rows = _distinct(chosen)
        return float(self.scores[rows].sum() - self._among(self._places(rows)[1]).sum())

    def gains(self, chosen: Iterable[int]) -> Floats:
        """What adding each sentence would gain: nothing, for one that is already chosen."""
        rows = _distinct(chosen)
        gains: Floats = self.scores.astype(float)
        gains[self._paired()] -= np.maximum(self.penalties[self._places(rows)[1]], 0.0).sum(axis=0)
        gains[rows] = 0
        return gains

    def terms(self, rows: Ints) -> Terms:
        """A pair is a column with room for one of its two sentences."""
        inside, places = self._places(rows)
        among = self._among(places)
        penalised = among > 0
        pairs = np.cumsum(penalised).reshape(among.shape) * penalised
        pairs += pairs.T
        holders, partners = np.nonzero(pairs)
        weights = among[penalised]
        shape = (len(rows), len(weights))
        loads = Counts(inside[holders], pairs[holders, partners] - 1, np.ones_like(holders), shape)
        profits = self.scores[rows].astype(float)
        return Terms(profits, loads, np.ones(len(weights), np.int64), weights)

    def _paired(self) -> Ints:
        return np.arange(len(self.scores)) if self.paired is None else self.paired

    def _places(self, rows: Ints) -> tuple[Ints, Ints]:
        """Which of these rows have penalties, and where those are in the matrix."""
        if self.paired is None:
            return np.arange(len(rows)), rows
        inside = np.flatnonzero(np.isin(rows, self.paired))
        return inside, np.searchsorted(self.paired, rows[inside])

    def _among(self, places: Ints) -> Floats:
        among: Floats = np.triu(np.maximum(self.penalties[np.ix_(places, places)], 0.0), 1)
        return among


type Objective = Coverage | Pairwise


def _distinct(chosen: Iterable[int]) -> Ints:
    return np.array(sorted(set(chosen)), dtype=np.intp)
