"""Rows in columns, for a scroller to show."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.segment import Segment
from rich.text import Text

from rouge_tui.tui.widgets.painting import Cell
from rouge_tui.tui.widgets.scroller import Scroller


class Column(NamedTuple):
    title: str
    width: int | None
    """None takes what the others leave. Every table has one such column."""
    cell: Callable[[int, int], Cell]
    """From a row's value and the width."""
    right: bool = False


class Table(Scroller):
    HEADING_LINES = 1
    rows: Sequence[int] = ()
    sorted_by: tuple[str, bool] | None = None
    """A column's title, and whether it descends."""
    empty = Text()
    """What to say where there are no rows."""

    _layouts: dict[int, list[tuple[Column, int]]]

    def columns(self, width: int) -> Sequence[Column]:
        raise NotImplementedError

    def show(self, rows: Sequence[int], *, rewind: bool = False) -> None:
        self.rows, self._layouts = rows, {}
        self.reset(max(len(rows), 1), rewind=rewind)

    @property
    def value(self) -> int | None:
        return None if self.cursor is None else self.rows[self.cursor]

    def selectable(self, item: int) -> bool:
        return item < len(self.rows)

    def height_of(self, item: int) -> int:
        return 1

    def heading(self, width: int) -> list[Segment]:
        def title(column: Column) -> Cell:
            if self.sorted_by and self.sorted_by[0] == column.title:
                return column.title + "▴▾"[self.sorted_by[1]], "key"
            return column.title, "heading"

        cells = [(title(column), room, column.right) for column, room in self._laid_out(width)]
        return self.painter.row(cells or [("", width, False)])

    def paint(self, item: int, width: int) -> list[list[Segment]]:
        if not self.selectable(item):
            return [self.painter.cell(self.empty, width)]
        value, layout = self.rows[item], self._laid_out(width)
        return [self.painter.row((it.cell(value, room), room, it.right) for it, room in layout)]

    def column_at(self, x: int) -> Column | None:
        for column, room in self._laid_out(self._width):
            if (x := x - room - 1) <= 0:
                return column
        return None

    def _laid_out(self, width: int) -> list[tuple[Column, int]]:
        """Where there is not room for all, the last columns give way."""
        if width not in self._layouts:
            columns = self.columns(width) if self.rows else ()
            spare = width - sum((column.width or 0) + 1 for column in columns) + 1
            self._layouts[width], left = [], width
            for column in columns:
                if left >= 0:
                    room = min(column.width or max(spare, 1), left)
                    self._layouts[width].append((column, room))
                    left -= room + 1
        return self._layouts[width]
