"""Dates as file names and news archives write them."""

import re
from contextlib import suppress
from datetime import date

_FORMS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"(?<!\d)(?P<year>[12]\d{3})[-_./](?P<month>\d\d?)[-_./](?P<day>\d\d?)(?!\d)",
        r"(?<!\d)(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)(?!\d)",
    )
]
# Two-digit years, which only the TREC archives of the last century may use.
_ARCHIVE_FORMS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"^LA(?P<month>\d\d)(?P<day>\d\d)(?P<year>\d\d)-",
        r"^(?:AP|WSJ)?(?P<year>\d\d)(?P<month>\d\d)(?P<day>\d\d)(?:-|$)",
        r"^(?P<day>\d\d?) (?P<month>[A-Z][a-z]{2})[a-z]* 19(?P<year>\d\d)",
    )
]
_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]


def find_date(text: str, *, archive: bool = False) -> str:
    """A year-first date in the text as YYYY-MM-DD, or nothing: 01/02/2024 is never guessed at."""
    for form in _FORMS + _ARCHIVE_FORMS if archive else _FORMS:
        if found := form.search(text):
            year, month, day = found.group("year", "month", "day")
            with suppress(ValueError):
                number = int(month) if month.isdigit() else _MONTHS.index(month) + 1
                return date(
                    int(year if len(year) == 4 else f"19{year}"), number, int(day)
                ).isoformat()
    return ""
