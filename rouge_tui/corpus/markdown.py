"""Markdown: the prose, without headings, code, tables, images or footnotes."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from rouge_tui.corpus.dates import find_date
from rouge_tui.corpus.newswire import article_body
from rouge_tui.corpus.plain import read_plain
from rouge_tui.corpus.topic import Document
from rouge_tui.corpus.wrapping import join_wrapped
from rouge_tui.errors import InputError

MAX_NESTING = 30
MAX_OPEN_BRACKETS = 1000

_BRACKET = re.compile(r"[\[\]]")
_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+) *\n(?=\w+ ?[:=])(.{0,10000}?)\n\1 *\n", re.DOTALL)
_HTML_PROSE = re.compile(r"\s*<(?:p|div|blockquote|center)[\s>]", re.IGNORECASE)
_SETTING = re.compile(r"^(title|date) ?[:=](.*)", re.MULTILINE)


def _check_limits(state: StateCore) -> None:
    """Before links are parsed, since each open bracket costs a long search for its end."""
    for token in state.tokens:
        if token.level > MAX_NESTING:
            raise InputError(f"lists or quotations nest deeper than the limit of {MAX_NESTING}")
        depth = 0
        for bracket in _BRACKET.finditer(token.content if token.type == "inline" else ""):
            depth = depth + 1 if bracket[0] == "[" else max(depth - 1, 0)
            if depth > MAX_OPEN_BRACKETS:
                raise InputError(f"brackets nest deeper than the limit of {MAX_OPEN_BRACKETS:,}")


# The parser silently drops what lies deeper than its own limit.
_PARSER = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING + 2})
_PARSER.enable(["table", "strikethrough"])
_PARSER.use(footnote_plugin, inline=False)
_PARSER.core.ruler.before("inline", "limits", _check_limits)


def read_markdown(text: str, id: str) -> Document:
    settings: dict[str, str] = {}
    if front := _FRONT_MATTER.match(text):
        settings = {key: value.strip(" \"'") for key, value in _SETTING.findall(front[2])}
        text = text[front.end() :]
    title, date = settings.get("title", ""), find_date(settings.get("date", ""))
    paragraphs: list[str] = []
    for opening, content in pairwise([Token("start", "", 0), *_PARSER.parse(text)]):
        # The parser has moved the footnotes to the end.
        if content.type == "footnote_block_open":
            break
        if opening.type == "paragraph_open":
            paragraphs.append(_prose(content))
        elif content.type == "html_block" and _HTML_PROSE.match(content.content):
            paragraphs += map(_prose, _PARSER.parseInline(content.content))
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
