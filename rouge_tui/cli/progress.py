"""A progress bar on standard error, for a terminal, once the work has proved to be long."""

import sys
import threading
from contextlib import suppress
from typing import Self

lazy from rich import progress
lazy from rich.console import Console

from rouge_tui.cli.messages import complain
from rouge_tui.control import Control, Progress
from rouge_tui.errors import RougeTuiError
from rouge_tui.pipeline.batch import Failure
from rouge_tui.pipeline.inputs import Inputs

PATIENCE = 1.0
"""Seconds of work before the bar appears. Quick commands never import what draws it."""


class ProgressBar:
    """Counts the topics of `inputs`, or else the steps that `control` hears of.

    The work only sets attributes; a thread of its own draws them.
    """

    def __init__(self, title: str, inputs: Inputs | None = None) -> None:
        self._title, self._inputs = title, inputs
        self._done, self._total, self._detail = 0, 0, ""
        self._ended = threading.Event()
        self._painter = threading.Thread(target=self._paint, daemon=True)
        self.control = Control(self._describe)
        self.failed = False

    def __enter__(self) -> Self:
        if sys.stderr.isatty():
            self._painter.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        if self._painter.is_alive():
            self._painter.join()

    def advance(self) -> None:
        self._done += 1
        self._detail = ""

    def fail(self, failure: Failure) -> None:
        complain(f"error: {failure}")
        self.failed = True
        self.advance()

    def _describe(self, progress: Progress) -> None:
        if self._inputs is None:
            self._done, self._total = progress.done, progress.total or 0
        best, bound = progress.best, progress.bound
        search = "" if best is None or bound is None else f" {best:.4g}, at most {bound:.4g}"
        self._detail = progress.stage + search

    def _count(self, inputs: Inputs) -> None:
        with suppress(RougeTuiError):
            self._total = sum(1 for _ in inputs.sources())

    def _paint(self) -> None:
        if self._ended.wait(PATIENCE):
            return
        if self._inputs and self._inputs.can_be_reread:
            threading.Thread(target=self._count, args=[self._inputs], daemon=True).start()
        with progress.Progress(
            self._title,
            progress.BarColumn(bar_width=24),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            progress.TextColumn("{task.description}", markup=False),
            console=Console(stderr=True, soft_wrap=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=sys.stdout.isatty(),
        ) as display:
            task = display.add_task("", total=None)
            while not self._ended.wait(0.1):
                total, detail = self._total or None, self._detail
                display.update(task, total=total, completed=self._done, description=detail)
                display.refresh()
