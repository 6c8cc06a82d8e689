"""From the paths that a user gives to the topics that they hold."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path

from rouge_tui.corpus import nist
from rouge_tui.corpus.documents import DocumentReader
from rouge_tui.corpus.folders import is_topic_folder, read_folder, read_named
from rouge_tui.corpus.listing import check_depth, files_under, folder_name, is_notice, listing
from rouge_tui.corpus.rows import has_rows, row_topics, summaries_file
from rouge_tui.corpus.source import TopicSource
from rouge_tui.corpus.topic import Document
from rouge_tui.errors import InputError
from rouge_tui.files import STDIN, join_lines, name_of, one_line, stream_lines


def find_topics(
    paths: Sequence[Path], *, refs: Path | None = None, statements: Path | None = None
) -> Iterator[TopicSource]:
    """The topics of each path in turn, and last the one topic that single documents make up.

    A path that does not exist raises InputError at once. Any other fault is a topic's own.
    """
    _require([*paths, *filter(None, (refs, statements))])
    sources = _in_paths(paths, find_refs=refs is None, find_statements=statements is None)
    if statements:
        sources = map(nist.Statements(statements).attach, sources)
    if refs:
        sources = _referenced(sources, nist.References(refs))
    return _with_distinct_ids(sources)


def read_documents(paths: Sequence[Path]) -> tuple[tuple[Document, ...], tuple[str, ...]]:
    """The documents of files and folders, and the warnings. Of a topic's folder, its docs."""
    _require(paths)
    reader = DocumentReader()
    found: list[Document] = []
    for path in paths:
        if path.is_dir():
            files = files_under(path / "docs" if (path / "docs").is_dir() else path)
            found += reader.read_found(file for file in files if not is_notice(file))
        else:
            found += reader.read_file(path)
    documents = reader.require(found, ", ".join(map(name_of, paths))) if paths else ()
    return documents, tuple(reader.warnings)


def _require(paths: Iterable[Path]) -> None:
    for path in paths:
        try:
            if path != STDIN:
                path.stat()
        except OSError as error:
            raise InputError.at(name_of(path), f"cannot read: {error.strerror}") from error


def _in_paths(paths: Sequence[Path], **search: bool) -> Iterator[TopicSource]:
    documents: list[Path] = []
    piped: dict[Path, str] = {}
    for path in dict.fromkeys(paths):
        if path != STDIN and path.is_dir():
            yield from _in_folder(path, 0, **search)
            continue
        try:
            with closing(stream_lines(path)) as stream:
                opening = _opening(stream)
                lines = chain(opening, stream)
                if has_rows(path, "".join(opening)):
                    yield from row_topics(path, lines)
                    continue
                if path == STDIN or not path.is_file():
                    piped[path] = join_lines(lines, path)
        except InputError as error:
            yield TopicSource.failing(_documents_id([path]), error)
        else:
            documents.append(path)
    if documents:
        yield TopicSource(_documents_id(documents), partial(read_named, documents, piped))


def _opening(lines: Iterator[str]) -> list[str]:
    """The lines up to the first that is not blank."""
    opening = []
    for line in islice(lines, 1000):
        opening.append(line)
        if line.strip():
            break
    return opening


def _documents_id(paths: Sequence[Path]) -> str:
    if len(paths) > 1:
        return "documents"
    return "stdin" if paths[0] == STDIN else one_line(paths[0].stem) or "documents"


def _in_folder(folder: Path, depth: int, **search: bool) -> Iterator[TopicSource]:
    as_topic = TopicSource(folder_name(folder), partial(read_folder, folder))
    if is_topic_folder(folder):
        yield as_topic
        return
    try:
        check_depth(folder, depth)
        files, folders = listing(folder)
        corpora = [path for path in files if has_rows(path)]
        known = {*corpora, *map(summaries_file, corpora)}
        loose = [path for path in files if path not in known and not is_notice(path)]
        has_topics = any(map(is_topic_folder, folders))
        if not has_topics and (sets := nist.nist_topics(folder)):
            yield from _completed(sets, folder, **search)
        elif has_topics or (not loose and (folders or corpora)):
            sources = (one for inner in folders for one in _in_folder(inner, depth + 1, **search))
            unread = tuple(f"{name_of(path)}: not read; it is in no topic" for path in loose)
            yield from (first.warned(*unread) for first in islice(sources, 1))
            yield from sources
            for path in corpora:
                yield from row_topics(path, stream_lines(path))
        else:
            yield as_topic
    except InputError as error:
        yield TopicSource.failing(as_topic.id, error)


def _completed(
    sets: list[TopicSource], root: Path, *, find_refs: bool, find_statements: bool
) -> list[TopicSource]:
    """NIST's document sets with the references and statements that lie under the same root."""
    for wanted, find, index, option in (
        (find_refs, nist.find_models, nist.References, "--refs"),
        (find_statements, nist.find_statements, nist.Statements, "--topics"),
    ):
        found = find(root) if wanted else []
        if len(found) == 1:
            sets = list(map(index(found[0]).attach, sets))
        elif found:
            choice = f"choose one of {', '.join(map(name_of, found))} with {option}"
            sets = [source.warned(choice) for source in sets]
    return sets


def _referenced(sources: Iterator[TopicSource], refs: nist.References) -> Iterator[TopicSource]:
    opening = list(islice(sources, 2))
    for source in chain(opening, sources):
        yield refs.attach(source, is_alone=len(opening) == 1)


def _with_distinct_ids(sources: Iterator[TopicSource]) -> Iterator[TopicSource]:
    # A nameless database spills to disk, where a set of a million ids would fill the memory.
    with closing(sqlite3.connect("", check_same_thread=False)) as seen:
        seen.execute("CREATE TABLE ids (id TEXT PRIMARY KEY, uses INT DEFAULT 1) WITHOUT ROWID")
        for source in sources:
            id = source.id
            while not seen.execute("INSERT OR IGNORE INTO ids (id) VALUES (?)", [id]).rowcount:
                seen.execute("UPDATE ids SET uses = uses + 1 WHERE id = ?", [source.id])
                [uses] = seen.execute("SELECT uses FROM ids WHERE id = ?", [source.id]).fetchone()
                id = f"{source.id}~{uses}"
            if id == source.id:
                yield source
            else:
                yield replace(source, id=id).warned(f"{source.id} is taken; this topic is {id}")
