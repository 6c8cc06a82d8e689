"""Topics that are made of files."""

import os
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from rouge_tui.corpus.documents import DocumentReader, read_summary
from rouge_tui.corpus.listing import files_under, folder_name, is_notice, listing
from rouge_tui.corpus.records import Settings, settings
from rouge_tui.corpus.topic import Document, Topic
from rouge_tui.errors import InputError
from rouge_tui.files import name_of, read_text

SETTINGS_FILE = "topic.toml"


def is_topic_folder(folder: Path) -> bool:
    # Path.exists would raise for a folder that may not be entered; loading reports that.
    return any(os.path.exists(folder / part) for part in ("docs", SETTINGS_FILE))  # noqa: PTH110


def read_folder(folder: Path) -> Topic:
    """A topic whose documents are in docs/ or, if there is none, in the folder itself."""
    files, folders = listing(folder)
    parts = {inner.name.lower(): inner for inner in folders}
    docs, refs, earlier = (parts.pop(name, None) for name in ("docs", "refs", "background"))
    loose = [path for path in files if path.name != SETTINGS_FILE and not is_notice(path)]
    reader = DocumentReader()
    found = reader.read_found(files_under(docs) if docs else loose)
    documents = reader.require(found, name_of(docs or folder))
    background = reader.read_found(files_under(earlier) if earlier else [])
    reader.warnings += [
        f"{name_of(path)}: not read; a topic has docs, refs, background and {SETTINGS_FILE}"
        for path in [*parts.values(), *(loose if docs else [])]
    ]
    chosen = _read_settings(folder / SETTINGS_FILE, reader.warnings)
    topic = Topic(
        folder_name(folder),
        documents,
        background=tuple(background),
        warnings=tuple(reader.warnings),
        **chosen,
    )
    return with_references(topic, files_under(refs) if refs else [])


def read_named(paths: Sequence[Path], piped: Mapping[Path, str]) -> Topic:
    """Files that the user named one by one, so that each must be readable."""
    reader = DocumentReader()
    found: list[Document] = []
    for path in paths:
        found += reader.read_file(path, piped.get(path))
    return Topic("", reader.require(found, "the input"), warnings=tuple(reader.warnings))


def with_references(topic: Topic, paths: Sequence[Path]) -> Topic:
    """A reference that cannot be read fails the topic, since its scores would be wrong."""
    texts = {path: read_summary(path) for path in paths}
    empty = [
        f"{name_of(path)}: the reference is empty" for path in paths if not texts[path].strip()
    ]
    references = tuple(text for text in texts.values() if text.strip())
    return replace(topic, references=references, warnings=(*topic.warnings, *empty))


def _read_settings(path: Path, warnings: list[str]) -> Settings:
    where = name_of(path)
    try:
        table = tomllib.loads("\n".join(read_text(path).splitlines())) if path.exists() else {}
    except (ValueError, RecursionError) as error:
        raise InputError.at(where, f"not valid TOML: {error}") from error
    warnings += [
        f"{where}: unknown key {key!r}; the keys are title, query and words"
        for key in table
        if key not in Settings.__annotations__
    ]
    return settings(table, where)
