"""Plain text."""

import re

from rouge_tui.corpus.newswire import article_body, is_credit
from rouge_tui.corpus.topic import Document
from rouge_tui.corpus.wrapping import ends_sentence, unwrap

_LONGEST_TITLE = 160
# The one entity that commonly outlives the markup from which a text was scraped.
_AMPERSAND = re.compile("& ?(?:amp|AMP);")


def read_plain(text: str, id: str, title: str = "") -> Document:
    """The text's first line is its title if it looks like one, unless another is known."""
    paragraphs = unwrap(_AMPERSAND.sub("&", text))
    if len(paragraphs) > 1:
        first, *rest = paragraphs
        if first == title or (not title and _is_title(first, rest)):
            title, paragraphs = first, rest
    return Document(id, article_body(paragraphs), title)


def _is_title(line: str, body: list[str]) -> bool:
    if len(line) > _LONGEST_TITLE or ends_sentence(line) or line.endswith((",", ":", ";")):
        return False
    if line[0].islower():
        return False
    # Where full stops are rare, the lack of one says nothing.
    punctuated = sum(len(paragraph) for paragraph in body if ends_sentence(paragraph))
    return not is_credit(line) and 2 * punctuated > sum(map(len, body))
