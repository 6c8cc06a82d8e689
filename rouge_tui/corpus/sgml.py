"""The SGML of NIST's and the LDC's news archives."""

import re
from collections import defaultdict
from collections.abc import Iterator
from html.parser import HTMLParser

from rouge_tui.corpus.dates import find_date
from rouge_tui.corpus.newswire import article_body
from rouge_tui.corpus.topic import Document
from rouge_tui.corpus.wrapping import ends_sentence, join_wrapped, unwrap
from rouge_tui.files import one_line

Fields = defaultdict[str, list[str]]
"""The text of each element that was asked for, by the name of the field that it belongs to."""

_FIELD_OF_TAG = {
    "docno": "id",
    **dict.fromkeys(["head", "hl", "headline", "ti", "title"], "title"),
    **dict.fromkeys(["date_time", "date", "date1", "pubdate", "dd"], "date"),
    **dict.fromkeys(["lp", "leadpara", "text"], "body"),
    **dict.fromkeys(["annotation", "table", "f", "byline", "dateline", "note"], "ignored"),
    "slug": "ignored",
    "body": "outside",
}
_PARAGRAPH = "\x1e"
_START = re.compile(r"\s*(?:<[^<>]{1,300}>\s*){0,4}?<(?:doc|docno|text)[\s>]", re.IGNORECASE)
_TYPESETTING = re.compile(r"&(?:UR|LR|Q[LCR]|HT|TL|Cx\w\w);")
_STRAY_BRACKET = re.compile(r"<(?:(?![^<>]{1,1000}>)|(?=!\[))")
# The San Jose Mercury News marks paragraphs with semicolons, and spells out its bullets.
_MERCURY_BREAK = re.compile(r";(?: {2,}| *\n {2,}|(?<=[.?!\"];)\s)|\((?:box|check)\)")
# The Financial Times puts the date in each headline.
_HEADLINE_DATE = re.compile(r"^FT \d\d [A-Z]{3} \d\d / ")


def is_sgml(text: str) -> bool:
    return bool(_START.match(text))


def read_sgml(text: str, id: str) -> list[Document]:
    """One document for each DOC element."""
    if "<LEADPARA>" in text:
        text = _MERCURY_BREAK.sub("<P>", text)
    return [_document(fields, id) for fields in elements(text, "doc", _FIELD_OF_TAG)]


def elements(text: str, unit: str, field_of_tag: dict[str, str]) -> list[Fields]:
    """The fields of each `unit` element. Its `id` attribute counts as a field."""
    parser = _FieldParser(unit, field_of_tag)
    markup = _TYPESETTING.sub("", text).replace("<![CDATA[", "").replace("]]>", "")
    parser.feed(_STRAY_BRACKET.sub("&lt;", markup))
    parser.close()
    return [fields for fields in parser.units if fields]


def first(fields: Fields, name: str) -> str:
    """The first of a field's elements that holds any text, on one line."""
    return next(
        filter(None, (one_line(text.replace(_PARAGRAPH, " ")) for text in fields[name])), ""
    )


def _document(fields: Fields, file_name: str) -> Document:
    id = first(fields, "id") or file_name
    # Now and then an article has strayed from its TEXT, to lie among the desk's notes.
    strayed = filter(ends_sentence, _paragraphs(fields["outside"]))
    return Document(
        id,
        article_body(_paragraphs(fields["body"])) or article_body(strayed),
        _HEADLINE_DATE.sub("", first(fields, "title")),
        find_date(id, archive=True) or find_date(first(fields, "date"), archive=True),
    )


def _paragraphs(blocks: list[str]) -> Iterator[str]:
    for block in blocks:
        pieces = block.split(_PARAGRAPH)
        yield from map(join_wrapped, pieces) if len(pieces) > 1 else unwrap(pieces[0])


class _FieldParser(HTMLParser):
    """The archives are not well-formed enough for an XML parser."""

    def __init__(self, unit: str, field_of_tag: dict[str, str]) -> None:
        super().__init__()
        self.unit = unit
        self.field_of_tag = field_of_tag
        self.units: list[Fields] = [defaultdict(list)]
        self.open: dict[str, list[str]] = {}
        """The text so far of each open field element, the innermost last."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == self.unit:
            self._end_all()
            self.units.append(defaultdict(list, id=[dict(attrs).get("id") or ""]))
        elif tag in self.field_of_tag:
            self.handle_endtag(tag)
            self.open[tag] = []
        elif tag == "p":
            self.handle_data(_PARAGRAPH)

    def handle_endtag(self, tag: str) -> None:
        if tag in self.open:
            self.units[-1][self.field_of_tag[tag]].append("".join(self.open.pop(tag)))
        elif tag == "p":
            self.handle_data(_PARAGRAPH)

    def handle_data(self, data: str) -> None:
        if self.open:
            next(reversed(self.open.values())).append(data)

    def close(self) -> None:
        super().close()
        self._end_all()

    def _end_all(self) -> None:
        for tag in list(self.open):
            self.handle_endtag(tag)
