"""The topic itself: its query, its warnings, what was set aside, and its documents."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from rich.text import Text
from textual.binding import Binding, BindingType
from textual.message import Message

from rouge_tui.tui.drawing import counted, dotted
from rouge_tui.tui.views.articles import named_document
from rouge_tui.tui.views.panel import Panel
from rouge_tui.tui.widgets.page import Block, Page
from rouge_tui.tui.widgets.table import Column, Table

_REASONS = 4


class Facts(Panel, Page):
    def build(self, *, rewind: bool) -> None:
        self.border_title = Text(self.run.topic.id)
        facts = [(name, text) for name, text in self._facts() if text]
        self.show(
            (Block(text, Text(f"{name:<11}", "muted")) for name, text in facts), rewind=rewind
        )

    def _facts(self) -> Iterator[tuple[str, Text]]:
        run, topic = self.run, self.run.topic
        yield "Title", Text(topic.title, "heading")
        yield "Query", Text(topic.query)
        sizes = {
            "sentence": len(run.sentences),
            "word": int(run.sentences.lengths.sum()),
            "reference": len(topic.references),
        }
        yield "Size", dotted(counted(size, noun) for noun, size in sizes.items())
        for warning in run.summary.warnings if run.summary else topic.warnings:
            yield "Warning", Text(warning, "warn")
        yield "Set aside", _tally(run.plan.set_aside)
        yield "Dependent", _tally(run.plan.dependent)


def _tally(reasons: Mapping[int, str]) -> Text:
    counts = Counter(reasons.values()).most_common(_REASONS)
    if others := len(reasons) - sum(count for _, count in counts):
        counts.append(("others", others))
    return dotted(Text.assemble(reason, (f" ×{count}", "muted")) for reason, count in counts)


class Documents(Panel, Table):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "read", "Read", tooltip="Read this document"),
    ]

    @dataclass
    class Picked(Message):
        document: int

    def build(self, *, rewind: bool) -> None:
        topic = self.run.topic
        self.border_title = "Documents and background" if topic.background else "Documents"
        self._sizes = np.bincount(self.run.sentences.document, minlength=len(topic.documents))
        self._used = Counter(self.run.sentences.document[list(self.run.chosen)].tolist())
        self.show(range(len(topic.documents) + len(topic.background)), rewind=rewind)
        if self.cursor is None:
            self.select_first()

    def activate(self) -> None:
        self.action_read()

    def action_read(self) -> None:
        if self.value is not None:
            self.post_message(self.Picked(self.value))

    def columns(self, width: int) -> Sequence[Column]:
        topic, sizes = self.run.topic, self._sizes

        def name(at: int, _: int) -> Text:
            return Text(named_document(topic.documents, topic.background, at)[0], "muted")

        def title(at: int, _: int) -> Text:
            document = named_document(topic.documents, topic.background, at)[1]
            return dotted([document.title, Text(document.id, "muted" if document.title else "")])

        def date(at: int, _: int) -> str:
            return named_document(topic.documents, topic.background, at)[1].date

        def size(at: int, _: int) -> Text:
            return Text(str(sizes[at])) if at < len(sizes) else Text("old news", "old")

        return [
            Column("", len(str(len(self.rows))) + 1, name),
            Column("Document", None, title),
            Column("Date", 10, date),
            Column("Sentences", 9, size, right=True),
            Column("Chosen", 6, lambda at, _: Text("●" * self._used[at], "chosen")),
        ]
