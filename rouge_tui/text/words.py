"""The one definition of a word, for budgets and for ROUGE's length limit."""

import re
from functools import cache
from typing import cast

lazy import regex

from rouge_tui.text.tokens import UNSPACED_SCRIPTS

_SPACE = r" \t\n\r\f\v"
# To ROUGE-1.5.5, white space at the start of a line is the end of an empty word.
_INDENT = rf"\A[{_SPACE}]++(?!\Z)"
_WORD = re.compile(rf"{_INDENT}|[^{_SPACE}]+")


def word_pattern(line: str, ascii: bool) -> re.Pattern[str]:
    return _WORD if ascii or line.isascii() else _word_or_unspaced_character()


def count_words(sentence: str, ascii: bool = False) -> int:
    """For a sentence whose white space is single spaces."""
    if sentence.isascii():
        return sentence.count(" ") + bool(sentence)
    return len(word_pattern(sentence, ascii).findall(sentence))


@cache
def _word_or_unspaced_character() -> re.Pattern[str]:
    """Counting spaces would never cut Chinese or Thai, so there each token is a word."""
    character = rf"[[\p{{L}}\p{{N}}]&&[{UNSPACED_SCRIPTS}]]"
    other = rf"[^{_SPACE}{character}]"
    punctuation = rf"[^{_SPACE}\p{{L}}\p{{N}}]"
    pattern = rf"{_INDENT}|(?:(?<![^{_SPACE}]){punctuation}*+)?{character}{punctuation}*|{other}+"
    return cast(re.Pattern[str], regex.compile(pattern, regex.VERSION1))
