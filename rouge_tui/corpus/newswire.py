"""What news desks put around an article: datelines, bylines and notes to editors."""

import re
from collections.abc import Iterable

_OPENING = 3
"""How many paragraphs may come before the article has begun."""

_NAME = r"[A-ZÀ-Þ][\w.'’-]{0,30}"
_CAPITALS = r"(?:Ma?c|De|La)?[A-ZÀ-Þ][A-ZÀ-Þ.'’/-]{1,30}"
_PLACE = rf"{_CAPITALS}(?: (?:{_CAPITALS}|de|del|la|es)){{0,5}}"
_REGION_AND_DATE = (
    rf"(?:, ?(?:the )?{_NAME}(?: (?:{_NAME}|of|and|the)){{0,3}}|,? \d{{1,4}}| {_NAME} \d\d?){{0,5}}"
)
_AGENCY = r"\((?i:AP|AFP|UPI|Reuters|Xinhua|CNN|CNS|Bloomberg|dpa|PTI|Kyodo)\)"
_DASH = r"(?:--?-?|[_–—―])"
_AGENCY_DATELINE = re.compile(
    rf"(?:{_NAME}(?: {_NAME}){{0,4}}{_REGION_AND_DATE},? ?)?{_AGENCY} ?{_DASH} ?"
    rf"|{_PLACE}{_REGION_AND_DATE} ?\((?:AP|Xinhua)\)? (?:_ )?(?=[A-Z`\"])"
)
_BARE_DATELINE = re.compile(
    rf"(?P<place>{_PLACE})(?P<details>{_REGION_AND_DATE}(?: ?\({_NAME}(?: {_NAME}){{0,3}}\))?)"
    r" ?(?P<dash>--|[—―]|(?<= )[-_–](?= )) ?(?=[A-ZÀ-Þ\d\"'`“‘(])"
)
_LABELS = {"WARNING", "CAUTION", "DANGER", "NOTE", "IMPORTANT", "STEP", "PART", "CHAPTER", "NO"}
_BYLINE = re.compile(
    rf"(?:By|BY|Written by):? {_NAME}(?:,? (?:{_NAME}|and|de|van|von|for|the|[|&/–—-])){{1,14}}"
    rf"|(?:{_NAME} ){{0,4}}(?:Staff|Press|AP(?: {_NAME})?) (?:Writers?|Reporters?)"
)
_DESK_NOTE = re.compile(
    r"\((?:STORY CAN END|(?:BEGIN|END) OPTIONAL|OPTIONAL (?:ADD|TRIM|MATERIAL))[^()]{0,80}\)",
    re.IGNORECASE,
)


def is_byline(paragraph: str) -> bool:
    """A line of names. One that ends in a full stop may be a sentence."""
    return not paragraph.endswith(".") and bool(_BYLINE.fullmatch(paragraph))


def article_body(paragraphs: Iterable[str]) -> str:
    """The author's own paragraphs, one a line."""
    body: list[str] = []
    for paragraph in paragraphs:
        if "(" in paragraph:
            paragraph = _DESK_NOTE.sub("", paragraph).strip()
            if dateline := _AGENCY_DATELINE.match(paragraph):
                paragraph = paragraph[dateline.end() :]
        if len(body) < _OPENING:
            paragraph = "" if is_byline(paragraph) else _without_bare_dateline(paragraph)
        if any(map(str.isalnum, paragraph)):
            body.append(paragraph)
    return "\n".join(body)


def _without_bare_dateline(paragraph: str) -> str:
    found = _BARE_DATELINE.match(paragraph)
    if not found or found["place"].split()[0] in _LABELS:
        return paragraph
    rest = paragraph[found.end() :]
    # In "NASA -- America's space agency -- said", the dashes are a pair around an aside.
    dash = f" {found['dash']} " if found["dash"] in "-–" else found["dash"]
    opens_aside = dash != "_" and rest.count(dash) % 2 == 1
    is_acronym = len(found["place"]) < 4
    return paragraph if not found["details"] and (opens_aside or is_acronym) else rest
