"""Rows in columns, for a scroller to show."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rich.text import Text

from rouge_tui.tui.drawing import fitted
from rouge_tui.tui.widgets.scroller import Scroller


class Column(NamedTuple):
    title: str
    width: int | None
    """None takes what the others leave."""
    cell: Callable[[int, int], Text | str]
    """From a row's value and the width."""
    right: bool = False


class Table(Scroller):
    HEADING_LINES = 1
    rows: Sequence[int] = ()
    sorted_by: tuple[str, bool] | None = None
    """A column's title, and whether it descends."""
    empty = Text()
    """What to say where there are no rows."""

    def columns(self, width: int) -> Sequence[Column]:
        raise NotImplementedError

    def show(self, rows: Sequence[int], *, rewind: bool = False) -> None:
        self.rows = rows
        self.reset(max(len(rows), 1), rewind=rewind)

    @property
    def value(self) -> int | None:
        return None if self.cursor is None else self.rows[self.cursor]

    def selectable(self, item: int) -> bool:
        return item < len(self.rows)

    def heading(self, width: int) -> Text:
        def title(column: Column) -> Text:
            if self.sorted_by and self.sorted_by[0] == column.title:
                return Text(column.title + "▴▾"[self.sorted_by[1]], "key")
            return Text(column.title, "heading")

        return self._row(width, lambda column, _: title(column))

    def draw(self, item: int, width: int) -> Sequence[Text]:
        if not self.selectable(item):
            return list(self.empty.wrap(self.app.console, width))
        return [self._row(width, lambda column, room: column.cell(self.rows[item], room))]

    def column_at(self, x: int) -> Column | None:
        for column, room in self._laid_out(self._width):
            if (x := x - room - 1) <= 0:
                return column
        return None

    def _row(self, width: int, cell: Callable[[Column, int], Text | str]) -> Text:
        return Text(" ").join(
            fitted(cell(column, room), room, right=column.right)
            for column, room in self._laid_out(width)
        )

    def _laid_out(self, width: int) -> Iterator[tuple[Column, int]]:
        columns = self.columns(width) if self.rows else ()
        spare = width - sum((column.width or 0) + 1 for column in columns) + 1
        return ((column, column.width or max(spare, 1)) for column in columns)
