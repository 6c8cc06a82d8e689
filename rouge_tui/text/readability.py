"""Which sentences cannot stand in a summary, and which only after the sentence before them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rouge_tui.text.dependence import dependence
from rouge_tui.text.language import ENGLISH
from rouge_tui.text.sources import Sources

_FEWEST_WORDS = 4
_CLOSERS = "\"'”’»)]」』 "
_STOPS = tuple(".!?。！？।۔؟")
_FURNITURE = re.compile(
    r"https?://|www\.|\w@\w|©|\b(?:AP Photo|Getty Images|All rights reserved|[Cc]lick here)"
    r"|^\W*(?:Photo(?:graph)?|Image|Picture|Caption|Credit|Source|Read more|Related)s?(?: by|:)"
    r"|contributed (?:to this|reporting)|, (?:from )?(?:left|right|center|centre),|\((?:left|right)\)"
)
_FURNITURE_WORDS = frozenset(
    "http https www com org Photo Photos Photograph Image Images Picture Caption Credit Source "
    "Sources Read Related reserved click Click contributed left right center centre".split()
)


@dataclass(frozen=True)
class Readability:
    """Sentences by number, each with the reason in a few words."""

    set_aside: dict[int, str]
    dependent: dict[int, str]

    @classmethod
    def of(cls, sources: Sources) -> "Readability":
        sentences = sources.sentences
        texts, starts = sentences.texts, sentences.starts.tolist()
        partial, position = sources.quotations.partial.tolist(), sentences.position.tolist()
        ended = [text.rstrip(_CLOSERS).endswith(_STOPS) for text in texts]
        openings = [sentences.written[start : start + 1] for start in starts[:-1]]
        capital = [not "".join(opening).islower() for opening in openings]
        # Reviews, notes and transcripts do without either, and are not fragments for that.
        wants_stop, wants_capital = _is_usual(ended), _is_usual(capital)

        set_aside: dict[int, str] = {}
        dependent: dict[int, str] = {}
        for index, text in enumerate(texts):
            words = sentences.written[starts[index] : starts[index + 1]]
            whole = (ended[index] or not wants_stop) and (capital[index] or not wants_capital)
            if partial[index]:
                set_aside[index] = "half a quotation"
            elif not whole or _is_fragment(text, words):
                set_aside[index] = "a fragment"
            elif text.rstrip(_CLOSERS).endswith("?"):
                set_aside[index] = "a question"
            elif _is_furniture(text, words):
                set_aside[index] = "a caption, credit or aside"
            elif sources.lexicon.language == ENGLISH and (reason := dependence(text, words)):
                if position[index] == 0 or index - 1 in set_aside:
                    set_aside[index] = f"{reason}, with no usable sentence before it"
                else:
                    dependent[index] = reason
        return cls(set_aside, dependent)


def _is_usual(flags: Sequence[bool]) -> bool:
    return sum(flags) >= 0.75 * len(flags)


def _is_fragment(text: str, words: Sequence[str]) -> bool:
    if len(words) < _FEWEST_WORDS or text[0] in "_-–—*•,;:." or text.count("(") != text.count(")"):
        return True
    # A name, title or address: where case exists, a verb has a small letter.
    return text.lower() != text and not any(map(str.islower, words))


def _is_furniture(text: str, words: Sequence[str]) -> bool:
    if text[0] in "([" and text.rstrip(".")[-1] in ")]":
        return True
    suspect = "©" in text or not _FURNITURE_WORDS.isdisjoint(words)
    return suspect and bool(_FURNITURE.search(text))
