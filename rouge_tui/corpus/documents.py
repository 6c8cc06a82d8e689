"""A text or a file to documents, whatever its format."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from rouge_tui.corpus.dates import find_date
from rouge_tui.corpus.plain import read_plain
from rouge_tui.corpus.sgml import is_sgml, read_sgml
from rouge_tui.corpus.topic import Document
from rouge_tui.errors import InputError
from rouge_tui.files import STDIN, name_of, one_line, printable, read_text
lazy from rouge_tui.corpus.markdown import read_markdown
lazy from rouge_tui.corpus.webpage import read_web_archive, read_webpage

_WEBPAGE_START = re.compile(
    r"\s*(?:<\?xml[^<>]*>\s*)?(?:<!--[^<>]*-->\s*)*"
    r"<(?:!doctype html|html|head|body|article|div|p|h1)[\s>]",
    re.IGNORECASE,
)
_INVISIBLE = re.compile("[\xad\u200b\u2060]")
_SUMMARY_WRAPPER = re.compile(r"<SUM(?:\s[^<>]*)?>|</SUM>", re.IGNORECASE)
_ARCHIVE_SUFFIXES = {".mhtml", ".mht"}
_DATA_SUFFIXES = {".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".toml"}


def suffix_of(path: Path) -> str:
    """The suffix that tells the format, looking through `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def parse_documents(
    text: str, id: str, where: str, *, suffix: str = "", title: str = ""
) -> list[Document]:
    """The documents in a text. Only SGML holds more than one."""
    text = _tidy(text)
    try:
        documents = _read_markup(text, id, suffix)
    except InputError as error:
        raise InputError.at(where, error) from error
    if documents is None:
        return [read_plain(text, id, title)]
    if "&" not in text and suffix not in _ARCHIVE_SUFFIXES:
        return documents
    # Entities and an archive's encoding can spell what has just been tidied away.
    return [replace(one, text=_tidy(one.text), title=one_line(one.title)) for one in documents]


def _read_markup(text: str, id: str, suffix: str) -> list[Document] | None:
    if is_sgml(text):
        return read_sgml(text, id) or [Document(id, "")]
    # These readers are imported late, so that other input does not wait for their libraries.
    if suffix in (".md", ".markdown"):
        return [read_markdown(text, id)]
    if suffix in _ARCHIVE_SUFFIXES:
        return [read_web_archive(text, id)]
    if _WEBPAGE_START.match(text) or (suffix in (".html", ".htm", ".xhtml") and "<" in text):
        return [read_webpage(text, id)]
    return None


class DocumentReader:
    """Reads the documents of one topic, and keeps a warning for each that it leaves out."""

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self._ids: Counter[str] = Counter()

    def keep(self, documents: list[Document], where: str) -> list[Document]:
        """Those that hold any text, each under an id of its own."""
        kept = []
        for document in documents:
            if not document.text:
                which = f"{document.id} has " if len(documents) > 1 else ""
                self.warnings.append(f"{where}: {which}no text to summarize")
                continue
            id = document.id
            while self._ids[id]:
                self._ids[document.id] += 1
                id = f"{document.id}~{self._ids[document.id]}"
            self._ids[id] = 1
            kept.append(replace(document, id=id))
        return kept

    def read_file(self, path: Path, text: str | None = None) -> list[Document]:
        """`text` is the content of a pipe, which cannot be read a second time."""
        if suffix_of(path) in _DATA_SUFFIXES:
            cause = "holds data; a document is plain text, Markdown, HTML or SGML"
            raise InputError.at(name_of(path), cause)
        name = "stdin" if path == STDIN else one_line(path.name)
        content = read_text(path) if text is None else text
        documents = parse_documents(content, name, name_of(path), suffix=suffix_of(path))
        dated = [one if one.date else replace(one, date=find_date(name)) for one in documents]
        return self.keep(dated, name_of(path))

    def read_found(self, paths: Iterable[Path]) -> list[Document]:
        """Files that were found in a folder, where one that cannot be read is no failure."""
        documents = []
        for path in paths:
            try:
                # Opening a pipe would wait for a writer.
                if path.is_fifo():
                    raise InputError.at(name_of(path), "not a regular file")
                documents += self.read_file(path)
            except InputError as error:
                self.warnings.append(str(error))
        return documents

    def require(self, documents: list[Document], where: str) -> tuple[Document, ...]:
        if documents:
            return tuple(documents)
        if not self.warnings:
            raise InputError.at(where, "no documents")
        others = len(self.warnings) - 1
        more = f" (and {others} more; {where} has no usable document)" if others else ""
        raise InputError(self.warnings[0] + more)


def clean_summary(text: str) -> str:
    """Every word stays, and stays apart from the next, so that ROUGE is not changed."""
    return printable(_SUMMARY_WRAPPER.sub("", _unix_newlines(text)), " ").strip("\n")


def read_summary(path: Path) -> str:
    """A reference summary, or a system's."""
    return clean_summary(read_text(path))


def _tidy(text: str) -> str:
    text = printable(_unix_newlines(text))
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text).replace("\xa0", " "))


def _unix_newlines(text: str) -> str:
    return re.sub("\r\r\n|\r\n?|\x85", "\n", text) if "\r" in text or "\x85" in text else text
