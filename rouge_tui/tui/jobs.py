"""Work off the UI thread, with progress, a stop, and no late results."""

import asyncio
import math
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar

from textual.app import App

from rouge_tui.control import Cancelled, Control, Progress
from rouge_tui.errors import RougeTuiError
from rouge_tui.files import one_line

_TICK_SECONDS = 0.125
_GRACE_SECONDS = 0.1
_ANSWER_SECONDS = 0.05


class _Attempt(threading.Event):
    """Set when the work should stop."""

    key_pressed: ClassVar[float] = 0

    def __init__(self, stage: str) -> None:
        super().__init__()
        self.progress = Progress(stage)
        self.started = time.monotonic()
        self.patience = math.inf
        """The time after which stopped work is no longer waited for."""

    @property
    def given_up(self) -> bool:
        return self.progress.best is None and time.monotonic() > self.patience

    def hear(self, progress: Progress) -> None:
        self.progress = progress

    def cancelled(self) -> bool:
        """Work polls this, so here it can stand back while a key is being answered."""
        answered = self.key_pressed + _ANSWER_SECONDS if self.key_pressed > self.started else 0
        return self.wait(max(answered - time.monotonic(), 0))


def make_way() -> None:
    """Have all running work leave the interpreter to the UI thread for a moment."""
    _Attempt.key_pressed = time.monotonic()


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

    @property
    def stopping(self) -> bool:
        return bool(self._attempt and self._attempt.is_set())

    def start[T](
        self,
        stage: str,
        work: Callable[[Control], T],
        done: Callable[[T], None],
        failed: Callable[[str], None],
    ) -> None:
        """`done` and `failed` are called on the UI thread, and `changed` after either."""
        self.drop()
        self._attempt = attempt = _Attempt(stage)
        watch: Callable[[], Any] = partial(self._watch, attempt, work, done, failed)
        # Without a description, Textual makes one from the repr of the whole topic.
        self._app.run_worker(watch, stage, description=stage)

    def stop(self) -> None:
        """A search gets to hand in its best so far. Other work is left behind after a moment."""
        if self._attempt and not self._attempt.is_set():
            self._attempt.set()
            self._attempt.patience = time.monotonic() + _GRACE_SECONDS
            self._changed()

    def drop(self) -> None:
        if self._attempt:
            self._attempt.set()
        self._attempt = None

    async def _watch[T](
        self,
        attempt: _Attempt,
        work: Callable[[Control], T],
        done: Callable[[T], None],
        failed: Callable[[str], None],
    ) -> None:
        result = _in_thread(partial(work, Control(attempt.hear, attempt.cancelled)))
        try:
            # Polling batches the progress reports, however many there are.
            while not (await asyncio.wait([result], timeout=_TICK_SECONDS))[0]:
                if self._attempt is not attempt or attempt.given_up:
                    break
                self._changed()
        finally:
            attempt.set()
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


def _in_thread[T](work: Callable[[], T]) -> asyncio.Future[T]:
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
