"""The one definition of a token, for scores, training, highlights and evaluation alike."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import cast

lazy import regex

from rouge_tui.text.stemming import stem

_ASCII_TOKEN = re.compile("([A-Za-z0-9]+)")
_SEPARATORS_TO_SPACES = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))

UNSPACED_SCRIPTS = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"


@dataclass(frozen=True)
class Tokenizer:
    """Lower-cased runs of letters and digits; in a script without spaces, single characters.

    With `ascii`, only a to z and 0 to 9 count, exactly as in ROUGE-1.5.5.
    """

    ascii: bool = False
    stem: bool = True

    def __call__(self, text: str) -> list[str]:
        return list(map(stemmed if self.stem else folded, self.as_written(text)))

    def as_written(self, text: str) -> list[str]:
        """The tokens before case folding and stemming."""
        if text.isascii():
            return self.spaced(text).decode().split()
        return self._pattern(text).findall(text)

    def spaced(self, text: str) -> bytes:
        """The tokens as written, in UTF-8, with nothing but spaces around them."""
        if text.isascii():
            return text.encode().translate(_SEPARATORS_TO_SPACES)
        return " ".join(self.as_written(text)).encode()

    def with_gaps(self, text: str) -> tuple[list[str], list[str]]:
        """The tokens as written, and what stands before, between and after them."""
        pieces = self._pattern(text).split(text)
        return pieces[1::2], pieces[::2]

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where each token starts and ends."""
        return [match.span() for match in self._pattern(text).finditer(text)]

    def _pattern(self, text: str) -> re.Pattern[str]:
        return _ASCII_TOKEN if self.ascii or text.isascii() else _unicode_token()


def folded(token: str) -> str:
    """One spelling for upper and lower case, and for composed and decomposed accents."""
    return token.lower() if token.isascii() else unicodedata.normalize("NFKC", token).casefold()


@lru_cache(maxsize=1 << 17)
def stemmed(token: str) -> str:
    return stem(folded(token))


def word_set(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


@cache
def stop_words() -> frozenset[str]:
    """The stop list of ROUGE-1.5.5, to be matched before stemming."""
    return word_set((Path(__file__).parent / "data/stop_words.txt").read_text("ascii"))


@cache
def _unicode_token() -> re.Pattern[str]:
    # `re` knows neither scripts nor combining marks. ASCII text never pays for this import.
    letter = r"[\p{L}\p{N}]"
    unspaced = rf"[{letter}&&[{UNSPACED_SCRIPTS}]]"
    spaced = rf"[{letter}--[{UNSPACED_SCRIPTS}]]"
    pattern = rf"({spaced}[{spaced}\p{{M}}]*|{unspaced}\p{{M}}*)"
    return cast(re.Pattern[str], regex.compile(pattern, regex.VERSION1))
