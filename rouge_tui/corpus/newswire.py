"""What news desks put around an article: datelines, bylines and notes to editors."""

import re
from collections.abc import Iterable

_OPENING = 3
"""How many paragraphs may come before the article has begun."""

_NAME = r"[A-ZÀ-Þ][\w.'’-]{0,30}"
_NAMES = rf"{_NAME}(?: (?:{_NAME}|of|and|the)){{0,3}}"
_CAPITALS = r"(?:Ma?c|De|La)?[A-ZÀ-Þ][A-ZÀ-Þ.'’/-]{1,30}"
_PLACE = rf"{_CAPITALS}(?: (?:{_CAPITALS}|de|del|la|es)){{0,5}}"
# Region, date and agency, as in ", S.D.", ", Jan 19, 2005", ", 21 Jun" and " (Northwire)".
_DETAILS = rf"(?:, ?(?:the |\d\d? )?{_NAMES}|,? \d{{1,4}}| ?\({_NAMES} ?\)){{0,6}}"
_AGENCY = r"\((?i:AP|AFP|UPI|Reuters|Xinhua|CNN|CNS|Bloomberg|dpa|PTI|Kyodo) ?\)?"
_AGENCY_DATELINE = re.compile(
    rf"(?:{_NAMES}{_DETAILS},? ?)?{_AGENCY} ?(?:-{{1,3}} |--|[_–—―]) ?(?![ a-z])"
)
_BARE_DATELINE = re.compile(
    rf"(?P<place>{_PLACE})(?P<details>{_DETAILS})"
    r" ?(?P<dash>--|[—―]|(?<= )[-_–](?= )) ?(?=[A-ZÀ-Þ\d\"'`“‘(])"
)
_LABELS = {"WARNING", "CAUTION", "DANGER", "NOTE", "IMPORTANT", "STEP", "PART", "CHAPTER"}
_BYLINE = re.compile(
    rf"(?:By|BY|by|Written by):? {_NAME}(?:,? (?:{_NAME}|and|de|van|von|for|[|&/–—-])){{1,14}}"
    rf"|(?:{_NAME} ){{0,4}}(?:Staff|Press|AP(?: {_NAME})?) (?:Writers?|Reporters?)"
)
_TRIM_NOTE = re.compile(
    r"\((?:STORY CAN END|(?:BEGIN|END) OPTIONAL|OPTIONAL (?:ADD|TRIM|MATERIAL))[^()]{0,80}\)"
    r"|(?:; )?< ?/?ANNOTATION ?>",
    re.IGNORECASE,
)
_DESK_LINE = re.compile(
    r"""
    nn | MORE | ENDIT | (?:X+\ )*END\ OF\ STORY | (?:BEGIN|END)\ OPTIONAL\ TRIM
    | (?:Language:\ \w+\ Article\ Type:)?(?:BFN|CSO)
    | \([a-z]{1,4}(?:[-/][a-z]{1,4}){0,4}\)  # the editors' initials
    | Story\ Filed\ By\ [\w ]+ | \(?For\ [Uu]se\ [Bb]y\ [\w. ]+\ Service(?:\ clients)?\)?
    | \(Distributed\ by\ [^()]+\) | E[Dd][Ss]:\ .{0,250}
    | On\ the\ (?:Net|Web)(?::|:.{0,100}(?:http|www)\S+)?
    | (?:https?://|www\.)\S+
    """,
    re.VERBOSE,
)
# How the Foreign Broadcast Information Service opens a report, after its credits.
_REPORT_LABEL = re.compile(r"(?:\[[^\[\]]{1,400}\] ){0,3}\[(?:Text|Excerpts?)\] ?|\[[^\[\]]+\]$")


def is_credit(paragraph: str) -> bool:
    """A byline or a line for editors. Names that end in a full stop may be a sentence."""
    return bool(
        _DESK_LINE.fullmatch(paragraph) or (paragraph[-1:] != "." and _BYLINE.fullmatch(paragraph))
    )


def article_body(paragraphs: Iterable[str]) -> str:
    """The author's own paragraphs, one a line."""
    body: list[str] = []
    for paragraph in paragraphs:
        is_opening = len(body) < _OPENING
        if is_opening:
            paragraph = "" if is_credit(paragraph) else _without(_REPORT_LABEL, paragraph)
        if "(" in paragraph:
            paragraph = _without(_AGENCY_DATELINE, _TRIM_NOTE.sub("", paragraph).strip())
        if is_opening:
            paragraph = _without_bare_dateline(paragraph)
        if any(map(str.isalnum, paragraph)) and not _DESK_LINE.fullmatch(paragraph):
            body.append(paragraph)
    return "\n".join(body)


def _without(prefix: re.Pattern[str], paragraph: str) -> str:
    found = prefix.match(paragraph)
    return paragraph[found.end() :] if found else paragraph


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
