"""The distance to the upper bound: where it was lost, the best summary, and what was missed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.message import Message

from rouge_tui.pipeline.explain import Distance, Missed, missed_ngrams, standing_of, verdict
from rouge_tui.tui.drawing import GLYPHS, fitted, percent, signed, unit
from rouge_tui.tui.views.panel import NO_REFERENCES, Panel, SentencePage, note, sentence_blocks
from rouge_tui.tui.widgets.page import Block, Page
from rouge_tui.tui.widgets.table import Column, Table

_LABELS = 34


class DistancePanel(Panel):
    def depends_on(self) -> object:
        return self.session.distances.get(self.session.n)

    @property
    def distance(self) -> Distance | None:
        found = self.depends_on()
        return found if isinstance(found, Distance) else None


class Waterfall(DistancePanel, Page, can_focus=False):
    def sync(self) -> None:
        self.session.measure()
        super().sync()

    def build(self, *, rewind: bool) -> None:
        self.border_title = f"From the upper bound to this summary, in ROUGE-{self.session.n}"
        self.border_subtitle = ""
        if distance := self.distance:
            lost = f"selection lost {percent(distance.selection)}"
            self.border_subtitle = f"{lost} · scoring lost {percent(distance.scoring)}"
            self.show([Block(partial(self._steps, distance))])
        elif failure := self.depends_on():
            self.show([note(f"No upper bound: {failure}.")])
        else:
            self.show([note("Measuring…" if self.run.topic.references else NO_REFERENCES)])

    def _steps(self, distance: Distance, width: int) -> list[Text]:
        room = max(width - _LABELS - 7, 1)
        recall = distance.within + distance.across
        scale = room / (max(distance.upper_bound, recall) or 1)

        def row(label: Text, shown: str, start: float, end: float, ink: str) -> Text:
            left, right = sorted((round(start * scale), round(end * scale)))
            size = 0 if shown == "0.0" else max(right - left, 1)
            figure = fitted(Text(shown, ink if size else "muted"), 6, right=True)
            drawn = " " * min(left, room - size) + "■" * size
            return Text.assemble(fitted(label, _LABELS), figure, " ", (drawn, ink))

        selector = self.run.request.summarizer.selector
        scores = "or the early stop" if self.run.stopped else "the method's scores"
        losses = {
            ("Selection", "the method's rules"): distance.rules,
            ("Selection", "your pins and bans"): distance.pins,
            ("Selection", f"the {selector} selector"): distance.selector,
            ("Scoring", scores): distance.scoring,
            ("Matches", "across sentences"): -distance.across,
        }
        level, doubt = distance.upper_bound, "" if distance.proven else " unproven"
        bound = Text.assemble(("Upper bound", "heading"), (doubt, "warn"))
        lines = [row(bound, percent(level), 0, level, "oracle")]
        for (cause, detail), loss in losses.items():
            label, ink = (
                Text.assemble(f" {cause:<10}", (detail, "muted")),
                "bad" if loss > 0 else "good",
            )
            lines.append(row(label, signed(-loss), level, level - loss, ink))
            level -= loss
        lines.append(row(Text("This summary", "heading"), percent(recall), 0, recall, "predicted"))
        return lines


class BestSummary(DistancePanel, SentencePage):
    def build(self, *, rewind: bool) -> None:
        self.border_title = "The best possible summary"
        best = self.distance.best.indices if self.distance else ()
        self.show(sentence_blocks(self.run, self._rows(best)), rewind=rewind)

    def _rows(self, best: Sequence[int]) -> Iterator[tuple[int, Text, Text]]:
        for index in best:
            standing, text = standing_of(self.run, index), self.lit(index)
            if index not in self.run.chosen:
                text.append(f"\n{standing.capitalize()}: {verdict(self.run, index)}.", "warn")
            yield index, Text.assemble(GLYPHS[standing]), text


class MissedTable(Panel, Table):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "find", "Sentences with it", tooltip="List the sentences that have it"),
    ]

    @dataclass
    class Picked(Message):
        missed: Missed

    def build(self, *, rewind: bool) -> None:
        self._missed = missed_ngrams(self.run, self.session.n)
        self.border_title = "Missed in the references"
        hits = sum(missed.hits for missed in self._missed)
        absent = sum(missed.hits for missed in self._missed if not missed.holders)
        self.border_subtitle = f"{absent / hits:.0%} are in no sentence" if hits else ""
        self.show(range(len(self._missed)), rewind=rewind)
        if self.cursor is None:
            self.select_first()

    def activate(self) -> None:
        self.action_find()

    def action_find(self) -> None:
        if self.value is not None:
            self.post_message(self.Picked(self._missed[self.value]))

    def columns(self, width: int) -> Sequence[Column]:
        missed = self._missed

        def weight(at: int, _: int) -> Text:
            value = missed[at].weight
            return Text("" if value is None else f"{value:.2f}".removesuffix(".00"), "predicted")

        has_weights = self.measures.weights is not None
        return [
            Column(
                unit(self.session.n).capitalize(),
                None,
                lambda at, _: Text(missed[at].text, "" if missed[at].holders else "muted"),
            ),
            Column("Hits", 4, lambda at, _: Text(str(missed[at].hits), "oracle"), right=True),
            *[Column("Pred", 4, weight, right=True)] * has_weights,
            Column("In", 3, lambda at, _: Text(str(len(missed[at].holders)), "muted"), right=True),
        ]
