"""What general usage says about a topic's words."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat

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
    def of(cls, sentences: Sentences) -> "Lexicon":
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
    from wordfreq import get_frequency_dict

    known: Mapping[str, float] = get_frequency_dict(language, "small")
    return np.fromiter(map(known.get, words, repeat(_RAREST)), float, len(words))


def _likeliest_language(written: list[str]) -> str:
    from wordfreq import available_languages

    words = list(map(str.lower, written))
    likelihood: dict[str, float] = {
        language: np.log(_frequencies(words, language)).mean()
        for language in sorted(available_languages("small"))
    }
    # Terse English, full of names and codes, is still English unless another is far likelier.
    likelihood[ENGLISH] += 0.5
    return max(likelihood, key=likelihood.__getitem__)
