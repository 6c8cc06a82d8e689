"""Where results may be written, and how summaries look there."""

import json
import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rouge_tui.corpus import is_input
from rouge_tui.errors import InputError, UsageError
from rouge_tui.files import STDIN, name_of

type Record = Mapping[str, Any]
"""What `Summary.to_record` gives."""


def as_jsonl(record: Record) -> str:
    return json.dumps(record, default=lambda numpy_scalar: numpy_scalar.item()) + "\n"


def as_text(record: Record) -> str:
    return "".join(sentence["text"] + "\n" for sentence in record["sentences"])


def as_headed_text(record: Record) -> str:
    return f"# {record['id']}\n{as_text(record)}\n"


def is_stream(path: Path) -> bool:
    """`-`, a pipe, a device or an open descriptor, which is written to and never replaced."""
    descriptor = path.parent.as_posix() in ("/dev", "/dev/fd", "/proc/self/fd")
    special = path.exists() and not path.is_dir() and (descriptor or not path.is_file())
    return special or path == STDIN


def check_output(path: Path, inputs: Iterable[Path | None]) -> None:
    """Refuse before the work what would fail, or do harm, after it."""
    with writing(path):
        if is_stream(path):
            return
        if path.is_dir():
            raise InputError.at(name_of(path), "cannot write: it is a folder")
        if is_input(path, inputs) or _is_standard_input(path):
            cause = "is an input, or lies in an input folder; write somewhere else"
            raise UsageError(f"{name_of(path)} {cause}")
        if path.exists():
            path.open("ab").close()
        tempfile.TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Names the file in whatever goes wrong with it. A closed pipe is no fault."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError.at(name_of(path), f"cannot write: {error.strerror}") from error


def _is_standard_input(path: Path) -> bool:
    try:
        return os.path.samestat(os.fstat(0), path.stat())
    except OSError:
        return False
