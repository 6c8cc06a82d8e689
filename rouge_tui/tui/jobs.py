"""Work off the UI thread, with progress, a stop, and no late results."""

import asyncio
import math
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from textual.app import App

from rouge_tui.control import Cancelled, Control, Progress
from rouge_tui.errors import RougeTuiError
from rouge_tui.files import one_line

T = TypeVar("T")

_TICK_SECONDS = 0.125
_GRACE_SECONDS = 0.1


@dataclass
class _Attempt:
    progress: Progress
    cancel: threading.Event = field(default_factory=threading.Event)
    started: float = field(default_factory=time.monotonic)
    patience: float = math.inf
    """The time after which stopped work is no longer waited for."""

    @property
    def given_up(self) -> bool:
        return self.progress.best is None and time.monotonic() > self.patience

    def hear(self, progress: Progress) -> None:
        self.progress = progress


class Job:
    """One kind of work. Starting it again drops the earlier attempt, whose result never lands."""

    def __init__(self, app: App[Any], changed: Callable[[], None]) -> None:
        self._app, self._changed = app, changed
        self._attempt: _Attempt | None = None

    @property
    def progress(self) -> Progress | None:
        """None while idle."""
        return self._attempt.progress if self._attempt else None

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._attempt.started if self._attempt else 0

    def start(
        self,
        stage: str,
        work: Callable[[Control], T],
        done: Callable[[T], None],
        failed: Callable[[str], None],
    ) -> None:
        """`done` and `failed` are called on the UI thread, and `changed` after either."""
        self.drop()
        self._attempt = attempt = _Attempt(Progress(stage))
        watch: Callable[[], Any] = partial(self._watch, attempt, work, done, failed)
        # Without a description, Textual makes one from the repr of the whole topic.
        self._app.run_worker(watch, stage, description=stage)

    def stop(self) -> None:
        """A search gets to hand in its best so far. Other work is left behind after a moment."""
        if self._attempt and not self._attempt.cancel.is_set():
            self._attempt.cancel.set()
            self._attempt.patience = time.monotonic() + _GRACE_SECONDS

    def drop(self) -> None:
        if self._attempt:
            self._attempt.cancel.set()
        self._attempt = None

    async def _watch(
        self,
        attempt: _Attempt,
        work: Callable[[Control], T],
        done: Callable[[T], None],
        failed: Callable[[str], None],
    ) -> None:
        result = _in_thread(partial(work, Control(attempt.hear, attempt.cancel.is_set)))
        try:
            # Polling batches the progress reports, however many there are.
            while not (await asyncio.wait([result], timeout=_TICK_SECONDS))[0]:
                if self._attempt is not attempt or attempt.given_up:
                    break
                self._changed()
        finally:
            attempt.cancel.set()
            result.cancel()
        error = Cancelled() if result.cancelled() else result.exception()
        if self._attempt is attempt:
            self._attempt = None
            if error:
                self._app.log.error("".join(traceback.format_exception(error)))
                failed(_worded(error))
            else:
                done(result.result())
            self._changed()


def _in_thread(work: Callable[[], T]) -> "asyncio.Future[T]":
    """Quitting waits for Textual's thread workers, and it must not wait for a slow file."""
    future: Future[T] = Future()

    def run() -> None:
        # The event loop may be closed by the time that abandoned work ends.
        with suppress(RuntimeError):
            if future.set_running_or_notify_cancel():
                try:
                    result = work()
                except Exception as error:
                    future.set_exception(error)
                else:
                    future.set_result(result)

    threading.Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(future)


def _worded(error: BaseException) -> str:
    if isinstance(error, Cancelled):
        return "stopped before there was anything to show"
    return one_line(
        str(error) if isinstance(error, RougeTuiError) else f"a fault in rouge-tui: {error!r}"
    )
