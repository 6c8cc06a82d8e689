"""A corpus as far as it has been listed and evaluated."""

import threading
from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from rouge_tui.control import Control, Progress
from rouge_tui.corpus import Topic, TopicSource
from rouge_tui.errors import InputError
from rouge_tui.pipeline.batch import Failure, attempt
from rouge_tui.pipeline.explain.run import Request, recalls


class Outcome(NamedTuple):
    title: str = ""
    words: int = 0
    rouge: Mapping[int, float] = {}
    error: str = ""

    def badness(self, n: int) -> float:
        """Failures sort first, and topics without references last."""
        return -1 if self.error else self.rouge.get(n, 2)


class Survey:
    """Lists only ever grow, so one thread may read them while another works."""

    def __init__(self, sources: Iterable[TopicSource]) -> None:
        self.sources: list[TopicSource] = []
        self.complete = False
        self.outcomes: list[Outcome] = []
        """Those of the first so many sources."""
        self.request: Request | None = None
        """What the outcomes are of."""
        self._unlisted = iter(sources)
        self._listing = threading.Lock()
        self._ranked: tuple[int, list[int]] = (0, [])

    def reaches(self, position: int) -> bool:
        """List as far as this position, and say whether there is a topic there."""
        while len(self.sources) <= position and not self.complete:
            with self._listing:
                try:
                    self.sources.append(next(self._unlisted))
                except StopIteration:
                    self.complete = True
                except InputError as error:
                    self.sources.append(TopicSource.failing("unreadable", error))
        return position < len(self.sources)

    def list_up_to(self, last: int | None, control: Control) -> None:
        for position in count(len(self.sources)):
            control.check()
            if (last is not None and position > last) or not self.reaches(position):
                return

    def find(self, id: str | None, control: Control) -> int:
        """The position of a topic, or of the first one."""
        position = 0
        while self.reaches(position):
            if id in (None, self.sources[position].id):
                return position
            control.check()
            position += 1
        raise InputError("no topics were found" if id is None else f"there is no topic {id!r}")

    def evaluating(self, request: Request) -> None:
        """Forget the outcomes, unless they are of this request."""
        if request != self.request:
            self.request, self.outcomes, self._ranked = request, [], (0, [])

    def evaluate(self, control: Control) -> None:
        """Go on from the first topic that has no outcome."""
        request, outcomes = self.request, self.outcomes
        assert request
        while self.reaches(position := len(outcomes)):
            control.report(Progress("evaluating", position))
            outcome = _outcome(self.sources[position], request, Control(None, control.cancelled))
            # A summary that was cut short must not be ranked.
            control.check()
            outcomes.append(outcome)

    def ranked(self, n: int) -> list[int]:
        """The positions of the evaluated topics, worst first."""
        outcomes = self.outcomes
        if (n, len(outcomes)) != (self._ranked[0], len(self._ranked[1])):
            self._ranked = n, sorted(range(len(outcomes)), key=lambda at: outcomes[at].badness(n))
        return self._ranked[1]

    def position_at(self, rank: int, n: int) -> int:
        """Topics stand worst first as far as they are evaluated, and then in input order."""
        ranked = self.ranked(n)
        return ranked[rank] if rank < len(ranked) else rank

    def rank_of(self, position: int, n: int) -> int:
        ranked = self.ranked(n)
        return ranked.index(position) if position < len(ranked) else position


def _outcome(source: TopicSource, request: Request, control: Control) -> Outcome:
    def measure(topic: Topic) -> Outcome:
        topic = request.budgeted(topic)
        summary = request.summarizer.summarize(topic, control=control)
        return Outcome(topic.title, summary.words, recalls(topic, summary))

    result = attempt(measure, source)
    if isinstance(result, Failure):
        return Outcome(error=result.message.removeprefix(f"{source.id}: "))
    return result
