"""Predicted against oracle scores: a scatter plot, and the worst predictions to step through."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

import numpy as np
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType

from rouge_tui.arrays import Floats, Ints
from rouge_tui.pipeline.explain import Agreement, Standing
from rouge_tui.pipeline.explain.agreement import TOP
from rouge_tui.tui.drawing import GLYPHS, dotted, glyph, number, percent
from rouge_tui.tui.views.panel import NO_REFERENCES, Panel, note
from rouge_tui.tui.views.sentences import SentenceRows
from rouge_tui.tui.widgets.page import Block, Page
from rouge_tui.tui.widgets.table import Column

_CHOSEN = GLYPHS[Standing.CHOSEN]
_AXIS = 6
"""The columns left of the plot."""
_CURSOR = ("×", "found")
_DOTS = "⠉⠒⠤⣀"


class Scatter(Panel, Page, can_focus=False):
    _cells: tuple[Ints, Ints] | None = None

    def depends_on(self) -> object:
        return self.session.sentence

    def build(self, *, rewind: bool) -> None:
        agreement, self._cells = self.measures.agreement, None
        if agreement is None:
            self.border_title, self.border_subtitle = "Predicted against oracle", ""
            self.show([note(NO_REFERENCES)])
            return
        measures = {
            "Pearson": agreement.pearson,
            "Kendall": agreement.kendall,
            f"nDCG@{TOP}": agreement.ndcg,
        }
        self.border_title = dotted(
            f"{name} {'–' if value is None else f'{value:.2f}'}" for name, value in measures.items()
        )
        key = [Text.assemble(_CHOSEN, " chosen"), Text.assemble(_CURSOR, " cursor")]
        self.border_subtitle = dotted([*key, "⠤⠒⠉ exact" * agreement.is_recall])
        self.show([Block(partial(self._plot, agreement, self.session.sentence))])

    def on_click(self, event: events.Click) -> None:
        if self._cells and (offset := event.get_content_offset(self)):
            xs, ys = self._cells
            # A cell is twice as high as it is wide.
            distances = np.hypot(xs + _AXIS + 1 - offset.x, 2 * (ys + 1 - offset.y))
            self.session.point_at(int(distances.argmin()))

    def _plot(self, agreement: Agreement, cursor: int | None, width: int) -> list[Text]:
        columns, rows = max(width - _AXIS, 2), max(self.size.height - 2, 2)
        predicted, oracle = agreement.predicted, agreement.oracle
        low, high, top = map(float, (predicted.min(initial=0), predicted.max(), oracle.max()))
        xs = _scaled(predicted - low, high - low, columns)
        ys = rows - 1 - _scaled(oracle, top, rows)
        self._cells = xs, ys

        grid: dict[tuple[int, int], tuple[str, str]] = {}
        if agreement.is_recall:
            # Braille has four dots to a cell's height, which makes a smooth line.
            for x, value in enumerate(np.linspace(0, high, columns) / (top or 1)):
                y, dot = divmod(round(4 * (rows - 1) * (1 - value) + 1.5), 4)
                grid[y, x] = _DOTS[dot], "faint"
        for cell in np.unique(ys * columns + xs).tolist():
            grid[divmod(cell, columns)] = "•", "predicted"
        for index in self.run.chosen:
            grid[ys[index], xs[index]] = _CHOSEN
        if cursor is not None:
            grid[ys[cursor], xs[cursor]] = _CURSOR

        ticks = {y: percent(top * (1 - y / (rows - 1))) for y in (0, rows // 2, rows - 1)}
        lines = [
            Text((f"{ticks[y]}┤" if y in ticks else "│").rjust(_AXIS), "muted") for y in range(rows)
        ]
        for (y, x), (mark, ink) in sorted(grid.items()):
            if 0 <= y < rows:
                lines[y].append(" " * (_AXIS + x - len(lines[y]))).append(mark, ink)
        shown = percent if agreement.is_recall else number
        name = " predicted " if agreement.is_recall else " score "
        start, end = f"{'└':>{_AXIS}} {shown(low)} ", f" {shown(high)}"
        axis = start + name.center(width - len(start) - len(end), "─") + end
        title = Text(f"oracle ROUGE-{self.session.n}", "muted")
        return [title, *lines, Text(axis, "muted")]


def _scaled(values: Floats, top: float, cells: int) -> Ints:
    return np.rint(values / (top or 1) * (cells - 1)).astype(int).clip(0, cells - 1)


class Outliers(SentenceRows):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("plus", "step(True)", "Over", tooltip="The next worst over-prediction"),
        Binding("minus", "step(False)", "Under", tooltip="The next worst under-prediction"),
    ]
    empty = Text("None.", "muted")

    _stepped_to: int | None = None

    @property
    def _over(self) -> bool:
        """The list is the one that has the session's sentence."""
        agreement = self.measures.agreement
        return not (agreement and self.session.sentence in agreement.under.tolist())

    def depends_on(self) -> object:
        return self._over

    def build(self, *, rewind: bool) -> None:
        self.border_title = f"Most {'over' if self._over else 'under'}-predicted"
        self.show(self._side(self._over), rewind=rewind)

    def _side(self, over: bool) -> list[int]:
        agreement = self.measures.agreement
        return list((agreement.over if over else agreement.under).tolist()) if agreement else []

    def moved(self) -> None:
        self._stepped_to = self.sentence
        super().moved()

    def action_step(self, over: bool) -> None:
        """Start from the worst, unless the cursor came here by this list."""
        if side := self._side(over):
            goes_on = over == self._over and self.sentence == self._stepped_to
            rank = self.cursor + 1 if goes_on and self.cursor is not None else 0
            self._stepped_to = side[rank % len(side)]
            self.session.point_at(self._stepped_to)

    def columns(self, width: int) -> Sequence[Column]:
        run, agreement = self.run, self.measures.agreement
        assert agreement
        title, shown = ("Pred", percent) if agreement.is_recall else ("Score", number)
        predicted, oracle = agreement.predicted, agreement.oracle
        return [
            Column("", 1, lambda index, _: glyph(run, index)),
            Column("", 6, lambda index, _: Text(run.place(index), "muted")),
            Column(title, 6, lambda index, _: Text(shown(predicted[index]), "predicted"), True),
            Column("Oracle", 6, lambda index, _: Text(percent(oracle[index]), "oracle"), True),
            Column("Sentence", None, lambda index, _: self.lit(index))
            if width > 40
            else Column("", None, lambda index, _: ""),
        ]
