"""The command's standard streams, and the ways in which it can end."""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn, TextIO

from rouge_tui.cli.messages import complain
from rouge_tui.errors import RougeTuiError, UsageError

_SIGNALLED = 128
"""As in the shell, the status after a signal is this and the signal's number."""
_SIGPIPE = 13


def prepare_streams() -> None:
    """Files and pipes get UTF-8 unless told otherwise; what a terminal lacks is escaped."""
    for name in "stdin", "stdout", "stderr":
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        chosen = sys.stdout.isatty() or "PYTHONIOENCODING" in os.environ
        sys.stdout.reconfigure(encoding=None if chosen else "utf-8", errors="backslashreplace")


@contextmanager
def clean_endings() -> Iterator[None]:
    """One line and a status, in place of a traceback. SIGTERM unwinds as Ctrl-C does."""
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(_SIGNALLED + number))
    try:
        yield
        sys.stdout.flush()
    except RougeTuiError as error:
        _end(2 if isinstance(error, UsageError) else 1, f"error: {error}")
    except KeyboardInterrupt:
        _end(_SIGNALLED + signal.SIGINT, "interrupted")
    except BrokenPipeError:
        _end(_SIGNALLED + _SIGPIPE)
    except MemoryError:
        _end(1, "error: out of memory")
    except OSError as error:
        _end(1, f"error: {error.filename or 'cannot write'}: {error.strerror or error}")
    finally:
        signal.signal(signal.SIGTERM, before)


def _end(status: int, message: str = "") -> NoReturn:
    _flush(sys.stdout)
    if message:
        with suppress(OSError):
            complain(message)
    _flush(sys.stderr)
    sys.exit(status)


def _flush(stream: TextIO) -> None:
    try:
        stream.flush()
    except OSError:
        # Or Python would try again at exit, complain, and change the status to 120.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
