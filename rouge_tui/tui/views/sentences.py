"""Every sentence in a table that can be sorted, filtered and searched."""

from collections.abc import Callable, Collection, Sequence
from typing import ClassVar

import numpy as np
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType

from rouge_tui.arrays import Floats, Ints
from rouge_tui.pipeline.explain import Mark, Run
from rouge_tui.tui.drawing import bar, dotted, glyph, hint, number, percent, signed
from rouge_tui.tui.views.panel import SentencePanel
from rouge_tui.tui.widgets.table import Column, Table

FILTERS: dict[str, Callable[[Run], Collection[int]]] = {
    "": lambda run: range(len(run.sentences)),
    "chosen": lambda run: run.chosen,
    "set aside": lambda run: run.plan.set_aside.keys(),
    "that need the one before": lambda run: run.plan.dependent.keys(),
    "pinned or banned": lambda run: run.request.pinned | run.request.banned,
}
_ASCENDING = ("Doc", "Pos", "Sentence")
_ROOMY = 100


class SentenceRows(SentencePanel, Table):
    """A table whose rows are sentences."""

    def sentence_at(self, item: int) -> int | None:
        return self.rows[item] if item < len(self.rows) else None

    def item_of(self, sentence: int) -> int | None:
        return self.rows.index(sentence) if sentence in self.rows else None


class SentenceTable(SentenceRows):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("slash", "screen.search", "Search", tooltip="Search the sentences"),
        Binding("f", "filter", "Filter", tooltip="Filter: chosen, set aside, dependent, marked"),
        Binding("left", "sort(-1)", "Sort", tooltip="Sort by the previous column"),
        Binding("right", "sort(1)", "Sort", tooltip="Sort by the next column"),
        Binding("o", "reverse", "Reverse", show=False, tooltip="Reverse the order"),
    ]
    empty = hint("No sentence matches. `esc` shows them all.")

    search = ""
    _filter = ""
    _holding: tuple[str, Collection[int]] | None = None
    _sort_keys: dict[str, Floats | Ints]
    _scales: dict[str, float]

    def forget(self) -> None:
        self.search, self._filter, self._holding = "", "", None

    def depends_on(self) -> object:
        return self.search, self._filter, self._holding, self.sorted_by

    @property
    def is_narrowed(self) -> bool:
        return bool(self.search or self._filter or self._holding)

    def narrow(
        self,
        *,
        search: str = "",
        filter: str = "",
        holding: tuple[str, Collection[int]] | None = None,
    ) -> None:
        self.search, self._filter, self._holding = search, filter, holding
        self._rearranged()

    def search_for(self, search: str) -> None:
        self.narrow(search=search, filter=self._filter)

    def action_filter(self) -> None:
        names = [name for name, members in FILTERS.items() if members(self.run)]
        at = names.index(self._filter) + 1 if self._filter in names else 0
        self.narrow(search=self.search, filter=names[at % len(names)])

    def action_sort(self, step: int) -> None:
        titles = [column.title for column in self.columns(self._width) if column.title]
        at = titles.index(self._order[0]) if self._order[0] in titles else 0
        self._sort_by(titles[(at + step) % len(titles)])

    def action_reverse(self) -> None:
        self._sort_by(self._order[0])

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset and offset.y == 0 and (column := self.column_at(offset.x)) and column.title:
            self._sort_by(column.title)

    @property
    def _order(self) -> tuple[str, bool]:
        assert self.sorted_by
        return self.sorted_by

    def _sort_by(self, title: str) -> None:
        same = title == self._order[0]
        self.sorted_by = title, not self._order[1] if same else title not in _ASCENDING
        self._rearranged()
        self.action_jump(-1)

    def _rearranged(self) -> None:
        self.cursor = None
        self.reset(0, rewind=True)
        self._built_for = None
        self.session.notify_changed()

    def build(self, *, rewind: bool) -> None:
        run = self.run
        self._sort_keys = _sort_keys(run, self.session.n)
        if not self.sorted_by or self.sorted_by[0] not in (*self._sort_keys, "Sentence"):
            self.sorted_by = "Pred" if "Pred" in self._sort_keys else "Score", True
        top = {title: float(values.max()) for title, values in self._sort_keys.items()}
        # The two bars share a scale, so that they can be compared by eye.
        recall = max(top.get("Pred", 0), top.get("Oracle", 0))
        self._scales = top | {"Pred": recall, "Oracle": recall}
        self.show(self._arranged(), rewind=rewind)

        shown = f"{len(self.rows):,} of " * self.is_narrowed + f"{len(run.sentences):,} sentences"
        conditions = self._filter, self.search and f"with “{self.search}”"
        holding = self._holding and f"that match “{self._holding[0]}”"
        title = " ".join(filter(None, [shown, *conditions, holding]))
        self.border_title = dotted([title, f"ROUGE-{self.session.n}"])
        self.border_subtitle = self.legend(set(Mark) - {Mark.ACROSS})

    def _arranged(self) -> list[int]:
        texts, (title, descending) = self.run.sentences.texts, self._order
        rows = sorted(self._holding[1] if self._holding else FILTERS[self._filter](self.run))
        if wanted := self.search.casefold():
            rows = [index for index in rows if wanted in texts[index].casefold()]
        if title == "Sentence":
            return sorted(rows, key=texts.__getitem__, reverse=descending)
        keys = self._sort_keys[title][rows]
        order = np.argsort(-keys if descending else keys, kind="stable")
        return list(np.array(rows, int)[order].tolist())

    def columns(self, width: int) -> Sequence[Column]:
        keys, bars = self._sort_keys, 8 if width >= _ROOMY else 4

        def plain(title: str, size: int, shown: Callable[[float], str], ink: str = "") -> Column:
            return Column(title, size, lambda at, _: (shown(keys[title][at]), ink), right=True)

        def barred(title: str, size: int, shown: Callable[[float], str], ink: str) -> Column:
            def cell(index: int, _: int) -> Text:
                value = keys[title][index]
                share = value / (self._scales[title] or 1)
                return Text.assemble(f"{shown(value):>{size}} ", bar(share, bars, ink))

            return Column(title, size + 1 + bars, cell)

        columns = [
            *(plain(title, 4, "{:d}".format, "muted") for title in ("Doc", "Pos", "Len")),
            barred("Pred", 4, percent, "predicted"),
            barred("Score", 6, _short, "predicted"),
            barred("Oracle", 4, percent, "oracle"),
            plain("Diff", 5, signed),
            *[plain("Gain", 7, _short)] * (width >= _ROOMY),
        ]
        return [
            Column("", 1, lambda index, _: glyph(self.run, index)),
            *(column for column in columns if column.title in keys),
            Column("Sentence", None, self._text),
        ]

    def _text(self, index: int, width: int) -> Text:
        run = self.run
        chosen, reason = index in run.chosen, run.plan.set_aside.get(index)
        is_out = not chosen and (reason or index in run.request.banned)
        text = self.lit(index, "heading" if chosen else "muted" if is_out else "")
        if self.search:
            text.highlight_words([self.search], "found", case_sensitive=False)
            found = text.plain.lower().find(self.search.lower())
            if found + len(self.search) >= width:
                text = Text("…") + text[max(found - width // 4, 0) :]
        if self._filter == "that need the one before":
            reason = run.plan.dependent[index]
        if chosen or not reason:
            return text
        label = Text(f"{reason}:", "warn")
        label.truncate(width * 2 // 3 if self._filter else width // 2, overflow="ellipsis")
        return Text.assemble(label, " ", text)


def _sort_keys(run: Run, n: int) -> dict[str, Floats | Ints]:
    """The values of each column that this run has."""
    predicted, oracle = run.measures[n].predicted, run.measures[n].oracle
    keys = {
        "Doc": run.sentences.document + 1,
        "Pos": run.sentences.position,
        "Len": run.sentences.lengths,
        "Pred": predicted,
        "Score": run.plan.scores if predicted is None else None,
        "Oracle": oracle,
        "Diff": None if predicted is None or oracle is None else predicted - oracle,
        "Gain": run.gains,
    }
    return {title: values for title, values in keys.items() if values is not None}


def _short(value: float) -> str:
    return f"{value:.4f}" if 0 < abs(value) < 1 else number(value)
