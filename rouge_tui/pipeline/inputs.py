"""Which topics to work on, and what the user overrides in each."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from rouge_tui.corpus import Topic, TopicSource, find_topics, read_documents
from rouge_tui.corpus.records import settings
from rouge_tui.errors import InputError, UsageError
from rouge_tui.files import STDIN


@dataclass(frozen=True)
class Inputs:
    paths: Sequence[Path]
    words: int | None = None
    query: str | None = None
    background: Sequence[Path] = ()
    refs: Path | None = None
    statements: Path | None = None
    only: Sequence[str] = ()
    """The ids of the topics to keep; all of them if empty."""

    @property
    def files(self) -> list[Path]:
        """Every file and folder that is read."""
        return [*self.paths, *self.background, *filter(None, (self.refs, self.statements))]

    @property
    def can_be_reread(self) -> bool:
        return all(path != STDIN and (path.is_file() or path.is_dir()) for path in self.files)

    def absolute(self) -> Inputs:
        """For workers that stand in another directory."""
        paths = [path if path == STDIN else path.absolute() for path in self.paths]
        return replace(self, paths=paths, refs=self.refs and self.refs.absolute())

    def sources(self) -> Iterator[TopicSource]:
        """A path that does not exist raises at once. The topics are found as they are used."""
        if STDIN in self.paths and STDIN in self.background:
            raise UsageError("the documents and the background cannot both be standard input")
        found = find_topics(self.paths, refs=self.refs, statements=self.statements)
        changes = overrides(self.words, self.query)
        background, warnings = read_documents(self.background)
        if background:
            changes["background"] = background
        return changed(among(found, self.only), changes, warnings)


def overrides(words: int | None, query: str | None) -> dict[str, Any]:
    """Those that are given, checked as a topic's own would be."""
    given = {key: value for key, value in [("words", words), ("query", query)] if value is not None}
    try:
        return {key: value for key, value in settings(given, "").items() if key in given}
    except InputError as error:
        raise UsageError(str(error).removeprefix(": ")) from error


def changed(
    sources: Iterable[TopicSource], changes: Mapping[str, Any], warnings: Sequence[str] = ()
) -> Iterator[TopicSource]:
    """Each topic takes the changes when it is loaded. Only the first carries the warnings."""
    for source in sources:
        yield TopicSource(source.id, partial(_load_changed, source, changes), tuple(warnings))
        warnings = ()


def among(sources: Iterable[TopicSource], ids: Sequence[str]) -> Iterator[TopicSource]:
    """The topics with these ids, in their own order; with no ids, all of them."""
    if not ids:
        yield from sources
        return
    wanted, others = dict.fromkeys(ids), list[str]()
    for source in sources:
        if source.id in wanted:
            del wanted[source.id]
            yield source
            if not wanted:
                return
        elif len(others) < 3:
            others.append(source.id)
    examples = f"; other ids include {', '.join(others)}" if others else ""
    for id in wanted:
        yield TopicSource.failing(id, InputError(f"no topic {id!r}{examples}"))


def digest(topic: Topic) -> str:
    """Changes with anything that could change the topic's summary or its score."""
    content = json.dumps(vars(topic) | {"warnings": ()}, default=vars)
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def score_files(methods: Iterable[object]) -> list[Path]:
    """The files that methods read for themselves, as `scores,file=PATH` does."""
    return [Path(file).expanduser() for one in methods if (file := getattr(one, "file", ""))]


def file_digests(paths: Iterable[Path]) -> list[str]:
    return [hashlib.sha256(path.read_bytes()).hexdigest()[:8] for path in paths if path.is_file()]


def _load_changed(source: TopicSource, changes: Mapping[str, Any]) -> Topic:
    return replace(source.load(), **changes)
