"""Cutting a text's lines to a length, as the -l and -b options of ROUGE-1.5.5 do."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import cast

from rouge_tui.text.tokens import UNSPACED_SCRIPTS

_SPACE = r" \t\n\r\f\v"
# To the script, white space at the start of a line is the end of an empty word.
_INDENT = rf"\A[{_SPACE}]++(?!\Z)"
_WORD = re.compile(rf"{_INDENT}|[^{_SPACE}]+")


def first_words(lines: Iterable[str], limit: int, ascii: bool) -> Iterator[str]:
    """The lines, up to a number of words in all."""
    for line in lines:
        pattern = _WORD if ascii or line.isascii() else _word_or_unspaced_character()
        words = list(islice(pattern.finditer(line), min(limit, len(line))))
        if len(words) == limit:
            yield line[: words[-1].end()]
            return
        yield line
        limit -= len(words)


def first_bytes(lines: Iterable[str], limit: int, running_total: bool = True) -> Iterator[str]:
    """The lines, up to a number of UTF-8 bytes in all.

    For ROUGE-L the script keeps no running total: only a line that reaches the limit by itself
    is cut, and ends the text.
    """
    for line in lines:
        data = line.encode(errors="replace")
        if len(data) >= limit:
            yield data[:limit].decode(errors="ignore")
            return
        yield line
        if running_total:
            limit -= len(data)


@cache
def _word_or_unspaced_character() -> re.Pattern[str]:
    """Counting spaces would never cut Chinese or Thai, so there each token is a word."""
    import regex

    character = rf"[[\p{{L}}\p{{N}}]&&[{UNSPACED_SCRIPTS}]]"
    other = rf"[^{_SPACE}{character}]"
    punctuation = rf"[^{_SPACE}\p{{L}}\p{{N}}]"
    pattern = rf"{_INDENT}|(?:(?<![^{_SPACE}]){punctuation}*+)?{character}{punctuation}*|{other}+"
    return cast(re.Pattern[str], regex.compile(pattern, regex.VERSION1))
