"""Files with a topic a line: JSON Lines, and the rows of Multi-News."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, repeat
from pathlib import Path

from rouge_tui.corpus.documents import suffix_of
from rouge_tui.corpus.records import (
    MULTI_NEWS_SEPARATOR,
    Record,
    as_record,
    label,
    topic_from_record,
)
from rouge_tui.corpus.source import TopicSource
from rouge_tui.corpus.topic import Topic
from rouge_tui.errors import InputError
from rouge_tui.files import STDIN, name_of, one_line, stream_lines

_JSON_START = re.compile(r'\s*(?:\[\s*$|(?:\[\s*)?\{\s*(?:"|$))')
_NOT_LINES = re.compile(r"\[\s*(?:\{|$)|\{$")


def has_rows(path: Path, first_line: str = "") -> bool:
    """Whether a file has a topic a line, going by its name and its first line of text."""
    return _is_json(path, first_line) or _is_multi_news(path, first_line)


def row_topics(path: Path, lines: Iterable[str]) -> Iterator[TopicSource]:
    """A source for each line. A bad line, or a file that breaks off, gives one that fails."""
    stem = "stdin" if path == STDIN else one_line(path.name).partition(".")[0]
    number, is_json = 0, None
    try:
        for number, (line, summary) in enumerate(zip(lines, _summaries(path), strict=False), 1):
            if not (row := line.strip().removesuffix("\x1a")):
                continue
            id, where = f"{stem}-{number}", f"{name_of(path)}:{number}"
            if is_json is None and (is_json := _is_json(path, row)) and _NOT_LINES.match(row):
                cause = "this is JSON, not JSON Lines; put each topic's object on one line"
                raise InputError.at(where, cause)
            if is_json:
                yield _json_topic(row, id, where)
            else:
                record = {"document": row, "summary": summary.strip()}
                yield TopicSource(id, partial(topic_from_record, record, where))
        if is_json is None:
            raise InputError.at(name_of(path), "no topics")
    except InputError as error:
        yield TopicSource.failing(f"{stem}-{number + 1}", error)


def summaries_file(path: Path) -> Path:
    """Where Multi-News keeps the references: test.tgt beside test.src."""
    return path.parent / path.name.replace(".src", ".tgt")


def _summaries(path: Path) -> Iterator[str]:
    beside = summaries_file(path)
    return chain(stream_lines(beside) if beside != path and beside.is_file() else (), repeat(""))


def _is_json(path: Path, line: str) -> bool:
    return suffix_of(path) in (".jsonl", ".ndjson", ".json") or bool(_JSON_START.match(line))


def _is_multi_news(path: Path, line: str) -> bool:
    return suffix_of(path) == ".src" or (MULTI_NEWS_SEPARATOR in line and bool(line.strip("| \n")))


def _json_topic(row: str, id: str, where: str) -> TopicSource:
    try:
        record = _parse(row, where)
        id = label(record, "id", where) or id
    except InputError as error:
        return TopicSource.failing(id, error)
    # The line pickles faster than its record, and whatever its depth.
    return TopicSource(id, partial(_read_json, row, where))


def _read_json(row: str, where: str) -> Topic:
    return topic_from_record(_parse(row, where), where)


def _parse(row: str, where: str) -> Record:
    try:
        record = json.loads(row, strict=False)
    except json.JSONDecodeError as error:
        cause = f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
        raise InputError.at(where, cause) from error
    except (RecursionError, ValueError) as error:
        raise InputError.at(where, "JSON nested too deeply, or with too long a number") from error
    return as_record(record, where)
