"""What all panels share: they follow the session, and most of them list sentences."""

from collections.abc import Iterable, Iterator, Set
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.message import Message

from rouge_tui.pipeline.explain import Highlights, Mark, Measures, Run
from rouge_tui.tui import drawing
from rouge_tui.tui.session import Session
from rouge_tui.tui.widgets.page import Block, Page
from rouge_tui.tui.widgets.scroller import Scroller

NO_REFERENCES = "This topic has no reference summaries."


class Panel(Scroller):
    """The screen syncs the panels in sight, and each rebuilds only if what it shows has changed."""

    # A panel may be painted once more after the session has moved on, so it keeps what it shows.
    run: Run
    measures: Measures
    highlights: Highlights

    def __init__(self, session: Session, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.session = session
        self._built_for: object = None
        self._topic: object = None

    def depends_on(self) -> object:
        """Whatever the panel shows besides the run, ROUGE-n and the highlights."""
        return None

    def forget(self) -> None:
        """Drop whatever belongs to the topic before."""

    def build(self, *, rewind: bool) -> None:
        """`rewind` is for a new topic."""
        raise NotImplementedError

    def sync(self) -> None:
        session = self.session
        assert session.run, "panels are hidden until a topic is open"
        self.run, self.highlights = session.run, session.highlights
        self.measures = self.run.measures[session.n]
        if is_new := self.run.topic is not self._topic:
            self._topic = self.run.topic
            self.forget()
        state = (
            self.run,
            session.n,
            session.marks,
            self.app.console.get_style("key"),
            self.depends_on(),
        )
        if state != self._built_for:
            self._built_for = state
            self.build(rewind=is_new)

    def legend(self, marks: Set[Mark] = frozenset(Mark)) -> Text:
        """Of the highlights that are on, those that this topic can have."""
        if not self.session.marks:
            return drawing.hint("highlights are off: `h`")
        return drawing.legend(self.session.marks & self.highlights.possible & marks)

    def lit(self, index: int, ink: str = "") -> Text:
        """Repeats are lit only within the summary, where they cost something."""
        marks = self.session.marks - (set() if index in self.run.chosen else {Mark.REPEAT})
        spans = self.highlights.sentence(index) if marks else ()
        return drawing.lit(self.run.sentences.texts[index], spans, marks, ink)


class SentencePanel(Panel):
    """A panel whose cursor is the session's sentence."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,w", "why", "Why?", tooltip="Explain this sentence: why, or why not"),
        Binding("p", "pin", "Pin", tooltip="Pin this sentence into the summary, or unpin it"),
        Binding("b", "ban", "Ban", tooltip="Ban this sentence from the summary, or allow it"),
    ]

    class WhyAsked(Message):
        pass

    def sentence_at(self, item: int) -> int | None:
        raise NotImplementedError

    def item_of(self, sentence: int) -> int | None:
        raise NotImplementedError

    @property
    def sentence(self) -> int | None:
        return None if self.cursor is None else self.sentence_at(self.cursor)

    def selectable(self, item: int) -> bool:
        return self.sentence_at(item) is not None

    def sync(self) -> None:
        super().sync()
        wanted = self.session.sentence
        if wanted is not None and wanted == self.sentence:
            return
        item = None if wanted is None else self.item_of(wanted)
        if item is not None or self.screen.focused is not self:
            self.place_cursor(item)
        elif self.run.summary:
            # Keys must act on a sentence that can be seen.
            if self.cursor is None:
                self.select_first()
            self.moved()

    def moved(self) -> None:
        if self.sentence is not None:
            self.session.point_at(self.sentence)

    def activate(self) -> None:
        self.action_why()

    def action_why(self) -> None:
        if self.sentence is not None:
            self.post_message(self.WhyAsked())

    def action_pin(self) -> None:
        if self.sentence is not None:
            self.session.ask(self.session.request.toggling_pin(self.sentence))

    def action_ban(self) -> None:
        if self.sentence is not None:
            self.session.ask(self.session.request.toggling_ban(self.sentence))


class SentencePage(SentencePanel, Page):
    """A few sentences in full, among other blocks."""

    def sentence_at(self, item: int) -> int | None:
        return self.blocks[item].value

    def item_of(self, sentence: int) -> int | None:
        return next((at for at, block in enumerate(self.blocks) if block.value == sentence), None)


def sentence_blocks(run: Run, rows: Iterable[tuple[int, Text, Text]]) -> Iterator[Block]:
    """From each sentence's number, glyph and text, blocks whose texts line up."""
    rows = list(rows)
    width = max((len(run.place(index)) for index, *_ in rows), default=0)
    for index, glyph, text in rows:
        gutter = Text.assemble(glyph, " ", (run.place(index).ljust(width), "muted"), " ")
        yield Block(text, gutter, index)


def note(words: str) -> Block:
    return Block(Text(words, "muted"))
