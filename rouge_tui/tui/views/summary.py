"""The summary and the references, lit where they agree."""

from collections.abc import Iterator
from string import ascii_uppercase

from rich.text import Text

from rouge_tui.pipeline.explain import Mark
from rouge_tui.tui.drawing import counted, glyph, lit, percent
from rouge_tui.tui.views.panel import Panel, SentencePage, note, sentence_blocks
from rouge_tui.tui.widgets.page import BLANK, Block, Page


class SummaryPanel(SentencePage):
    def depends_on(self) -> object:
        return self.session.error

    def build(self, *, rewind: bool) -> None:
        run = self.run
        self.border_title = "Summary"
        self.set_class(bool(run.topic.references), "-compared")
        self.border_subtitle = self.legend()
        if self.session.error:
            self.show([Block(Text(f"No summary: {self.session.error}.", "bad"))])
        elif run.summary is None:
            self.show([note("Selecting…")])
        else:
            rows = ((index, glyph(run, index), self.lit(index)) for index in run.chosen)
            asked = run.topic.query not in ("", run.topic.title)
            query = [Block(Text(run.topic.query, "muted"), Text("? ", "muted"))] * asked
            self.show([*query, *sentence_blocks(run, rows)], rewind=rewind)


class ReferencesPanel(Panel, Page):
    def build(self, *, rewind: bool) -> None:
        self.border_title = counted(len(self.run.topic.references), "reference")
        self.border_subtitle = self.legend({Mark.MATCH, Mark.ACROSS})
        self.show(list(self._blocks())[1:], rewind=rewind)

    def _blocks(self) -> Iterator[Block]:
        highlights, run = self.highlights, self.run
        for number, text in enumerate(highlights.references):
            body = lit(text, highlights.reference(number), self.session.marks)
            whole = " ".join(run.topic.references[number].splitlines())
            if rest := whole[len(text) :].strip():
                body.append(f" [past {run.budget} words, not scored] ", "warn").append(
                    rest, "muted"
                )
            recall = f" {percent(highlights.recall_of(number)):>4} "
            yield BLANK
            yield Block(body, Text.assemble((letter(number), "heading"), (recall, "muted")))


def letter(number: int) -> str:
    return ascii_uppercase[number] if number < len(ascii_uppercase) else str(number + 1)
