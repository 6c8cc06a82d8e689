"""What every reader produces."""

from dataclasses import dataclass

DEFAULT_WORDS = 100


@dataclass(frozen=True)
class Document:
    """An article's body, a paragraph a line, without markup, headers, datelines or bylines."""

    id: str
    text: str
    title: str = ""
    date: str = ""
    """As YYYY-MM-DD, where it is known."""


@dataclass(frozen=True)
class Topic:
    """Documents to summarize together."""

    id: str
    documents: tuple[Document, ...]
    references: tuple[str, ...] = ()
    background: tuple[Document, ...] = ()
    """What the reader has already read. It makes the topic an update."""
    title: str = ""
    query: str = ""
    words: int = DEFAULT_WORDS
    warnings: tuple[str, ...] = ()
    """What the user should know about how it was read, such as an empty document."""
