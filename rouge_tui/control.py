"""How long work tells its caller where it is, and learns that it should stop."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from rouge_tui.errors import RougeTuiError


@dataclass(frozen=True)
class Progress:
    """A stage, with a count of steps or, for a search, the best value so far and its bound."""

    stage: str
    done: int = 0
    total: int | None = None
    best: float | None = None
    bound: float | None = None


class Cancelled(RougeTuiError):
    """Work was stopped before it had anything to show."""


@dataclass(frozen=True)
class Control:
    """Handed down to all long work. The default one listens to nothing and never stops."""

    on_progress: Callable[[Progress], None] | None = None
    cancelled: Callable[[], bool] | None = None
    """Polled often: pass the `is_set` of a `threading.Event`."""
    deadline: float | None = None
    """A reading of `time.monotonic`, after which a search keeps the best that it has."""

    def report(self, progress: Progress) -> None:
        if self.on_progress:
            self.on_progress(progress)

    def within(self, seconds: float | None) -> Control:
        return self if seconds is None else replace(self, deadline=time.monotonic() + seconds)

    def should_stop(self) -> bool:
        """For work that has a result so far."""
        late = self.deadline is not None and time.monotonic() >= self.deadline
        return late or bool(self.cancelled and self.cancelled())

    def check(self) -> None:
        """For work that has nothing to show until it ends."""
        if self.cancelled and self.cancelled():
            raise Cancelled("cancelled")


UNWATCHED = Control()
