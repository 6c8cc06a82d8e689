"""Running a general solver, here or in a process that can be ended at any moment.

The process is a plain subprocess. multiprocessing would need its resource tracker, which cannot
start inside a Textual app.
"""

import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import IO, NamedTuple

from rouge_tui.arrays import Flags
from rouge_tui.errors import RougeTuiError
from rouge_tui.selection.program import Program
lazy from rouge_tui.selection import milp

HIGHS = "HiGHS"
POLL_SECONDS = 0.02


class Job(NamedTuple):
    program: Program
    solver: str
    gap: float
    seconds: float | None


class News(NamedTuple):
    chosen: Flags | None
    bound: float
    nodes: int


def solve_here(job: Job, tell: Callable[[News], None], should_stop: Callable[[], bool]) -> None:
    on_main = threading.current_thread() is threading.main_thread()
    if job.solver != HIGHS or not on_main or not callable(signal.getsignal(signal.SIGINT)):
        return milp.solve(job, tell, should_stop)
    # HiGHS swallows whatever its callbacks raise, so Ctrl-C is held until it has stopped.
    interrupted = threading.Event()
    handler = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        return milp.solve(job, tell, lambda: interrupted.is_set() or should_stop())
    finally:
        signal.signal(signal.SIGINT, handler)
        if interrupted.is_set():
            signal.raise_signal(signal.SIGINT)


def solve_apart(job: Job, tell: Callable[[News], None], should_stop: Callable[[], bool]) -> None:
    inbox: queue.SimpleQueue[News | RougeTuiError | None] = queue.SimpleQueue()
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,
    )

    def converse(requests: IO[bytes], replies: IO[bytes]) -> None:
        try:
            with requests, replies:
                pickle.dump(job, requests)
                requests.flush()
                while (message := pickle.load(replies)) is not None:
                    inbox.put(message)
                inbox.put(None)
        except EOFError, OSError, pickle.UnpicklingError:
            inbox.put(RougeTuiError(f"the solver {job.solver} ended without an answer"))

    threading.Thread(target=converse, args=(process.stdin, process.stdout), daemon=True).start()
    try:
        while not should_stop():
            with contextlib.suppress(queue.Empty):
                message = inbox.get(timeout=POLL_SECONDS)
                if message is None:
                    return
                if isinstance(message, RougeTuiError):
                    raise message
                tell(message)
    finally:
        _end(process.pid)
        process.wait()


def serve() -> None:
    """The worker's side: a job on standard input, news on standard output, and last `None`."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Some solvers print whatever they are told.
    job = pickle.load(sys.stdin.buffer)

    def send(message: News | RougeTuiError | None) -> None:
        pickle.dump(message, replies)
        replies.flush()

    def follow_parent() -> None:
        os.read(0, 1)
        _end(os.getpid())

    threading.Thread(target=follow_parent, daemon=True).start()
    try:
        solve_here(job, send, lambda: False)
    except RougeTuiError as error:
        send(error)
    send(None)


def _end(worker: int) -> None:
    """End a worker, with the solver's own process where it has one."""
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            os.kill(worker, signal.SIGTERM)
        else:
            os.killpg(worker, signal.SIGKILL)
