"""What the app shows, and every change that a user can make to it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from textual.app import App

from rouge_tui.control import Control
from rouge_tui.corpus import TopicSource
from rouge_tui.pipeline.explain import Distance, Highlights, Mark, Request, Run, Survey
from rouge_tui.pipeline.summarizer import Summarizer
from rouge_tui.tui.jobs import Job

_LISTED_AHEAD = 200
_UNDO_STEPS = 100


class Session:
    """Every result lands here, and the screens follow."""

    def __init__(
        self,
        app: App[Any],
        sources: Iterable[TopicSource],
        summarizer: Summarizer,
        input_arguments: Sequence[str],
    ) -> None:
        self._app = app
        self.listeners: list[Callable[[], None]] = []
        """Not a Textual signal, which swallows errors and cannot be published from a listener."""
        self.input_arguments = input_arguments
        self.first_summarizer = summarizer
        self.survey = Survey(sources)
        self.solving, self.measuring, self.listing, self.evaluating = (
            Job(app, self.notify_changed) for _ in range(4)
        )

        self.position: int | None = None
        """The open topic's place among the survey's sources."""
        self.request = Request(summarizer)
        """What was last asked for. The run catches up with it, or else it goes back."""
        self.run: Run | None = None
        self.error = ""
        """Why the open topic has no summary."""
        self.kept: Run | None = None
        self.distances: dict[int, Distance | str] = {}
        """For n, the run's distance to the upper bound, or why there is none."""
        self._earlier: list[Run] = []
        self._undone: list[Run] = []
        self._left_with: dict[int, Request] = {}
        self._highlights: tuple[Run, int, Highlights] | None = None

        self.n = 2
        self.marks = frozenset(Mark)
        self.sentence: int | None = None
        """The one under the cursor, which goes with the user from view to view."""

    def notify_changed(self) -> None:
        for listener in self.listeners[:]:
            listener()

    def tell(self, message: str, *, bad: bool = False) -> None:
        self._app.notify(message, severity="error" if bad else "information", markup=False)

    @property
    def topic_id(self) -> str:
        return "" if self.position is None else self.survey.sources[self.position].id

    @property
    def highlights(self) -> Highlights:
        assert self.run
        if not self._highlights or self._highlights[:2] != (self.run, self.n):
            self._highlights = self.run, self.n, Highlights(self.run, self.n)
        return self._highlights[2]

    @property
    def baseline(self) -> Run | None:
        """What the run is compared with."""
        return self.kept or (self._earlier[-1] if self._earlier else None)

    def point_at(self, sentence: int) -> None:
        if sentence != self.sentence:
            self.sentence = sentence
            self.notify_changed()

    def switch_rouge(self) -> None:
        self.n = 3 - self.n
        self.measuring.drop()
        self.notify_changed()

    # Topics

    def open_by_id(self, id: str | None) -> None:
        self.solving.start("listing", partial(self.survey.find, id), self.open, self._fail)

    def open(self, position: int) -> None:
        """The method and the budget come along. Each topic has its own pins and bans."""
        if self.position is not None:
            self._left_with[self.position] = self.request
        marked = self._left_with.get(position, self.request.unconstrained())
        self.request = replace(self.request, pinned=marked.pinned, banned=marked.banned)
        self.position, self.kept, self.sentence = position, None, None
        self._earlier, self._undone = [], []
        self._set_run(None)
        self.ask(self.request)
        if not self.listing.progress:
            self.list_topics(position + _LISTED_AHEAD)

    def open_neighbour(self, step: int) -> None:
        survey = self.survey
        rank = 0 if self.position is None else survey.rank_of(self.position, self.n) + step
        if 0 <= rank < len(survey.sources):
            self.open(survey.position_at(rank, self.n))
        else:
            self.tell(f"This is the {'first' if rank < 0 else 'last'} topic.")

    def list_topics(self, last: int | None = None) -> None:
        if not self.survey.complete:
            self._in_background(self.listing, "listing", partial(self.survey.list_up_to, last))

    def evaluate(self) -> None:
        request = self.request.unconstrained()
        if not (self.evaluating.progress and request == self.survey.request):
            self.survey.evaluating(request)
            self._in_background(self.evaluating, "evaluating", self.survey.evaluate)

    def _in_background(self, job: Job, stage: str, work: Callable[[Control], None]) -> None:
        job.start(stage, work, lambda _: None, partial(self.tell, bad=True))
        self.notify_changed()

    # Runs

    def ask(self, request: Request) -> None:
        self.request = request
        if self.run:
            self.solving.start(
                "selecting", partial(self.run.solved, request), self.show, self._fail
            )
        elif self.position is not None:
            source, self.error = self.survey.sources[self.position], ""

            def score(control: Control) -> Run:
                return Run.scored(source.load(), request, control)

            self.solving.start("reading", score, self._browse_and_solve, self._fail)
        self.notify_changed()

    def _browse_and_solve(self, run: Run) -> None:
        """The sentences can be read while the first summary is still being chosen."""
        self._set_run(run)
        self.ask(run.request)

    def show(self, run: Run) -> None:
        """Put a finished run of the open topic on screen, as a step that can be undone."""
        if self.run and self.run.summary:
            self._earlier = [*self._earlier[-_UNDO_STEPS:], self.run]
        self._undone = []
        self._return_to(run)

    def undo(self) -> None:
        if self.solving.progress and self.run and self.run.summary:
            self._return_to(self.run)
        else:
            self._step(self._earlier, self._undone, "Nothing to undo.")

    def redo(self) -> None:
        self._step(self._undone, self._earlier, "Nothing to redo.")

    def _step(self, source: list[Run], target: list[Run], complaint: str) -> None:
        if source and self.run:
            target.append(self.run)
            self._return_to(source.pop())
        else:
            self.tell(complaint)

    def _return_to(self, run: Run) -> None:
        self.solving.drop()
        self.request = run.request
        self._set_run(run)
        self.notify_changed()

    def _set_run(self, run: Run | None) -> None:
        self.measuring.drop()
        self.run, self.error, self.distances = run, "", {}

    def _fail(self, message: str) -> None:
        if self.run and self.run.summary:
            self.request = self.run.request
            self.tell(f"Unchanged: {message}.", bad=True)
        else:
            self.error = message

    def measure(self) -> None:
        """Find the distance to the upper bound, unless that is known or under way."""
        run, n = self.run, self.n
        if run and run.rouge and n not in self.distances and not self.measuring.progress:
            keep = partial(self.distances.__setitem__, n)
            self.measuring.start("upper bound", partial(Distance.of, run, n), keep, keep)

    @property
    def busy(self) -> Job | None:
        """The work that the status line shows and that Escape stops."""
        jobs = self.solving, self.measuring, self.evaluating
        return next((job for job in jobs if job.progress), None)

    def stop(self) -> None:
        if self.busy is self.evaluating:
            self.evaluating.drop()
            self.notify_changed()
        elif self.busy:
            self.busy.stop()
