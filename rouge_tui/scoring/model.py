"""Model files: named arrays of numbers in a zip archive, with no code in them."""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rouge_tui.corpus.topic import Document, Topic
from rouge_tui.errors import InputError
from rouge_tui.files import write_atomically

FORMAT_VERSION = 1
SHIPPED = Path(__file__).parent.parent / "models"
_MOST_BYTES = 200_000_000


@dataclass(frozen=True, eq=False)
class Model:
    method: str
    arrays: Mapping[str, NDArray[Any]]
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Whatever else the method must remember, as JSON values."""
    articles: frozenset[int] = frozenset()
    """The fingerprints of the articles that it trained on."""

    @classmethod
    def load(cls, path: Path | str) -> Model:
        try:
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > _MOST_BYTES:
                    raise InputError.at(path, "too large to be a model file")
                header = json.loads(archive.read("model.json"))
                if header["format"] != FORMAT_VERSION:
                    cause = f"model format {header['format']} needs a newer rouge-tui"
                    raise InputError.at(path, f"{cause}; this one reads format {FORMAT_VERSION}")
                arrays = {
                    name: np.load(io.BytesIO(archive.read(f"{name}.npy")), allow_pickle=False)
                    for name in ["articles", *header["arrays"]]
                }
            articles = frozenset(arrays.pop("articles").tolist())
            return cls(header["method"], arrays, header["settings"], articles)
        except OSError as error:
            raise InputError.at(path, f"cannot read: {error.strerror}") from error
        except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError) as error:
            raise InputError.at(path, "not a rouge-tui model, or a damaged one") from error

    def save(self, path: Path | str) -> None:
        write_atomically(Path(path), self._archive())

    def has_trained_on(self, topic: Topic) -> bool:
        return not self.articles.isdisjoint(fingerprints(topic.documents))

    @cached_property
    def digest(self) -> str:
        """Names the model in a signature."""
        hashed = hashlib.sha256()
        for content in self._members().values():
            hashed.update(content)
        return hashed.hexdigest()[:8]

    def _members(self) -> dict[str, bytes]:
        header = {
            "format": FORMAT_VERSION,
            "method": self.method,
            "settings": self.settings,
            "arrays": list(self.arrays),
        }
        members = {"model.json": json.dumps(header).encode()}
        articles = np.array(sorted(self.articles), np.uint64)
        for name, array in {"articles": articles, **self.arrays}.items():
            content = io.BytesIO()
            np.save(content, array, allow_pickle=False)
            members[f"{name}.npy"] = content.getvalue()
        return members

    def _archive(self) -> bytes:
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            for name, member in self._members().items():
                # A bare ZipInfo has a fixed date, so the same model is the same bytes.
                archive.writestr(zipfile.ZipInfo(name), member, zipfile.ZIP_DEFLATED)
        return content.getvalue()


@cache
def shipped_model(name: str) -> Model:
    return Model.load(SHIPPED / f"{name}.model")


def fingerprints(documents: Iterable[Document]) -> set[int]:
    """A number for each article that spacing, case and punctuation do not change."""
    letters = ("".join(filter(str.isalnum, document.text)).lower() for document in documents)
    return {
        int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest())
        for text in letters
        if text
    }
