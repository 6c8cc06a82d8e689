"""Text to sentences, each in its author's own words."""

import re
from functools import cache

from nupunkt import PunktSentenceTokenizer
from nupunkt.models import load_default_model

# Titles and months of news style that nupunkt's model, made for legal text, does not know.
_ABBREVIATIONS = (
    "lt col gen maj sgt capt cpl pvt pfc spc cmdr adm brig gov sen sens rep reps rev prof supt "
    "det insp msgr mt ft jan feb aug sept oct nov dec"
)
LONGEST_SENTENCE = 200
_PIECE = range(15, 36)
_PAUSES = frozenset(["and", "but", "so", "because", "then", "now", "well", "okay"])
_INNER_STOP = re.compile(r"[.!?…]\S{0,4} ")
_FALSE_STOP = re.compile(
    r"""\n(?:
        (?<=[A-Z]\.[A-Z]\.\n)(?=[a-z])           # F.W. de Vries
      | (?<=Cos\.\n)(?=[a-z])                   # Acme Cos. said
      | (?<=Sept\.\n)(?=\d)                     # post-Sept. 11
      | (?<=\d\.\n)(?=\d\d?[ -](?:[mb]illion|percent))
    )""",
    re.VERBOSE,
)
_OTHER_FULL_STOPS = re.compile(r"(?<=[。！？।۔؟])(?![。！？」』”’）])|(?<=[。！？][」』”’）])")


def split_sentences(text: str) -> list[str]:
    """The sentences of a text in which every line break ends one."""
    return [sentence for line in text.splitlines() for sentence in _split(" ".join(line.split()))]


def split_run_on(sentence: str) -> list[str]:
    """A stretch too long to be one sentence, such as a transcript, cut where a speaker pauses."""
    if sentence.count(" ") < LONGEST_SENTENCE:
        return [sentence]
    words, pieces, start = sentence.split(), [], 0
    while len(words) - start > _PIECE.stop:
        cuts = [start + size for size in _PIECE]
        cut = max(cuts, key=lambda at: (not words[at - 1][-1].isalnum(), words[at] in _PAUSES))
        pieces.append(" ".join(words[start:cut]))
        start = cut
    return [*pieces, " ".join(words[start:])]


def _split(paragraph: str) -> list[str]:
    # Most news paragraphs are one sentence, and need no second opinion.
    pieces = [paragraph]
    if _INNER_STOP.search(paragraph):
        pieces = _FALSE_STOP.sub(" ", "\n".join(_splitter().tokenize(paragraph))).split("\n")
    if not paragraph.isascii():
        pieces = [part for piece in pieces for part in _OTHER_FULL_STOPS.split(piece)]
    return list(filter(None, map(str.strip, pieces)))


@cache
def _splitter() -> PunktSentenceTokenizer:
    splitter = load_default_model()
    splitter.add_abbreviations(_ABBREVIATIONS.split())
    return splitter
