"""Markdown: the prose, without headings, code, tables or images."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from rouge_tui.corpus.dates import find_date
from rouge_tui.corpus.newswire import article_body
from rouge_tui.corpus.plain import read_plain
from rouge_tui.corpus.topic import Document
from rouge_tui.corpus.wrapping import join_wrapped

_PARSER = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+) *\n(?=\w+ ?[:=])(.{0,10000}?)\n\1 *\n", re.DOTALL)
_SETTING = re.compile(r"^(title|date) ?[:=](.*)", re.MULTILINE)


def read_markdown(text: str, id: str) -> Document:
    settings: dict[str, str] = {}
    if front := _FRONT_MATTER.match(text):
        settings = {key: value.strip(" \"'") for key, value in _SETTING.findall(front[2])}
        text = text[front.end() :]
    title, date = settings.get("title", ""), find_date(settings.get("date", ""))
    paragraphs: list[str] = []
    for opening, content in pairwise(_PARSER.parse(text)):
        if opening.type == "paragraph_open":
            paragraphs.append(_prose(content))
        elif opening.type == "heading_open" and not title and not any(paragraphs):
            title = _prose(content)
    if title:
        return Document(id, article_body(paragraphs), title, date)
    untitled = read_plain("\n\n".join(paragraphs), id)
    return Document(id, untitled.text, untitled.title, date)


def _prose(inline: Token) -> str:
    return join_wrapped("".join(map(_text, inline.children or [])))


def _text(token: Token) -> str:
    if token.type.endswith("break") or token.content.startswith("<br"):
        return "\n"
    return token.content if token.type in ("text", "code_inline") else ""
