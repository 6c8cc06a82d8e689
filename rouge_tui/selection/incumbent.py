"""The state of a proof: the best summary so far, and how much better another could be."""

import numpy as np

from rouge_tui.arrays import Flags
from rouge_tui.control import Control, Progress
from rouge_tui.selection.program import Program

ROUNDING = 1e-9
"""Values closer than this share of the largest profit are equal."""


class Incumbent:
    """Every engine offers it summaries and tightens its bound, and it says what is proven."""

    def __init__(self, program: Program, gap: float, control: Control) -> None:
        self.gap, self.control = gap, control
        self.sentences = program.sentences[:0]
        self.value = program.constant
        self.nodes = 0
        self._rounding = ROUNDING * float(np.abs(program.profits).max(initial=0))
        self._step = _common_step(program, self._rounding)
        # The most that a summary can be worth: of those yet to be examined, and of those given up.
        self._open = np.inf
        self._abandoned = -np.inf

    def offer(self, program: Program, chosen: Flags, value: float) -> None:
        if value > self.value + self._rounding:
            self.sentences, self.value = program.sentences[chosen], value

    def held(self, program: Program) -> Flags:
        """Which of a program's rows are in the best summary."""
        return np.isin(program.sentences, self.sentences, kind="table")

    @property
    def cutoff(self) -> float:
        """What is bounded by this is not worth examining."""
        return self._reach(self.gap)

    def _reach(self, gap: float) -> float:
        return self.value + max(self._least_gain, gap * abs(self.value))

    @property
    def _least_gain(self) -> float:
        return max(self._rounding, self._step * (1 - 1e-4))

    def abandon(self, bound: float) -> None:
        """Give up on summaries that are worth this much at most."""
        self._abandoned = max(self._abandoned, bound)

    def tighten(self, bound: float) -> None:
        """No summary that is yet to be examined is worth more than this."""
        self._open = min(self._open, bound)

    @property
    def finished(self) -> bool:
        return self.is_within(self.gap)

    @property
    def optimal(self) -> bool:
        return max(self._open, self._abandoned) <= self.value + self._least_gain

    @property
    def bound(self) -> float | None:
        bound = self.value if self.optimal else max(self._open, self._abandoned)
        return float(bound) if bound < np.inf else None

    def is_within(self, gap: float) -> bool:
        return self._open <= self._reach(gap)

    def should_stop(self) -> bool:
        return self.finished or self.control.should_stop()

    def report(self, stage: str) -> None:
        self.control.report(Progress(stage, self.nodes, best=self.value, bound=self.bound))


def _common_step(program: Program, rounding: float) -> float:
    """A step of which every gain is a multiple, or zero. A bound within one step proves a tie."""
    amounts = np.abs(np.concatenate([[0], program.profits, program.columns.costs]))
    steps = np.diff(np.sort(amounts))
    steps = steps[steps > rounding]
    if not len(steps):
        return 0.0
    multiples = amounts / steps.min()
    return float(steps.min()) if np.abs(multiples - multiples.round()).max() < 1e-8 else 0.0
