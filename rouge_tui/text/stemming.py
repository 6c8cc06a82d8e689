"""The stemmer of ROUGE-1.5.5: WordNet's irregular forms, then Porter's algorithm.

No library gives the same stems, because the script runs Porter's fourth step as three passes.
"""

from functools import cache
from pathlib import Path

_DERIVATIONS = {
    "ational": "ate", "tional": "tion", "enci": "ence", "anci": "ance", "izer": "ize",
    "bli": "ble", "alli": "al", "entli": "ent", "eli": "e", "ousli": "ous", "ization": "ize",
    "ation": "ate", "ator": "ate", "alism": "al", "iveness": "ive", "fulness": "ful",
    "ousness": "ous", "aliti": "al", "iviti": "ive", "biliti": "ble", "logi": "log",
}  # fmt: skip
_ADJECTIVES = {
    "icate": "ic", "ative": "", "alize": "al", "iciti": "ic", "ical": "ic", "ful": "", "ness": "",
}  # fmt: skip
_RESIDUES = dict.fromkeys(
    ("al", "ance", "ence", "er", "ic", "able", "ible", "ant", "ement", "ou", "ism", "ate", "iti",
     "ous", "ive", "ize"), "",
)  # fmt: skip

# Porter's steps 2 to 4: the suffixes, longest first; what replaces each; the measure to exceed.
_PASSES = [
    (tuple(sorted(replacements, key=len, reverse=True)), replacements, least)
    for replacements, least in [
        (_DERIVATIONS, 0),
        (_ADJECTIVES, 0),
        (_RESIDUES, 1),
        ({"ment": ""}, 1),
        ({"ent": "", "ion": ""}, 1),
    ]
]
_SUFFIX_ENDS = {suffix[-2:] for suffixes, _, _ in _PASSES for suffix in suffixes}
_LETTER_KINDS = bytes(
    ord("v" if letter in "aeiou" else "y" if letter == "y" else "c")
    for letter in map(chr, range(256))
)


def stem(word: str) -> str:
    """The stem of a lower-case token. Short tokens and other alphabets stay as they are."""
    if len(word) <= 3 or not word.isascii():
        return word
    return _irregular_forms().get(word) or _porter(word)


@cache
def _irregular_forms() -> dict[str, str]:
    words = (Path(__file__).parent / "data/irregular_forms.txt").read_text("ascii").split()
    return dict(zip(words[::2], words[1::2], strict=True))


def _porter(word: str) -> str:
    if word[-1] in "sdgy":
        word = _without_inflection(word)
    if word[-2:] in _SUFFIX_ENDS:
        word = _without_derivation(word)
    if word[-1] == "e":
        measure = _measure(word[:-1])
        if measure > 1 or (measure == 1 and not _is_short_syllable(word[:-1])):
            word = word[:-1]
    if word.endswith("ll") and _measure(word) > 1:
        return word[:-1]
    return word


def _without_inflection(word: str) -> str:
    """Porter's step 1: plurals, -ed, -ing and a final y."""
    if word.endswith(("sses", "ies")):
        word = word[:-2]
    elif word[-1] == "s" and word[-2] != "s":
        word = word[:-1]

    if word.endswith("eed"):
        if _measure(word[:-3]):
            word = word[:-1]
    elif word.endswith(("ed", "ing")):
        root = word[: -2 if word[-1] == "d" else -3]
        if b"v" in _shape(root):
            word = root
            if root.endswith(("at", "bl", "iz")) or _is_short_syllable(root):
                word += "e"
            elif root[-2:] == root[-1] * 2 and root[-1] not in "aeiouylsz":
                word = root[:-1]

    if word[-1] == "y" and b"v" in _shape(word[:-1]):
        return word[:-1] + "i"
    return word


def _without_derivation(word: str) -> str:
    for suffixes, replacements, least in _PASSES:
        if word.endswith(suffixes):
            suffix = next(filter(word.endswith, suffixes))
            root = word[: -len(suffix)]
            if _measure(root) > least and (suffix != "ion" or root[-1] in "st"):
                word = root + replacements[suffix]
    return word


def _shape(word: str) -> bytes:
    """A c for each consonant and a v for each vowel; y is a vowel after a consonant."""
    shape = word.encode().translate(_LETTER_KINDS)
    if "y" not in word:
        return shape
    # Along a run of y's the kinds alternate, and the first depends on the letter before.
    return shape.replace(b"cy", b"cv").replace(b"yy", b"cv").replace(b"y", b"c")


def _measure(word: str) -> int:
    return _shape(word).count(b"vc")


def _is_short_syllable(word: str) -> bool:
    shape = _shape(word)
    return shape.endswith(b"cvc") and shape.count(b"v") == 1 and word[-1] not in "wxy"
