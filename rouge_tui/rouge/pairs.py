"""JSON Lines of summaries with their references."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rouge_tui.errors import InputError
from rouge_tui.files import name_of, read_lines
from rouge_tui.rouge.scorer import Pair

_FORM = '{"summary": TEXT, "references": [TEXT, ...]}'


class PairLine(NamedTuple):
    number: int
    id: str | int | None
    pair: Pair


def read_pairs(path: Path) -> Iterator[PairLine]:
    """Each line's pair, without holding the whole file."""
    number = 0
    for number, line in read_lines(path):
        try:
            yield _parse(number, line)
        except json.JSONDecodeError as error:
            cause = f"not valid JSON at column {error.colno}: {error.msg}; each line is {_FORM}"
            raise InputError.at(name_of(path), cause, number) from error
        except RecursionError as error:
            raise InputError.at(name_of(path), "the JSON is nested too deeply", number) from error
        except ValueError as error:
            raise InputError.at(name_of(path), error, number) from error
    if not number:
        raise InputError.at(name_of(path), f"no pairs; each line is {_FORM}")


def _parse(number: int, line: str) -> PairLine:
    record = json.loads(line)
    for key in "summary", "references":
        if not isinstance(record, dict) or key not in record:
            raise ValueError(f'no "{key}"; each line is {_FORM}')
    summary, references, label = record["summary"], record["references"], record.get("id")
    if isinstance(references, str):
        references = [references]
    if not _is_text(summary):
        raise ValueError('"summary" must be a string or a list of sentences')
    if not (isinstance(references, list) and references and all(map(_is_text, references))):
        raise ValueError('"references" must list one or more strings or lists of sentences')
    return PairLine(number, label if isinstance(label, str | int) else None, (summary, references))


def _is_text(value: object) -> bool:
    return isinstance(value, str) or (isinstance(value, list) and {*map(type, value)} <= {str})
