"""One sentence in full: why it stands as it does, and what the opposite would cost."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget

from rouge_tui.pipeline.explain import Difference, Explanation, Run, what_if
from rouge_tui.tui.drawing import change, recalls
from rouge_tui.tui.jobs import Job
from rouge_tui.tui.screens.dialog import Dialog
from rouge_tui.tui.screens.following import Following
from rouge_tui.tui.session import Session
from rouge_tui.tui.status import progress_line
from rouge_tui.tui.views import inspector
from rouge_tui.tui.views.compare import ENTERS, LEAVES
from rouge_tui.tui.views.panel import sentence_blocks
from rouge_tui.tui.widgets.page import BLANK, Block, Page


class WhyDialog(Dialog, Following):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "mark(True)", "Pin"),
        Binding("b", "mark(False)", "Ban"),
        Binding("r", "rouge", "ROUGE-1/2"),
        Binding("enter,w", "close", show=False),
    ]

    def __init__(self, session: Session, index: int) -> None:
        assert session.run
        super().__init__(inspector.title_of(session.run, index))
        self.session, self._topic, self._index = session, session.run.topic, index
        self._page, self._job = Page(), Job(self.app, self.sync)
        self._asked_of: Run | None = None
        self._answer: Difference | str | None = None

    def contents(self) -> Iterable[Widget]:
        return [self._page]

    def on_unmount(self) -> None:
        self._job.drop()

    def sync(self) -> None:
        session, run, index = self.session, self.session.run, self._index
        if not (run and run.topic is self._topic):
            return
        # A solve that was under way when the dialog opened may have landed.
        if run is not self._asked_of:
            self._asked_of, self._answer = run, None
            keep = partial(setattr, self, "_answer")
            self._job.start("selecting", partial(what_if, run, index), keep, keep)
        explanation = Explanation.of(run, index, session.n)
        overview = inspector.overview(session, index, explanation)
        self._page.show(
            [*overview, BLANK, *self._what_if(run), *inspector.terms(session, explanation)]
        )

    def _what_if(self, run: Run) -> Iterator[Block]:
        answer = self._answer
        question = "Without it" if self._index in run.chosen else "With it forced in"
        gutter = Text(f"{question}  ", "key")
        if answer is None:
            yield Block(lambda width: [progress_line(self._job, width)], gutter)
        elif isinstance(answer, str):
            yield Block(Text(f"no summary: {answer}.", "warn"), gutter)
        else:
            yield Block(Text("\n").join(_costs(answer)), gutter)
            moves = [(index, LEAVES) for index in answer.leaving]
            moves += [(index, ENTERS) for index in answer.entering]
            texts = run.sentences.texts
            rows = (
                (index, sign, Text(texts[index])) for index, sign in moves if index != self._index
            )
            yield from (block._replace(value=None) for block in sentence_blocks(run, rows))

    def action_rouge(self) -> None:
        self.session.switch_rouge()

    def action_mark(self, pin: bool) -> None:
        request = self.session.request
        self.session.ask((request.toggling_pin if pin else request.toggling_ban)(self._index))
        self.action_close()


def _costs(difference: Difference) -> Iterator[Text]:
    before, after = difference.before, difference.after
    assert before.summary and after.summary
    if before.plan.objective is None:
        yield Text(f"{before.summary.words} → {after.summary.words} words")
    else:
        old, new = before.summary.objective, after.summary.objective
        share = change((new - old) / (abs(old) or 1), "%")
        yield Text.assemble(("objective ", "muted"), f"{old:.4g} → {new:.4g} ", share)
    if difference.rouge:
        yield recalls(after.rouge, difference.rouge)
