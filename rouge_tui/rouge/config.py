"""The XML configuration of ROUGE-1.5.5, and the SPL and SEE files that it names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from os import PathLike
from os.path import isdir
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

lazy from lxml import etree  # Unlike the standard parser, it knows each element's line.

from rouge_tui.errors import InputError
from rouge_tui.files import name_of, read_text
from rouge_tui.rouge.scorer import Pair

_SEE_SENTENCE = re.compile(r"""<a href=["']?#\d+["']? id=["']?\d+["']?>([^<\n]*)""", re.IGNORECASE)


class Peer(NamedTuple):
    """One system's summary in one EVAL element."""

    eval_id: str
    system: str
    summary: Path
    references: tuple[Path, ...]
    format: str


@dataclass(frozen=True)
class Config:
    peers: list[Peer]
    moved_roots: dict[str, Path]
    """Roots that were not where the file says, and the folders beside it that stand in."""

    def pairs(self) -> Iterator[Pair]:
        """The texts of each peer in turn, for `Rouge(ascii=True).score_many`."""
        read = lru_cache(4096)(_read_sentences)
        for peer in self.peers:
            yield read(peer.summary, peer.format), [read(p, peer.format) for p in peer.references]


def read_config(
    path: str | PathLike[str],
    peer_root: str | PathLike[str] | None = None,
    model_root: str | PathLike[str] | None = None,
) -> Config:
    """Read a configuration. The two roots, if given, replace those in the file."""
    reader = _Reader(Path(path), {"PEER-ROOT": peer_root, "MODEL-ROOT": model_root})
    return Config(reader.peers(), reader.moved_roots)


class _Reader:
    def __init__(self, path: Path, given_roots: dict[str, str | PathLike[str] | None]) -> None:
        self.path = path
        self.given_roots = given_roots
        self.moved_roots: dict[str, Path] = {}

    def peers(self) -> list[Peer]:
        peers: dict[tuple[str, str], Peer] = {}
        for evaluation in self._all(self._document(), "EVAL"):
            eval_id = self._attribute(evaluation, "ID")
            kind = self._attribute(self._all(evaluation, "INPUT-FORMAT")[0], "TYPE").upper()
            if kind not in ("SPL", "SEE"):
                raise self._error(evaluation, f"the input format must be SPL or SEE, not {kind}")
            peer_root, model_root = (self._root(evaluation, tag) for tag in self.given_roots)
            references = tuple(model_root / self._text(m) for m in self._all(evaluation, "M"))
            for element in self._all(evaluation, "P"):
                system, summary = self._attribute(element, "ID"), peer_root / self._text(element)
                if (eval_id, system) in peers:
                    raise self._error(element, f"EVAL {eval_id} already has a peer {system}")
                peers[eval_id, system] = Peer(eval_id, system, summary, references, kind)
        return list(peers.values())

    def _document(self) -> Any:
        parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, remove_comments=True)
        try:
            document = etree.fromstring(read_text(self.path).encode(errors="replace"), parser)
        except etree.XMLSyntaxError as error:
            cause = f"not valid XML: {' '.join(error.msg.rsplit(', line', 1)[0].split())}"
            raise InputError.at(name_of(self.path), cause, error.lineno) from error
        for element in document.iter(etree.Element):
            element.tag = element.tag.rpartition("}")[2].upper()
        return document

    def _root(self, evaluation: Any, tag: str) -> Path:
        if given := self.given_roots[tag]:
            return Path(given)
        element = self._all(evaluation, tag)[0]
        written = self._text(element)
        if isdir(written):  # noqa: PTH112 (Path.is_dir raises for a folder that is not ours.)
            return Path(written)
        # Windows paths take both kinds of slash, so this splits a root from any machine.
        root = PureWindowsPath(written)
        for skipped in range(bool(root.anchor), len(root.parts)):
            folder = self.path.parent.joinpath(*root.parts[skipped:])
            if isdir(folder):  # noqa: PTH112
                if skipped:
                    self.moved_roots[written] = folder
                return folder
        raise self._error(element, f"no folder {written}; say where it is with --{tag.lower()}")

    def _all(self, parent: Any, tag: str) -> list[Any]:
        if elements := list(parent.iter(tag)):
            return elements
        raise self._error(parent, f"<{parent.tag}> has no <{tag}>")

    def _attribute(self, element: Any, name: str) -> str:
        if value := {key.upper(): value.strip() for key, value in element.items()}.get(name):
            return str(value)
        raise self._error(element, f"<{element.tag}> has no {name}")

    def _text(self, element: Any) -> str:
        if text := (element.text or "").strip():
            return str(text)
        raise self._error(element, f"<{element.tag}> is empty")

    def _error(self, element: Any, cause: str) -> InputError:
        return InputError.at(name_of(self.path), cause, element.sourceline)


def _read_sentences(path: Path, kind: str) -> list[str]:
    text = read_text(path)
    # A byte limit counts the file's own bytes, so an 8-bit encoding must not become UTF-8.
    if not text.isascii() and b"\0" not in (data := path.read_bytes()):
        text = data.decode(errors="surrogateescape")
    if kind == "SPL":
        return text.split("\n")
    sentences = _SEE_SENTENCE.findall(text)
    if not sentences and text.strip() and "<html" not in text.lower():
        raise InputError.at(path, 'not in SEE format; for a sentence a line, use TYPE="SPL"')
    return sentences
