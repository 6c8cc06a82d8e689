"""Python's own values as topics: texts, records, paths."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, TypeGuard

from rouge_tui.corpus import Document, Topic, TopicSource, find_topics, topic_from_record
from rouge_tui.corpus.records import label
from rouge_tui.errors import UsageError

type PathLike = str | os.PathLike[str]
type Record = Mapping[str, Any]
type Documents = PathLike | Topic | Record | Iterable[PathLike | Document | Record]
"""One topic: texts, paths, a `Topic`, or a record as in JSON Lines."""
type Corpus = PathLike | Topic | Record | Iterable[PathLike | Topic | Record]
"""Any number of topics. Here a string is always a path."""

_LIKE_A_PATH = re.compile(
    r"[\w./\\:~-]{0,200}[\w/]|.{1,200}(?:\.(?:txt|md|html?|jsonl|gz)|/)", re.ASCII
)
"""A mistyped path must fail, and not become its own summary."""


def corpus_sources(
    corpus: Corpus, refs: PathLike | None = None, statements: PathLike | None = None
) -> Iterator[TopicSource]:
    """Paths are made absolute, for workers that stand in another directory."""
    items = [corpus] if isinstance(corpus, str | os.PathLike | Topic | Mapping) else corpus
    find = partial(find_topics, refs=_path(refs), statements=_path(statements))
    if isinstance(items, Sequence) and all(map(_is_path, items)):
        return find([Path(item).absolute() for item in items if _is_path(item)])
    return (
        source
        for number, item in enumerate(items, 1)
        for source in (
            find([Path(item).absolute()]) if _is_path(item) else [_source(item, f"topic-{number}")]
        )
    )


def topic_sources(documents: Documents) -> Iterator[TopicSource]:
    """A string in a list is always text, so that a text from a stranger never opens a file."""
    if isinstance(documents, str):
        is_path = os.path.lexists(documents) or _LIKE_A_PATH.fullmatch(documents)
        documents = Path(documents) if is_path else [documents]
    if isinstance(documents, Topic | Mapping):
        return iter([_source(documents, "topic")])
    if isinstance(documents, bytes) or not isinstance(documents, os.PathLike | Iterable):
        raise UsageError(f"documents are texts or paths, not {type(documents).__name__}")
    items = [documents] if isinstance(documents, os.PathLike) else list(documents)
    paths = [Path(item) for item in items if isinstance(item, os.PathLike)]
    if paths and len(paths) < len(items):
        raise UsageError("give texts or paths, not both")
    if paths:
        return find_topics(paths)
    if items and all(isinstance(item, str) and os.path.isfile(item) for item in items):  # noqa: PTH113
        raise UsageError("strings in a list are texts; to read files, give pathlib.Path objects")
    texts = [asdict(item) if isinstance(item, Document) else item for item in items]
    return iter([_source({"documents": texts}, "topic")])


def _source(item: Any, id: str) -> TopicSource:
    if isinstance(item, Topic):
        return TopicSource(item.id, partial(_itself, item))
    if isinstance(item, Mapping) and isinstance(item.get("id"), str | int):
        id = label(item, "id", id) or id
    return TopicSource(id, partial(topic_from_record, item, id))


def _itself(topic: Topic) -> Topic:
    return topic


def _is_path(item: object) -> TypeGuard[PathLike]:
    return isinstance(item, str | os.PathLike)


def _path(given: PathLike | None) -> Path | None:
    return None if given is None else Path(given).absolute()
