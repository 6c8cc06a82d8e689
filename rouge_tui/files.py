"""Bytes to text, and text to files that are never left half written."""

import gzip
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from bs4.dammit import EncodingDetector, UnicodeDammit

from rouge_tui.errors import InputError

STDIN = Path("-")
MAX_BYTES = 50_000_000
"""The most that one document, or one line of a corpus, may hold."""

_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)")


def name_of(path: Path) -> str:
    """What a message calls the path."""
    return "standard input" if path == STDIN else str(path)


def decode(data: bytes) -> str:
    return UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""


def printable(text: str) -> str:
    """The text without the characters that a terminal would obey."""
    return _CONTROLS.sub("", _TERMINAL_CODES.sub("", text))


def read_text(path: Path) -> str:
    """The whole of a file, a gzipped file, or standard input for `-`."""
    with _opened(path) as stream:
        data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError.at(name_of(path), f"larger than the limit of {MAX_BYTES // 10**6} MB")
    text = decode(data)
    # A stray NUL is debris in a text; binary formats are full of them.
    if text.startswith("%PDF-") or text.count("\0") > 1 + len(text) // 1000:
        raise InputError.at(
            name_of(path), "not a text file; save it as UTF-8 text, Markdown or HTML"
        )
    return text


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, with their numbers, without holding the whole file."""
    with _opened(path) as stream:
        _, marked = EncodingDetector.strip_byte_order_mark(stream.peek(4)[:4])
        lines: Iterator[str]
        if marked:
            text = io.TextIOWrapper(stream, marked)
            lines = iter(lambda: text.readline(MAX_BYTES + 1), "")
        else:
            lines = map(decode, iter(lambda: stream.readline(MAX_BYTES + 1), b""))
        for number, line in enumerate(lines, 1):
            if len(line) > MAX_BYTES:
                cause = f"the line is longer than the limit of {MAX_BYTES // 10**6} MB"
                raise InputError.at(name_of(path), cause, number)
            if content := line.lstrip("\ufeff").strip():
                yield number, content


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace the file whole, or leave it as it was."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as stream:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            stream.write(content.encode() if isinstance(content, str) else content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as error:
        raise InputError.at(path, f"cannot write: {error.strerror}") from error
    finally:
        if draft.exists():
            draft.unlink()


@contextmanager
def _opened(path: Path) -> Iterator[io.BufferedReader]:
    try:
        if path == STDIN:
            yield io.BufferedReader(io.BytesIO(sys.stdin.buffer.read(MAX_BYTES + 1)))
        else:
            with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as stream:
                yield cast(io.BufferedReader, stream)
    except (OSError, EOFError, zlib.error, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError.at(name_of(path), f"cannot read: {cause}") from error
