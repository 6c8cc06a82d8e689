"""Text to sentences, each in its author's own words."""

import re
from functools import cache

from nupunkt import PunktSentenceTokenizer, load

# Titles and months of news style that nupunkt's model, made for legal text, does not know.
_ABBREVIATIONS = (
    "lt col gen maj sgt capt cpl pvt pfc spc cmdr adm brig gov sen sens rep reps rev prof supt "
    "det insp msgr mt ft jan feb aug sept oct nov dec"
)
_INNER_STOP = re.compile(r"[.!?…]\S{0,4} ")
_OTHER_FULL_STOPS = re.compile(r"(?<=[。！？।۔؟])(?![。！？」』”’）])|(?<=[。！？][」』”’）])")


def split_sentences(text: str) -> list[str]:
    """The sentences of a text in which every line break ends one."""
    return [sentence for line in text.splitlines() for sentence in _split(" ".join(line.split()))]


def _split(paragraph: str) -> list[str]:
    # Most news paragraphs are one sentence, and need no second opinion.
    pieces = _splitter().tokenize(paragraph) if _INNER_STOP.search(paragraph) else [paragraph]
    if not paragraph.isascii():
        pieces = [part for piece in pieces for part in _OTHER_FULL_STOPS.split(piece)]
    return list(filter(None, map(str.strip, pieces)))


@cache
def _splitter() -> PunktSentenceTokenizer:
    shared = load("default")
    # A copy, so that other users of nupunkt in this process keep its own abbreviations.
    splitter = PunktSentenceTokenizer.from_json(shared.to_json())
    splitter.add_abbreviations(_ABBREVIATIONS.split())
    return splitter
