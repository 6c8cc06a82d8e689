"""Which sentences cannot stand in a summary, and which only after the sentence before them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rouge_tui.text.dependence import dependence
from rouge_tui.text.language import ENGLISH
from rouge_tui.text.sources import Sources
from rouge_tui.text.tokens import word_set

FURNITURE = "a caption, credit or heading"
HALF_QUOTATION = "half a quotation"
FRAGMENT = "a fragment"

_FEWEST_WORDS = 4
_CLOSERS = "\"'”’»)]」』 "
_STOPS = tuple(".!?。！？।۔؟")
_BULLETS = "_-*•,;:."
_FURNITURE = re.compile(
    r"https?://|www\.|©|\b(?:AP Photo|Getty Images|All rights reserved|[Cc]lick here)"
    r"|^\W*(?:Photo(?:graph)?|Image|Picture|Caption|Credit|Source|Read more|Related)s?(?: by|:)"
    r"|\(Photo|\b(?:Reporting|Editing) by|contributed (?:to this (?:report|story)|reporting)"
    r"|, (?:from )?(?:left|right|center|centre),|\((?:left|right)\)"
)
_FURNITURE_WORDS = word_set(
    "http https www Photo Photos Photograph Image Images Picture Caption Credit Source Sources "
    "Read Related reserved click Click Reporting Editing contributed left right center centre"
)


@dataclass(frozen=True)
class Readability:
    """Sentences by number, each with the reason in a few words."""

    set_aside: dict[int, str]
    unfit: frozenset[int]
    """Those of the set aside that would spoil even a summary that is short of words."""
    dependent: dict[int, str]

    @classmethod
    def of(cls, sources: Sources) -> Readability:
        sentences = sources.sentences
        texts, starts = sentences.texts, sentences.starts.tolist()
        partial, position = sources.quotations.partial.tolist(), sentences.position.tolist()
        ended = [text.rstrip(_CLOSERS).endswith(_STOPS) for text in texts]
        openings = (sentences.written[start : start + 1] for start in starts[:-1])
        capital = [not "".join(opening).islower() for opening in openings]
        # Reviews, notes and transcripts do without either, and are not fragments for that.
        wants_stop, wants_capital = _is_usual(ended), _is_usual(capital)
        english = sources.lexicon.language == ENGLISH

        set_aside: dict[int, str] = {}
        dependent: dict[int, str] = {}
        for index, text in enumerate(texts):
            words = sentences.written[starts[index] : starts[index + 1]]
            whole = (ended[index] or not wants_stop) and (capital[index] or not wants_capital)
            if _is_furniture(text, words):
                set_aside[index] = FURNITURE
            elif partial[index]:
                set_aside[index] = HALF_QUOTATION
            elif not whole or text[0] in _BULLETS or text.count("(") != text.count(")"):
                set_aside[index] = FRAGMENT
            elif len(words) < _FEWEST_WORDS:
                set_aside[index] = f"under {_FEWEST_WORDS} words"
            elif text.rstrip(_CLOSERS).endswith("?"):
                set_aside[index] = "a question"
            elif english and (reason := dependence(text, words, position[index] == 0)):
                if position[index] == 0 or index - 1 in set_aside:
                    set_aside[index] = f"{reason}, with no usable sentence before it"
                else:
                    dependent[index] = reason

        # Where the whole text fits, its broken pieces come together again.
        whole_fits = sentences.lengths.sum() <= sources.topic.words
        worst = (FURNITURE,) if whole_fits else (FURNITURE, HALF_QUOTATION, FRAGMENT)
        unfit = [index for index, reason in set_aside.items() if reason in worst]
        # A list or a telegram is all flaws, and still needs a summary.
        return cls(set_aside, frozenset(unfit if 2 * len(unfit) <= len(texts) else ()), dependent)


def _is_usual(flags: Sequence[bool]) -> bool:
    return sum(flags) >= 0.75 * len(flags)


def _is_furniture(text: str, words: Sequence[str]) -> bool:
    # Without a word that opens with a small letter, it is a name, a title or an address.
    if all(word[0].isupper() or word[0].isdigit() for word in words):
        return True
    if text[0] in "([" and text.rstrip(".")[-1] in ")]":
        return True
    suspect = "©" in text or not _FURNITURE_WORDS.isdisjoint(words)
    return suspect and bool(_FURNITURE.search(text))
