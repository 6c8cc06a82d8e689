"""The documents to read, each sentence in its place, and after them the background."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np
from rich.text import Text
from textual.binding import Binding, BindingType

from rouge_tui.corpus import Document
from rouge_tui.pipeline.explain import Standing, standing_of
from rouge_tui.tui.drawing import counted, dotted, glyph, lit
from rouge_tui.tui.views.panel import SentencePanel
from rouge_tui.tui.widgets.page import Block

_INKS = {Standing.CHOSEN: "heading", Standing.PINNED: "heading", Standing.LEFT_OUT: ""}


class ArticlesPanel(SentencePanel):
    """An item is a sentence, and a document's first one carries its headline."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "document(-1)", "Article", tooltip="The previous article"),
        Binding("right", "document(1)", "Article", tooltip="The next article"),
        Binding("n", "chosen(1)", "Next chosen", tooltip="The next chosen sentence"),
        Binding("N", "chosen(-1)", show=False, tooltip="The previous chosen sentence"),
    ]

    def build(self, *, rewind: bool) -> None:
        sources, topic = self.run.analysed.sources, self.run.topic
        background = sources.background.document if topic.background else np.zeros(0, int)
        self._document_of = np.concatenate(
            [sources.sentences.document, background + len(topic.documents)]
        )
        self._starts = np.flatnonzero(np.diff(self._document_of, prepend=-1))
        # Each headline is an item too, which moves its sentences down by one.
        self._headlines = self._starts + np.arange(len(self._starts))
        read = topic.background and f"{len(topic.background)} in the background"
        self.border_title = dotted([counted(len(topic.documents), "article"), read or None])
        self.border_subtitle = self.legend()
        self.reset(len(self._document_of) + len(self._starts), rewind=rewind)

    def _located(self, item: int) -> tuple[int, bool]:
        """An item's sentence, counting on through the background, and whether it is a headline."""
        before = int(np.searchsorted(self._headlines, item))
        return item - before, before < len(self._headlines) and self._headlines[before] == item

    def selectable(self, item: int) -> bool:
        return not self._located(item)[1]

    def sentence_at(self, item: int) -> int | None:
        index, is_headline = self._located(item)
        return None if is_headline or index >= len(self.run.sentences) else index

    def item_of(self, sentence: int) -> int:
        return sentence + int(np.searchsorted(self._starts, sentence, "right"))

    def sync(self) -> None:
        # A sentence of the background is none of the session's, and must not be pulled back.
        in_background = self.cursor is not None and self.sentence is None
        if in_background and self.session.sentence == self._left_at:
            super(SentencePanel, self).sync()
        else:
            super().sync()

    _left_at: int | None = None

    def moved(self) -> None:
        super().moved()
        self._left_at = self.session.sentence

    def open_document(self, document: int) -> None:
        """Documents are numbered on through the background."""
        first = min(int(np.searchsorted(self._document_of, document)), len(self._document_of) - 1)
        self.scroll_to_item(self.item_of(first) - 1)
        self.select(self.item_of(first))

    def action_document(self, step: int) -> None:
        at = int(np.searchsorted(self._headlines, self.cursor or 0, "right")) - 1 + step
        self.open_document(self._document_of[self._starts[at % len(self._starts)]])

    def action_chosen(self, step: int) -> None:
        items = sorted(map(self.item_of, self.run.chosen))[::step]
        ahead = [item for item in items if (item - (self.cursor or 0)) * step > 0]
        self.select(next(iter(ahead + items), None))

    def draw(self, item: int, width: int) -> Sequence[Text]:
        index, is_headline = self._located(item)
        if is_headline:
            return [Text()] * bool(item) + self._headline(self._document_of[index], width)
        is_old = index >= len(self.run.sentences)
        block = self._old(index - len(self.run.sentences)) if is_old else self._sentence(index)
        return block.lines(self.app.console, width)

    def _headline(self, number: int, width: int) -> list[Text]:
        name, document = named_document(self.run.topic.documents, self.run.topic.background, number)
        details = [document.id, document.date, "background" * name.startswith("B")]
        title = Text(f"{document.title}\n" if document.title else "", "key")
        body = Text.assemble(title, dotted(Text(detail, "muted") for detail in details))
        return Block(body, Text(f"{name:<5} ", "key")).lines(self.app.console, width)

    def _sentence(self, index: int) -> Block:
        run, standing = self.run, standing_of(self.run, index)
        text = self.lit(index, _INKS.get(standing, "muted"))
        if standing is Standing.SET_ASIDE:
            text.append(f" ({run.plan.set_aside[index]})", "warn")
        position = (f"{run.sentences.position[index]:>3} ", "muted")
        return Block(text, Text.assemble(position, glyph(run, index), " "))

    def _old(self, index: int) -> Block:
        background = self.run.analysed.sources.background
        text = background.texts[index]
        body = lit(text, self.highlights.background(text), self.session.marks)
        return Block(body, Text(f"{background.position[index]:>3}   ", "muted"))


def named_document(
    documents: Sequence[Document], background: Sequence[Document], number: int
) -> tuple[str, Document]:
    """Documents are D1, D2 and so on, and those of the background B1, B2."""
    if number < len(documents):
        return f"D{number + 1}", documents[number]
    return f"B{number - len(documents) + 1}", background[number - len(documents)]
