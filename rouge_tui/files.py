"""Bytes to text, and text to files that are never left half written."""

import gzip
import io
import os
import re
import sys
import zlib
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import cast

lazy from bs4.dammit import EncodingDetector, UnicodeDammit

from rouge_tui.errors import InputError

STDIN = Path("-")
MAX_BYTES = 50_000_000
"""The most that one document, or one line of a corpus, may hold."""

_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)")
_ACCENTED = re.compile("[À-ÿ]")
_GZIP_MARK = b"\x1f\x8b"
_LIMIT = f"the limit of {MAX_BYTES // 10**6} MB"


def name_of(path: Path) -> str:
    """What a message calls the path."""
    return "standard input" if path == STDIN else one_line(str(path))


def decode(data: bytes) -> str:
    """UTF-8, or else what a byte-order mark or a web page declares, or else cp1252."""
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    # Importing Beautiful Soup takes longer than summarizing a topic.
    declared = EncodingDetector.find_declared_encoding(data, is_html=True)
    encodings = [declared or "cp1252", "cp1252", "latin-1"]
    # As in browsers, a page that declares ISO-8859-1 means cp1252.
    dammit = UnicodeDammit(data, user_encodings=encodings, exclude_encodings=["iso-8859-1"])
    return dammit.unicode_markup or ""


def printable(text: str, replacement: str = "") -> str:
    """The text without the characters that a terminal would obey."""
    return _CONTROLS.sub(replacement, _TERMINAL_CODES.sub("", text))


def one_line(text: str) -> str:
    """Printable text with single spaces, fit for an id, a title or a message."""
    return " ".join(printable(text).split())


def read_text(path: Path) -> str:
    """The whole of a file, a gzipped file, or standard input for `-`."""
    with _opened(path) as stream:
        data = stream.read(MAX_BYTES + 1)
    return _checked(decode(data) if len(data) <= MAX_BYTES else None, path)


def join_lines(lines: Iterable[str], path: Path) -> str:
    """What `read_text` would give, for a stream that is already being read by the line."""
    text = io.StringIO()
    fits = all(text.write(line) and text.tell() <= MAX_BYTES for line in lines if line)
    return _checked(text.getvalue() if fits else None, path)


def stream_lines(path: Path) -> Generator[str]:
    """Every line with its ending, without holding the whole file."""
    with _opened(path) as stream:
        marked = _marked_encoding(stream.peek(4)[:4])
        # Latin-1 keeps the bytes as they are, so each line of joined files is decoded by itself.
        text = io.TextIOWrapper(stream, marked or "latin-1")
        try:
            for number, line in enumerate(iter(lambda: text.readline(MAX_BYTES + 1), ""), 1):
                if len(line) > MAX_BYTES:
                    raise InputError.at(name_of(path), f"the line is longer than {_LIMIT}", number)
                yield line.lstrip("\ufeff") if marked else decode(line.encode("latin-1"))
        finally:
            text.detach()


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, stripped and numbered, without holding the whole file."""
    for number, line in enumerate(stream_lines(path), 1):
        if content := line.strip():
            yield number, content


def write_atomically(path: Path, content: str | bytes | Iterable[bytes]) -> None:
    """Replace the file whole, or leave it as it was. A pipe or a device is written to instead."""
    data = content.encode() if isinstance(content, str) else content
    pieces = [data] if isinstance(data, bytes) else data
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(b"".join(pieces))
        else:
            _replace(Path(os.path.realpath(path)), pieces)
    except OSError as error:
        raise InputError.at(name_of(path), f"cannot write: {error.strerror}") from error


def _replace(target: Path, pieces: Iterable[bytes]) -> None:
    # The target's name may already be as long as a name can be.
    draft = target.with_name(f".{target.name[:50]}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as stream:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            stream.writelines(pieces)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _checked(text: str | None, path: Path) -> str:
    if text is None:
        raise InputError.at(name_of(path), f"larger than {_LIMIT}")
    # A stray NUL is debris in a text; binary formats are full of them.
    if text.startswith(("%PDF-", "{\\rtf")) or text.count("\0") > 1 + len(text) // 1000:
        cause = "not a text file; save it as UTF-8 text, Markdown or HTML"
        raise InputError.at(name_of(path), cause)
    # No language has so many accents: this is another alphabet, read as cp1252.
    if len(_ACCENTED.findall(opening := text[:2000])) > 10 + len(opening) // 3:
        raise InputError.at(name_of(path), "in an unknown encoding; save it as UTF-8")
    return text


def _marked_encoding(head: bytes) -> str | None:
    if head.isascii():
        return None
    return EncodingDetector.strip_byte_order_mark(head)[1]


@contextmanager
def _opened(path: Path) -> Iterator[io.BufferedReader]:
    try:
        with ExitStack() as stack:
            if path == STDIN:
                stream = cast(io.BufferedReader, sys.stdin.buffer)
            else:
                stream = stack.enter_context(path.open("rb"))
            # A pipe has no suffix, and a browser may unpack a download without renaming it.
            if stream.peek(2).startswith(_GZIP_MARK):
                yield cast(io.BufferedReader, stack.enter_context(gzip.open(stream)))
            else:
                yield stream
    except (OSError, EOFError, zlib.error, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError.at(name_of(path), f"cannot read: {cause}") from error
