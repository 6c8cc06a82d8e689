"""Cutting a text's lines to a length, as the -l and -b options of ROUGE-1.5.5 do."""

from collections.abc import Iterable, Iterator
from itertools import islice

from rouge_tui.text.words import word_pattern


def first_words(lines: Iterable[str], limit: int, ascii: bool) -> Iterator[str]:
    """The lines, up to a number of words in all."""
    for line in lines:
        words = list(islice(word_pattern(line, ascii).finditer(line), min(limit, len(line))))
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
