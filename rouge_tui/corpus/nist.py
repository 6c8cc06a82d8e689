"""NIST's own layout, where documents, model summaries and topic statements lie apart."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from rouge_tui.corpus.documents import DocumentReader
from rouge_tui.corpus.folders import is_topic_folder, with_references
from rouge_tui.corpus.listing import files_under, folder_name, listing
from rouge_tui.corpus.sgml import elements, first
from rouge_tui.corpus.source import TopicSource
from rouge_tui.corpus.topic import DEFAULT_WORDS, Topic
from rouge_tui.errors import InputError
from rouge_tui.files import name_of, read_text

_SEARCH_DEPTH = 5
_FOLDER = re.compile(r"d\d{3,5}[a-z](?:-[a-c])?", re.IGNORECASE)
# A topic's number, the assessor's letter that only some names have, and the set.
_TOPIC = re.compile(r"(d\d{3,5})[a-z]?(-[a-c])?", re.IGNORECASE)
_SUMMARY = re.compile(r"D\d+(?:-[A-C])?\.(?P<kind>[MP])\.(?P<words>\d+)\.\w\.(?P<author>\w+).*")
_STATEMENTS = re.compile(r".*topics.*\.(?:sgml?|xml)(?:\.txt)?", re.IGNORECASE)
_STATEMENT_FIELDS = {"num": "id", "title": "title", "narr": "query", "narrative": "query"}


def topic_key(name: str) -> str:
    """What D1234A-B and D1234-B have in common. Other names are their own keys."""
    found = _TOPIC.fullmatch(name)
    return "".join(found.groups("")).upper() if found else name


def nist_topics(root: Path) -> list[TopicSource]:
    """The document sets at or under the root; none if it is not in NIST's layout."""
    for level in _levels(root):
        if found := [
            f for f in level if _FOLDER.fullmatch(folder_name(f)) and not is_topic_folder(f)
        ]:
            return [source for folder in found for source in _sets(folder)]
    return []


def find_models(root: Path) -> list[Path]:
    return [folder for level in _levels(root) for folder in level if folder.name == "models"]


def find_statements(root: Path) -> list[Path]:
    files = (path for level in islice(_levels(root), 3) for f in level for path in listing(f).files)
    return [path for path in files if _STATEMENTS.fullmatch(path.name)]


class References:
    """A folder of references for many topics: TOPIC.anything, or TOPIC/anything."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.files = files_under(path) if path.is_dir() else [path]
        self._by_topic: defaultdict[str, list[Path]] = defaultdict(list)
        for file in self.files:
            named = _SUMMARY.fullmatch(file.name)
            # Systems have numbers and people have letters; P marks a summary of one document.
            if named and (named["author"].isdigit() or named["kind"] == "P"):
                continue
            for name in {file.name.partition(".")[0], file.stem, file.parent.name}:
                self._by_topic[topic_key(name)].append(file)

    def attach(self, source: TopicSource, *, is_alone: bool = False) -> TopicSource:
        """A lone topic takes all the files, unless their names say whose they are."""
        files = self._by_topic.get(topic_key(source.id), [])
        if not files and is_alone and not any(_SUMMARY.fullmatch(f.name) for f in self.files):
            files = self.files
        if not files:
            return source.warned(f"{name_of(self.path)}: no reference for {source.id}")
        return replace(source, read=partial(_referenced, source.read, files))


class Statements:
    """The titles and narratives of a DUC or TAC topics file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._by_topic = {
            topic_key(first(fields, "id")): (first(fields, "title"), first(fields, "query"))
            for fields in elements(read_text(path), "topic", _STATEMENT_FIELDS)
        }
        if not any(self._by_topic):
            raise InputError.at(name_of(path), "no <topic> statements")

    def attach(self, source: TopicSource) -> TopicSource:
        key = topic_key(source.id)
        statement = self._by_topic.get(key) or self._by_topic.get(key.rpartition("-")[0] or key)
        if not statement:
            return source.warned(f"{name_of(self.path)}: no statement for {source.id}")
        return replace(source, read=partial(_stated, source.read, *statement))


def _levels(root: Path) -> Iterator[list[Path]]:
    level = [root]
    for _ in range(_SEARCH_DEPTH):
        yield level
        parents, level = level, []
        for parent in parents:
            with suppress(InputError):
                level += [] if is_topic_folder(parent) else listing(parent).folders


def _sets(folder: Path) -> Iterator[TopicSource]:
    name = folder_name(folder)
    if "-" not in name:
        sets = [inner for inner in listing(folder).folders if _FOLDER.fullmatch(inner.name)]
        for one in sets:
            yield from _sets(one)
        if not sets:
            yield TopicSource(name, partial(_read_set, folder, []))
        return
    letters = [letter for letter in ("AB" if name[-1].isupper() else "ab") if letter < name[-1]]
    parent = folder.parent if folder.name == name else folder.resolve().parent
    earlier = [parent / (name[:-1] + letter) for letter in letters]
    yield TopicSource(topic_key(name), partial(_read_set, folder, earlier))


def _read_set(folder: Path, earlier: Sequence[Path]) -> Topic:
    reader = DocumentReader()
    documents = reader.require(reader.read_found(files_under(folder)), name_of(folder))
    background = reader.read_found(path for one in earlier for path in files_under(one))
    return Topic("", documents, background=tuple(background), warnings=tuple(reader.warnings))


def _referenced(read: Callable[[], Topic], files: Sequence[Path]) -> Topic:
    topic = read()
    sizes = {
        file: int(named["words"]) for file in files if (named := _SUMMARY.fullmatch(file.name))
    }
    if not sizes:
        return with_references(topic, files)
    # Early DUCs have models of several lengths, which must not be pooled.
    words = DEFAULT_WORDS if DEFAULT_WORDS in sizes.values() else max(sizes.values())
    return with_references(replace(topic, words=words), [f for f in sizes if sizes[f] == words])


def _stated(read: Callable[[], Topic], title: str, narrative: str) -> Topic:
    return replace(read(), title=title, query=narrative or title)
