"""Lines to paragraphs: which line breaks did the author mean?"""

import re
from itertools import pairwise

_CLOSERS = "\"'’”»)]」』） "
_STOPS = tuple(".!?…。！？।۔؟")
_LIST_ITEM = re.compile(r"(?:[-*•▪◦]|\d{1,2}[.)])\s")
_BROKEN_AT_HYPHEN = re.compile(r"-(?<=\w-) *\n *(?=\w)(?!(?:and|or|to) )")
# Chinese and Japanese have no spaces, and wrap in mid-word.
_CJK = "\u3001-\u30ff\u3400-\u9fff\uff01-\uff9f"
_BROKEN_CJK = re.compile(rf"\n(?:(?<=[{_CJK}]\n)(?=[{_CJK}“”])|(?<=[“”]\n)(?=[{_CJK}]))")
_WRAP_WIDTHS = range(25, 161)
_FULL = 0.8
"""The share of the width from which a line, with the next word added, counts as filled."""


def ends_sentence(line: str) -> bool:
    return line.rstrip(_CLOSERS).endswith(_STOPS)


def unwrap(text: str) -> list[str]:
    """The paragraphs of a text that is hard-wrapped, or has a paragraph or a sentence a line."""
    raw_lines = _single_spaced(text.splitlines())
    lines = list(map(str.strip, raw_lines))
    margin = _margin(lines)
    paragraphs: list[list[str]] = []
    previous, previous_indent = "", 0
    for raw_line, line in zip(raw_lines, lines, strict=True):
        indent = raw_line.find(line[:1])
        if line and previous and _continues(paragraphs[-1], line, indent > previous_indent, margin):
            paragraphs[-1].append(line)
        elif line:
            paragraphs.append([line])
        previous, previous_indent = line, indent
    return [join_wrapped("\n".join(paragraph)) for paragraph in paragraphs]


def join_wrapped(paragraph: str) -> str:
    """One paragraph on one line. A word that was broken at its hyphen is whole again."""
    line = _BROKEN_CJK.sub("", _BROKEN_AT_HYPHEN.sub("-", paragraph)).replace("\n", " ").strip()
    return line if line.isprintable() and "  " not in line else " ".join(line.split())


def _single_spaced(lines: list[str]) -> list[str]:
    """Text copied from a PDF or a mail may have a blank line after each wrapped line."""
    if any(lines[1::2]):
        return lines
    written = [line.strip() for line in lines[::2]]
    resumed = sum(line[:1].islower() for line in written)
    return lines[::2] if resumed > len(written) / 4 and _margin(written) else lines


def _continues(paragraph: list[str], line: str, indented: bool, margin: float | None) -> bool:
    previous = paragraph[-1]
    filled = margin is not None and (len(previous) >= margin or _reach(previous, line) >= margin)
    if previous[-1] == ":" or ends_sentence(previous):
        return filled and not indented and not _LIST_ITEM.match(line)
    if _LIST_ITEM.match(line) and _LIST_ITEM.match(paragraph[0]):
        return False
    if indented and line[0].isupper() and not _LIST_ITEM.match(paragraph[0]):
        return False
    # A writer who uses capitals has not begun a new sentence with a small letter.
    return filled or (line[0].islower() and (margin is not None or paragraph[0][0].isupper()))


def _reach(line: str, following: str) -> int:
    """How long the line would be with one more word."""
    return len(line) + 1 + len(following.partition(" ")[0])


def _margin(lines: list[str]) -> float | None:
    """The length of a filled line, if many lines stop in mid-sentence and most at one width."""
    breaks = list(filter(all, pairwise(lines)))
    unfinished = [pair for pair in breaks if not ends_sentence(pair[0])]
    if not unfinished or len(unfinished) < len(breaks) / 3:
        return None
    # Not the longest line, which may be an address that could not be wrapped.
    lengths = sorted(map(len, filter(None, lines)))
    width = lengths[len(lengths) * 9 // 10]
    margin = _FULL * width
    short = [pair for pair in unfinished if len(pair[0]) < margin and _reach(*pair) < margin]
    # Without full stops, a few lines of a like length are as likely to be a list.
    is_prose = len(unfinished) >= 8 or any(map(ends_sentence, lines))
    is_even = len(short) <= 0.3 * len(unfinished)
    return margin if width in _WRAP_WIDTHS and is_prose and is_even else None
