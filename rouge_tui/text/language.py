"""What general usage says about a topic's words."""

import gzip
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.util import find_spec
from itertools import repeat
from pathlib import Path

import msgpack
import numpy as np

from rouge_tui.arrays import Flags, Floats
from rouge_tui.text.analysis import Sentences
from rouge_tui.text.tokens import stop_words

ENGLISH = "en"
_RAREST = 5e-7
"""The frequency given to a word that wordfreq's short lists lack."""
_FUNCTION_WORD = 4e-4
"""In a language without a stop list, words more frequent than this stand in for one."""
_LEAST_ENGLISH_STOP_SHARE = 0.25
_TOKENS_TO_TELL_LANGUAGE = 30


@dataclass(frozen=True, eq=False)
class Lexicon:
    """One value for each stem of some sentences."""

    language: str
    rarity: Floats
    """Minus the decimal logarithm of its frequency: 1.3 for "the", 6.3 for an unknown word."""
    stop: Flags

    @classmethod
    def of(cls, sentences: Sentences) -> Lexicon:
        words = list(map(str.lower, sentences.spellings.distinct))
        spelling, stem = sentences.spellings.numbers, sentences.stems.numbers
        stop = np.fromiter(map(stop_words().__contains__, words), bool, len(words))
        too_short = len(stem) < _TOKENS_TO_TELL_LANGUAGE
        english = too_short or stop[spelling].mean() >= _LEAST_ENGLISH_STOP_SHARE
        language = ENGLISH if english else _likeliest_language(sentences.written[:500])
        frequency = _frequencies(words, language)
        if language != ENGLISH:
            stop = frequency > _FUNCTION_WORD
        uses = np.bincount(stem)
        rarity = np.bincount(stem, -np.log10(frequency)[spelling]) / uses
        return cls(language, rarity, np.bincount(stem, stop[spelling]) > uses / 2)

    @cached_property
    def content(self) -> Floats:
        """How much a stem says about a sentence's subject: nothing for a stop word."""
        return np.where(self.stop, 0, self.rarity - 2).clip(min=0)


def _frequencies(words: list[str], language: str) -> Floats:
    known = frequency_list(language)
    return np.fromiter(map(known.get, words, repeat(_RAREST)), float, len(words))


def _likeliest_language(written: list[str]) -> str:
    words = list(map(str.lower, written))
    likelihood: dict[str, float] = {
        language: float(np.log(_frequencies(words, language)).mean()) for language in _word_lists()
    }
    # Terse English, full of names and codes, is still English unless another is far likelier.
    likelihood[ENGLISH] += 0.5
    return max(likelihood, key=likelihood.__getitem__)


@cache
def frequency_list(language: str) -> dict[str, float]:
    """wordfreq's short list, read from its file: importing it takes as long as five topics."""
    _, *by_centibel = msgpack.unpackb(gzip.decompress(_word_lists()[language].read_bytes()))
    return {word: 10 ** (-level / 100) for level, words in enumerate(by_centibel) for word in words}


@cache
def _word_lists() -> dict[str, Path]:
    package = find_spec("wordfreq")
    assert package and package.origin, "wordfreq is a dependency"
    files = sorted(Path(package.origin).parent.glob("data/small_*.msgpack.gz"))
    return {file.name.removeprefix("small_").partition(".")[0]: file for file in files}
