"""A topic as a mapping: a line of JSON Lines, or the Python API's argument."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import TypedDict

from rouge_tui.corpus.dates import find_date
from rouge_tui.corpus.documents import DocumentReader, clean_summary, parse_documents
from rouge_tui.corpus.topic import DEFAULT_WORDS, Document, Topic
from rouge_tui.errors import InputError
from rouge_tui.files import one_line

Record = Mapping[str, object]
MULTI_NEWS_SEPARATOR = "|||||"


class Settings(TypedDict):
    title: str
    query: str
    words: int


def topic_from_record(record: Record, where: str = "topic") -> Topic:
    """The topic of a record. Messages call the record `where`."""
    record = as_record(record, where)
    if "documents" not in record and isinstance(row := record.get("document"), str):
        record = {"references": record.get("summary"), **record, "documents": _multi_news(row)}
    if "documents" not in record:
        raise InputError.at(where, '"documents" is missing')
    reader = DocumentReader()
    documents = reader.require(_documents(record, "documents", reader, where), where)
    background = _documents(record, "background", reader, where)
    references = []
    for number, item in enumerate(_items(record, "references", where), 1):
        if (reference := _reference(item, f"{where}: reference {number}")).strip():
            references.append(reference)
        else:
            reader.warnings.append(f"{where}: reference {number} is empty")
    return Topic(
        label(record, "id", where) or "topic",
        documents,
        tuple(references),
        tuple(background),
        warnings=tuple(reader.warnings),
        **settings(record, where),
    )


def as_record(value: object, where: str) -> Record:
    if not isinstance(value, Mapping):
        raise InputError.at(where, 'expected an object such as {"documents": ["text"]}')
    return value


def settings(record: Record, where: str) -> Settings:
    """The keys that a record shares with topic.toml."""
    words = record.get("words")
    if words is None or words != words:
        words = DEFAULT_WORDS
    # Spreadsheets and data frames write 100 as "100" or 100.0.
    digits = str(words).strip().removesuffix(".0")
    if not (digits.isdecimal() and len(digits) < 10 and int(digits) > 0):
        raise InputError.at(where, f'"words" must be a whole number above 0, not {words!r:.40}')
    title, query = label(record, "title", where), label(record, "query", where)
    return Settings(title=title, query=query, words=int(digits))


def label(record: Record, key: str, where: str) -> str:
    """A short field, on one line. A data frame writes a missing one as null or NaN."""
    value = record.get(key)
    if value is None or value != value:
        return ""
    if isinstance(value, bool) or not isinstance(value, str | int | float | date):
        raise InputError.at(where, f'"{key}" must be text')
    return one_line(str(value))


def _multi_news(row: str) -> list[str]:
    articles = row.replace("NEWLINE_CHAR", "\n").split(MULTI_NEWS_SEPARATOR)
    return [article for article in articles if one_line(article)]


def _items(record: Record, key: str, where: str) -> list[object]:
    value = record.get(key)
    if isinstance(value, list | tuple):
        return list(value)
    if isinstance(value, str | None):
        return [value] if value else []
    raise InputError.at(where, f'"{key}" must be a list')


def _documents(record: Record, key: str, reader: DocumentReader, where: str) -> list[Document]:
    kind = key.removesuffix("s")
    documents = []
    for number, item in enumerate(_items(record, key, where), 1):
        place = f"{where}: {kind} {number}"
        fields = item if isinstance(item, Mapping) else {"text": item}
        if "text" not in fields or not isinstance(text := fields["text"], str | None):
            raise InputError.at(place, 'expected text, or an object with "text"')
        title, written = label(fields, "title", place), label(fields, "date", place)
        day = find_date(written)
        if written and not day:
            reader.warnings.append(f"{place}: the date {written!r:.40} is not YYYY-MM-DD; ignored")
        id = label(fields, "id", place) or f"{kind}-{number}"
        parsed = parse_documents(text or "", id, place, title=title)
        documents += reader.keep(
            [replace(one, title=title or one.title, date=day or one.date) for one in parsed], place
        )
    return documents


def _reference(item: object, where: str) -> str:
    sentences = item if isinstance(item, list | tuple) else [item]
    if not all(isinstance(sentence, str) for sentence in sentences):
        raise InputError.at(where, "expected text, or a list of sentences")
    return clean_summary("\n".join(map(str, sentences)))
