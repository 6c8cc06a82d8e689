"""Lines to paragraphs: which line breaks did the author mean?"""

import re
from itertools import pairwise

_CLOSERS = "\"'’”»)]」』） "
_STOPS = tuple(".!?…。！？।۔؟")
_LIST_ITEM = re.compile(r"(?:[-*•▪◦]|\d{1,2}[.)]) ")
_WRAP_WIDTHS = range(25, 161)
_FULL = 0.8
"""The share of the width from which a line, with the next word added, counts as filled."""


def ends_sentence(line: str) -> bool:
    return line.rstrip(_CLOSERS).endswith(_STOPS)


def unwrap(text: str) -> list[str]:
    """The paragraphs of a text that is hard-wrapped, or has a paragraph or a sentence a line."""
    raw_lines = text.splitlines()
    lines = [line.strip() for line in raw_lines]
    indents = [len(line) - len(line.lstrip()) for line in raw_lines]
    width = _wrap_width(lines)
    paragraphs: list[list[str]] = []
    for index, line in enumerate(lines):
        if not line:
            continue
        previous = lines[index - 1] if index else ""
        indented = indents[index] > indents[index - 1]
        if previous and _continues(paragraphs[-1], line, indented, width):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return [join_wrapped("\n".join(paragraph)) for paragraph in paragraphs]


def join_wrapped(paragraph: str) -> str:
    """One paragraph on one line. A word that was broken at its hyphen is whole again."""
    if "-" in paragraph:
        paragraph = re.sub(r"-(?<=\w-) *\n *(?=\w)(?!(?:and|or|to) )", "-", paragraph)
    return " ".join(paragraph.split())


def _continues(paragraph: list[str], line: str, indented: bool, width: int | None) -> bool:
    previous = paragraph[-1]
    filled = width is not None and _is_filled(previous, line, width)
    if ends_sentence(previous) or previous.endswith(":"):
        return filled and not indented and not _LIST_ITEM.match(line)
    if _LIST_ITEM.match(line) and _LIST_ITEM.match(paragraph[0]):
        return False
    # A writer who uses capitals has not begun a new sentence with a small letter.
    return filled or (line[0].islower() and (width is not None or paragraph[0][0].isupper()))


def _is_filled(line: str, following: str, width: int) -> bool:
    return len(line) + 1 + len(following.partition(" ")[0]) >= _FULL * width


def _wrap_width(lines: list[str]) -> int | None:
    """The width of a text in which many lines stop in mid-sentence, most at the same margin."""
    breaks = [(line, following) for line, following in pairwise(lines) if line and following]
    unfinished = [pair for pair in breaks if not ends_sentence(pair[0])]
    if not unfinished or len(unfinished) < len(breaks) / 3:
        return None
    # Not the longest line, which may be an address that could not be wrapped.
    lengths = sorted(map(len, filter(None, lines)))
    width = lengths[len(lengths) * 9 // 10]
    filled = sum(_is_filled(*pair, width) for pair in unfinished)
    # Without full stops, lines of a like length are as likely to be a list.
    is_prose = any(map(ends_sentence, lines)) or len(unfinished) >= 8
    return width if width in _WRAP_WIDTHS and is_prose and filled >= 0.7 * len(unfinished) else None
