"""What a selector is asked, and what it answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rouge_tui.arrays import Floats, Ints
from rouge_tui.errors import RougeTuiError
from rouge_tui.selection.objectives import Objective


class Infeasible(RougeTuiError):
    """No summary can hold the pinned sentences."""


@dataclass(frozen=True, eq=False)
class Problem:
    """An objective to maximise over the sets of sentences whose lengths fit the budget."""

    objective: Objective
    lengths: Ints
    budget: int
    pinned: frozenset[int] = frozenset()
    banned: frozenset[int] = frozenset()
    exclusions: tuple[tuple[int, int], ...] = ()
    """Pairs of which a summary holds one at most."""
    requires: Mapping[int, int] = field(default_factory=dict)
    """For a sentence that cannot stand alone, the one that it needs."""
    scores: Floats | None = None
    """What `greedy` ranks by; the gains of the empty set if not given."""


@dataclass(frozen=True)
class Selection:
    chosen: tuple[int, ...]
    """In ascending order."""
    value: float
    bound: float | None
    """No summary is worth more than this. The greedy selectors know no bound."""
    optimal: bool
    engine: str
    nodes: int

    @property
    def gap(self) -> float | None:
        """How far the value is below the bound, as a share of the bound."""
        if self.bound is None:
            return None
        shortfall = self.bound - self.value
        return shortfall / max(abs(self.bound), abs(self.value)) if shortfall > 0 else 0.0
