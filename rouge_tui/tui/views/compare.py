"""Two runs side by side."""

from collections.abc import Iterator

from rich.text import Text

from rouge_tui.pipeline.explain import Difference, Highlights, Run
from rouge_tui.tui.drawing import dotted, hint, lit, recalls
from rouge_tui.tui.status import marks_of, method_of
from rouge_tui.tui.views.panel import SentencePage, sentence_blocks
from rouge_tui.tui.widgets.page import BLANK, Block

LEAVES, ENTERS, STAYS = Text("−", "bad"), Text("+", "good"), Text("=", "muted")
_NOTHING_YET = """Nothing to compare with yet.

Change the selector (`g s i`), the method (`m`) or the length (`l`), or pin or ban a sentence, \
and the run before shows here. `=` keeps one run here through later changes."""


class ComparedRun(SentencePage):
    def depends_on(self) -> object:
        return self.session.baseline

    def _blocks(
        self, run: Run, other: Run | None, sign: Text, changes: Difference | None
    ) -> Iterator[Block]:
        words = f"{run.summary.words if run.summary else 0}/{run.budget} words"
        yield Block(dotted([words, *marks_of(run.request)]))
        for n, recall in run.rouge.items():
            yield Block(recalls({n: recall}, changes.rouge if changes else {}))
        yield BLANK
        highlights, texts = Highlights(run, self.session.n), run.sentences.texts
        shared = [index for index in run.chosen if other and index in other.chosen]
        # What differs comes first, since a small screen has room for little else.
        rows = [
            (index, sign, lit(texts[index], highlights.sentence(index), self.session.marks))
            for index in run.chosen
            if index not in shared
        ]
        rows += [(index, STAYS, Text(texts[index], "muted")) for index in sorted(shared)]
        yield from sentence_blocks(run, rows)


class Before(ComparedRun):
    def build(self, *, rewind: bool) -> None:
        baseline = self.session.baseline
        name = "Kept" if self.session.kept else "Before"
        self.border_title = dotted([name, method_of(baseline.request) if baseline else None])
        if baseline:
            self.border_subtitle = Text.assemble(LEAVES, " only here")
            self.show(self._blocks(baseline, self.run, LEAVES, None), rewind=True)
        else:
            self.border_subtitle = ""
            self.show([Block(hint(_NOTHING_YET))])


class Now(ComparedRun):
    def build(self, *, rewind: bool) -> None:
        baseline = self.session.baseline
        self.border_title = dotted(["Now", method_of(self.run.request)])
        self.border_subtitle = Text.assemble(ENTERS, " only here")
        changes = Difference(baseline, self.run) if baseline else None
        self.show(self._blocks(self.run, baseline, ENTERS, changes), rewind=True)
