"""Saved web pages: the article, without its menus."""

import trafilatura
from trafilatura.metadata import extract_metadata

from rouge_tui.corpus.dates import find_date
from rouge_tui.corpus.newswire import article_body
from rouge_tui.corpus.topic import Document
from rouge_tui.corpus.wrapping import join_wrapped


def read_webpage(text: str, id: str) -> Document:
    page = trafilatura.load_html(
        text if "<html" in text.lower() else f"<html><body>{text}</body></html>"
    )
    if page is None:
        return Document(id, "")
    # A thorough search for a date takes any year in the text for one.
    metadata = extract_metadata(page, extensive=False)
    title = join_wrapped(metadata.title or "")
    for element in page.iter():
        # Line breaks in the source mean nothing, and the extractor would keep some.
        element.text = element.text and element.text.replace("\n", " ")
        element.tail = element.tail and element.tail.replace("\n", " ")
    article = trafilatura.extract(
        page,
        include_comments=False,
        prune_xpath="//h1|//h2|//h3|//h4|//h5|//h6|//figcaption|//nav|//pre|//table[.//th]",
    )
    paragraphs = (join_wrapped(line).removeprefix("- ") for line in (article or "").splitlines())
    body = article_body(paragraph for paragraph in paragraphs if paragraph != title)
    return Document(id, body, title, find_date(metadata.date or ""))
