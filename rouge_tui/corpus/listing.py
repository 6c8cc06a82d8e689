"""What a folder holds, in an order that is the same on every machine."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from rouge_tui.errors import InputError
from rouge_tui.files import name_of, one_line

MAX_DEPTH = 20

# What file managers, editors and archivers leave behind.
_LITTER = re.compile(
    r"\..*|~\$.*|.*~|#.*#|thumbs\.db|desktop\.ini|__macosx|.*:zone\.identifier", re.IGNORECASE
)
_NOTICE = re.compile(r"(?:readme|licen[cs]e)(?:\.\w+)?", re.IGNORECASE)


class Listing(NamedTuple):
    files: list[Path]
    folders: list[Path]


def listing(folder: Path) -> Listing:
    """Without hidden files, or the folder of images that a browser saves beside a page."""
    try:
        with os.scandir(folder) as entries:
            is_folder = {e.name: e.is_dir() for e in entries if not _LITTER.fullmatch(e.name)}
    except OSError as error:
        raise InputError.at(name_of(folder), f"cannot read: {error.strerror}") from error
    found = Listing([], [])
    for name in sorted(is_folder, key=_natural_order):
        page = name.removesuffix("_files")
        if not is_folder[name]:
            found.files.append(folder / name)
        elif page == name or not (f"{page}.html" in is_folder or f"{page}.htm" in is_folder):
            found.folders.append(folder / name)
    return found


def files_under(folder: Path, depth: int = 0) -> list[Path]:
    """The files of a folder and then of its subfolders."""
    check_depth(folder, depth)
    files, folders = listing(folder)
    return files + [path for inner in folders for path in files_under(inner, depth + 1)]


def check_depth(folder: Path, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise InputError.at(name_of(folder), f"folders nest deeper than the limit of {MAX_DEPTH}")


def is_notice(path: Path) -> bool:
    """A README or a licence, which describes a corpus and is no part of it."""
    return bool(_NOTICE.fullmatch(path.name))


def folder_name(folder: Path) -> str:
    """Its own name, even when it was given as `.`."""
    return one_line(folder.resolve().name if folder.name in ("", "..") else folder.name) or "topic"


def _natural_order(name: str) -> tuple[str, str]:
    """Puts part2 before part10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold()), name
