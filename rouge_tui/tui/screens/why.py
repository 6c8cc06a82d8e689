"""One sentence in full: why it stands as it does, and what the opposite would cost."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget

from rouge_tui.pipeline.explain import Difference, Explanation, what_if
from rouge_tui.tui.drawing import change, dotted, number, percent
from rouge_tui.tui.jobs import Job
from rouge_tui.tui.screens.dialog import Dialog
from rouge_tui.tui.session import Session
from rouge_tui.tui.status import progress_line
from rouge_tui.tui.views import inspector
from rouge_tui.tui.views.compare import ENTERS, LEAVES
from rouge_tui.tui.views.panel import sentence_blocks
from rouge_tui.tui.widgets.page import BLANK, Block, Page


class WhyDialog(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "mark(True)", "Pin"),
        Binding("b", "mark(False)", "Ban"),
        Binding("r", "rouge", "ROUGE-1/2"),
        Binding("enter,w", "close", show=False),
    ]

    def __init__(self, session: Session, index: int) -> None:
        assert session.run
        super().__init__(inspector.title_of(session.run, index))
        self._session, self._run, self._index = session, session.run, index
        self._page, self._job = Page(), Job(self.app, self._draw)
        self._answer: Difference | str | None = None

    def contents(self) -> Iterable[Widget]:
        return [self._page]

    def on_mount(self) -> None:
        self._session.changed.subscribe(self, lambda _: self._follow(), immediate=True)
        self._ask()

    def on_unmount(self) -> None:
        self._job.drop()

    def _follow(self) -> None:
        """A solve that was under way when the dialog opened has landed."""
        if self._session.run and self._session.run is not self._run:
            self._run = self._session.run
            self._ask()

    def _ask(self) -> None:
        self._answer = None
        keep = partial(setattr, self, "_answer")
        self._job.start("selecting", partial(what_if, self._run, self._index), keep, keep)
        self._draw()

    def _draw(self) -> None:
        session, index = self._session, self._index
        if session.run is self._run:
            explanation = Explanation.of(self._run, index, session.n)
            overview = inspector.overview(session, index, explanation)
            self._page.show(
                [*overview, BLANK, *self._what_if(), *inspector.terms(session, explanation)]
            )

    def _what_if(self) -> Iterator[Block]:
        run, answer = self._run, self._answer
        question = "Without it" if self._index in run.chosen else "With it forced in"
        gutter = Text(f"{question}  ", "key")
        if answer is None:
            yield Block(lambda width: [progress_line(self._job, width)], gutter)
        elif isinstance(answer, str):
            yield Block(Text(f"no summary: {answer}.", "warn"), gutter)
        else:
            yield Block(_costs(answer), gutter)
            moves = [(index, LEAVES) for index in answer.leaving]
            moves += [(index, ENTERS) for index in answer.entering]
            texts = run.sentences.texts
            rows = (
                (index, sign, Text(texts[index])) for index, sign in moves if index != self._index
            )
            yield from (block._replace(value=None) for block in sentence_blocks(run, rows))

    def action_rouge(self) -> None:
        self._session.switch_rouge()
        self._draw()

    def action_mark(self, pin: bool) -> None:
        request = self._session.request
        self._session.ask((request.toggling_pin if pin else request.toggling_ban)(self._index))
        self.action_close()


def _costs(difference: Difference) -> Text:
    before, after = difference.before.summary, difference.after.summary
    assert before and after
    parts = []
    if difference.before.plan.objective is not None and difference.objective is not None:
        share = difference.objective / (abs(before.objective) or 1)
        moved = f"objective {number(before.objective)} → {number(after.objective)} "
        parts.append(Text.assemble(moved, "(", change(share), "%)"))
    for n, delta in difference.rouge.items():
        parts.append(Text.assemble(f"R-{n} {percent(difference.after.rouge[n])} ", change(delta)))
    return dotted(parts or [f"{after.words} words"])
