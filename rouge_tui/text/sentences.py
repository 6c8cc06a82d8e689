"""Text to sentences, each in its author's own words."""

import re
from functools import cache

from nupunkt import PunktSentenceTokenizer
from nupunkt.models import load_default_model

from rouge_tui.text.tokens import word_set

# nupunkt's model comes from legal text, and takes "day", "York" and "human" for abbreviations.
# Of its abbreviations that could be words, these replace them all.
_ABBREVIATIONS = word_set(
    "col gen maj adm brig gov sen sens rep reps rev prof supt det insp hon pres amb atty lieut "
    "messrs mme esq jan feb apr jun jul aug sep sept oct nov dec inc corp co cos bros dept univ "
    "assn ave ala ariz calif colo conn fla ga ind kan ky mich minn neb nev okla tenn va wis wyo "
    "etc al approx est vol vols fig figs eq eqs ref refs sec ed eds ibid viz oz capt "
    "del dist lt sgt cpl pvt pfc spc cmdr msgr mt ft ca mio mrd bzw usw ggf evtl nr sra dra mlle"
)
_COULD_BE_A_WORD = re.compile("(?=.*[aeiouy])[a-z]{2,}")
LONGEST_SENTENCE = 200
_PIECE = range(15, 36)
_PAUSES = frozenset(["and", "but", "so", "because", "then", "now", "well", "okay"])
_INNER_STOP = re.compile(r"[.!?…]\S{0,4} ")
_FALSE_STOP = re.compile(
    r"""\n(?:
        (?:(?<=[A-Z]\.\n)|(?<=[A-Z]\w\.\n)|(?<=[A-Z]\w\w\.\n)|(?<=[A-Z]\w{3}\.\n))(?=[a-z])
      | (?:(?<=\bNo\.\n)|(?<=\bNos\.\n)|(?<=Sept\.\n)|(?<=Mar\.\n)|(?<=Art\.\n))(?=\d)
      | (?<=\d\.\n)(?=\d\d?[ -](?:[mb]illion|percent))
      | (?:(?<=\b\d\.\n)|(?<=\b\d\d\.\n))(?=(?:Januar|Februar|März|April|Mai|Ju[nl]i|August
          |September|Oktober|November|Dezember|Jahrhunderts?)\b)
    )""",
    re.VERBOSE,
)
"""A break after "Mass." before a small letter, after "No." before a digit, in a number or date."""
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
    for abbreviation in filter(_COULD_BE_A_WORD.fullmatch, splitter.abbreviations):
        splitter.remove_abbreviation(abbreviation)
    splitter.add_abbreviations(list(_ABBREVIATIONS))
    return splitter
