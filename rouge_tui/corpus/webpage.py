"""Saved web pages: the article, without its menus."""

import email
import warnings
from typing import cast

from lxml.etree import strip_tags
from lxml.html import HtmlElement

from rouge_tui.corpus.dates import find_date
from rouge_tui.corpus.newswire import article_body
from rouge_tui.corpus.topic import Document
from rouge_tui.corpus.wrapping import join_wrapped
from rouge_tui.errors import InputError
from rouge_tui.files import decode

# Its downloader, which is never used here, complains of a missing proxy library.
with warnings.catch_warnings(action="ignore"):
    import trafilatura
    from trafilatura.metadata import extract_metadata

MAX_NESTING = 250
"""Just under the depth at which libxml2 silently stops reading."""

_STYLES = ["b", "i", "u", "em", "strong", "abbr", "cite", "code", "mark", "sub", "sup", "font"]
_NOT_PROSE = "//h1|//h2|//h3|//h4|//h5|//h6|//figcaption|//nav|//pre|//table"


def read_webpage(text: str, id: str) -> Document:
    is_whole = "<html" in text.lower()
    page = trafilatura.load_html(text if is_whole else f"<html><body>{text}</body></html>")
    if page is None:
        return Document(id, "")
    if page.xpath("/*" * (MAX_NESTING + 1)):
        raise InputError(f"elements nest deeper than the limit of {MAX_NESTING}")
    # A thorough search for a date takes any year in the text for one.
    metadata = extract_metadata(page, extensive=False)
    title = join_wrapped(metadata.title or "")
    _flatten(page)
    article = trafilatura.extract(page, include_comments=False, prune_xpath=_NOT_PROSE) or ""
    paragraphs = (join_wrapped(line).removeprefix("- ") for line in article.splitlines())
    body = article_body(paragraph for paragraph in paragraphs if paragraph != title)
    return Document(id, body, title, find_date(metadata.date or ""))


def read_web_archive(text: str, id: str) -> Document:
    """MHTML, a browser's "single file": a mail message whose first HTML part is the page."""
    for part in email.message_from_bytes(text.encode()).walk():
        if part.get_content_type() == "text/html":
            page = decode(cast(bytes, part.get_payload(decode=True)))
            return read_webpage(page.replace("\r\n", "\n"), id)
    raise InputError("the archive holds no web page")


def _flatten(page: HtmlElement) -> None:
    """Remove what the extractor would take for the end of a line, or would draw as a grid."""
    for footnote_mark in page.xpath("//sup[a] | //a[sup][starts-with(@href, '#')]"):
        footnote_mark.drop_tree()
    strip_tags(page, *_STYLES)
    # Elsewhere, links are how the extractor knows a menu.
    for paragraph in page.xpath("//p[text()[normalize-space()]]"):
        strip_tags(paragraph, "a", "span", "time")
    for element in page.iter():
        element.text = element.text and element.text.replace("\n", " ")
        element.tail = element.tail and element.tail.replace("\n", " ")
    # A table without headings lays out the page.
    for table in page.xpath("//table[not(./tr/th | ./*/tr/th)]"):
        for element in table.xpath(". | ./tbody | ./tr | ./*/tr | ./tr/td | ./*/tr/td"):
            element.tag = "div"
