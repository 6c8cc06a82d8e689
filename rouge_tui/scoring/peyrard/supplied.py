"""Sentence scores from a user's file: a table with a header, or JSON Lines."""

import csv
import json
import math
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from rouge_tui.arrays import Floats
from rouge_tui.errors import InputError
from rouge_tui.files import name_of, one_line, stream_lines
from rouge_tui.text.sources import Sources

_COLUMNS = "score, and either text or both document and position"
_DELIMITERS = "\t;,|"


class Row(NamedTuple):
    line: int
    sentence: tuple[str, int] | str
    """Its document and position, or its text."""
    score: float


def supplied_scores(path: Path, sources: Sources) -> Floats:
    """A score for each sentence of the topic; NaN where the file has none."""
    topic, sentences = sources.topic, sources.sentences
    by_topic = _read(path, path.stat().st_mtime_ns if path.is_file() else None)
    rows = by_topic.get("", []) + by_topic.get(topic.id, [])
    if not rows:
        raise InputError.at(name_of(path), f"no scores for the topic {topic.id!r}")

    def spelled(text: str) -> str:
        return " ".join(sources.tokenizer(text))

    named: dict[tuple[str, int] | str, list[int]] = {}
    for index, text in enumerate(sentences.texts):
        place = topic.documents[sentences.document[index]].id, int(sentences.position[index])
        named.setdefault(place, []).append(index)
        named.setdefault(spelled(text), []).append(index)
    scores = np.full(len(sentences), np.nan)
    for line, sentence, score in rows:
        indices = named.get(spelled(sentence) if isinstance(sentence, str) else sentence)
        if indices is None:
            shown = sentence[:60] if isinstance(sentence, str) else "{}:{}".format(*sentence)
            cause = f"the topic {topic.id!r} has no sentence {shown!r}"
            raise InputError.at(name_of(path), cause, line)
        scores[indices] = np.fmax(scores[indices], score)
    return scores


@lru_cache(maxsize=1)
def _read(path: Path, _modified: int | None) -> dict[str, list[Row]]:
    """The rows of each topic. A batch reads the file once, and the app again when it changes."""
    by_topic: dict[str, list[Row]] = {}
    for line, record in _records(path):
        try:
            row = _row(line, record)
        except ValueError as error:
            raise InputError.at(name_of(path), error, line) from error
        by_topic.setdefault(_text(record, "topic"), []).append(row)
    return by_topic


def _records(path: Path) -> Iterator[tuple[int, Mapping[str, Any]]]:
    lines = stream_lines(path)
    for number, line in enumerate(lines, 1):
        if line.lstrip().startswith("{"):
            return _objects(enumerate(chain([line], lines), number), path)
        for delimiter in _DELIMITERS:
            header = [one_line(name).strip('" ').lower() for name in line.split(delimiter)]
            if "score" in header and ("text" in header or {"document", "position"} <= set(header)):
                return _cells(lines, number, header, delimiter, path)
    raise InputError.at(name_of(path), f"no header line with the columns {_COLUMNS}")


def _cells(
    lines: Iterable[str], above: int, header: list[str], delimiter: str, path: Path
) -> Iterator[tuple[int, Mapping[str, Any]]]:
    # A sentence may open with a quotation mark, which files with tabs rarely escape.
    quote = None if delimiter == "\t" and "text" in header else '"'
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, quotechar=quote)
    try:
        for cells in reader:
            if "".join(cells[len(header) :]).strip():
                raise csv.Error(f"more cells than columns; quote a cell that holds {delimiter!r}")
            if one_line("".join(cells)):
                record = dict(zip(header, cells, strict=False))
                if delimiter != ",":
                    record["score"] = record.get("score", "").replace(",", ".")
                yield above + reader.line_num, record
    except csv.Error as error:
        raise InputError.at(name_of(path), error, above + reader.line_num) from error


def _objects(
    lines: Iterable[tuple[int, str]], path: Path
) -> Iterator[tuple[int, Mapping[str, Any]]]:
    """A line is one sentence, or a topic with its sentences as `summarize` writes it."""
    for number, line in lines:
        try:
            record = json.loads(line) if one_line(line) else {"sentences": []}
            for sentence in record.get("sentences", [record]):
                yield (
                    number,
                    {"topic": record.get("id") if "sentences" in record else ""} | sentence,
                )
        except (ValueError, TypeError, AttributeError, RecursionError) as error:
            cause = f"not a JSON object with {_COLUMNS}"
            raise InputError.at(name_of(path), cause, number) from error


def _row(line: int, record: Mapping[str, Any]) -> Row:
    score, document = _number(record, "score"), _text(record, "document")
    if document and _text(record, "position"):
        position = _number(record, "position")
        if not position.is_integer():
            raise ValueError(f"the position must be a whole number, not {position}")
        return Row(line, (document, int(position)), score)
    if not (text := _text(record, "text")):
        raise ValueError(f"a row needs {_COLUMNS}")
    return Row(line, text, score)


def _text(record: Mapping[str, Any], column: str) -> str:
    return "" if record.get(column) is None else one_line(str(record[column]))


def _number(record: Mapping[str, Any], column: str) -> float:
    text = _text(record, column)
    try:
        number = float(text.replace("−", "-"))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"the {column} must be a plain number, not {text[:40]!r}")
    return number
