"""A list of items of any height, of which only those in sight are ever drawn."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import ClassVar, NamedTuple

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from rouge_tui.tui.widgets.painting import Painter

_REMEMBERED_ITEMS = 500


class Place(NamedTuple):
    item: int
    line: int = 0


class Scroller(Widget, can_focus=True):
    """Scrolls from an item, not from the top, so nothing out of sight needs wrapping or measuring.

    The first column holds the cursor, and the last the scroll bar.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k", "move(-1)", show=False),
        Binding("down,j", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown,space", "page(1)", show=False),
        Binding("home", "jump(-1)", show=False),
        Binding("end", "jump(1)", show=False),
    ]
    HEADING_LINES: ClassVar[int] = 0

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.count = 0
        self.cursor: int | None = None
        self._top = Place(0)
        self._follow_cursor = False
        self._drawn: dict[int, list[list[Segment]]] = {}
        self._drawn_for: object = None
        self._shown: list[Strip] = []
        self.painter = Painter(self.app.console, Style())

    def draw(self, item: int, width: int) -> Sequence[Text]:
        raise NotImplementedError

    def paint(self, item: int, width: int) -> list[list[Segment]]:
        return [self.painter.cell(line, width) for line in self.draw(item, width)]

    def height_of(self, item: int) -> int:
        return len(self._lines(item))

    def heading(self, width: int) -> list[Segment]:
        return []

    def selectable(self, item: int) -> bool:
        return True

    def moved(self) -> None:
        """The user has moved the cursor."""

    def activate(self) -> None:
        """The user has clicked twice on the cursor's item."""

    def reset(self, count: int, *, rewind: bool = False) -> None:
        """The items have changed."""
        self.count, self._drawn, self._shown = count, {}, []
        self._top = Place(0) if rewind else min(self._top, Place(count))
        if self.cursor is not None:
            start = 0 if rewind else min(self.cursor, count - 1)
            self.cursor = self._nearest(start)
        self.refresh()

    def place_cursor(self, item: int | None) -> None:
        self.cursor, self._follow_cursor = item, item is not None
        self._repaint()

    def scroll_to_item(self, item: int) -> None:
        self._top = Place(item)
        self._repaint()

    def select(self, item: int | None) -> None:
        if item is not None:
            self.place_cursor(item)
            self.moved()

    def select_first(self) -> None:
        """Take the first item that can be selected, without scrolling away from the top."""
        if (item := self._next(0, 1)) is not None:
            self.cursor = item
            self._repaint()

    def action_move(self, step: int) -> None:
        item = self._next(0, 1) if self.cursor is None else self._next(self.cursor + step, step)
        if item is None:
            self._scroll_by(step)
        self.select(item)

    def action_page(self, step: int) -> None:
        before = self._top
        self._scroll_by(step * max(self._height - 1, 1))
        if self._top == before:
            self.action_jump(step)
        elif self.cursor is not None:
            whole = (place.item for place in self._places() if not place.line)
            if (item := next(filter(self.selectable, whole), None)) is not None:
                self.cursor = item
                self._repaint()
                self.moved()

    def action_jump(self, step: int) -> None:
        self.select(self._next(0 if step < 0 else self.count - 1, -step))
        self.scroll_to_item(0 if step < 0 else self.count)

    def on_click(self, event: events.Click) -> None:
        offset, places = event.get_content_offset(self), self._places()
        if offset is None or not 0 <= (row := offset.y - self.HEADING_LINES) < len(places):
            return
        if offset.x == self.size.width - 1:
            self.scroll_to_item(self.count * row // max(self._height - 1, 1))
        elif self.selectable(places[row].item):
            self.select(places[row].item)
            if event.chain == 2:
                self.activate()

    def on_mouse_scroll_down(self) -> None:
        self._scroll_by(3)

    def on_mouse_scroll_up(self) -> None:
        self._scroll_by(-3)

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self._shown = []

    def render_lines(self, crop: Region) -> list[Strip]:
        self._check_look()
        self._shown = self._shown or self._page()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return self._shown[y] if y < len(self._shown) else Strip.blank(self.size.width)

    @property
    def _height(self) -> int:
        return max(self.size.height - self.HEADING_LINES, 1)

    @property
    def _width(self) -> int:
        return max(self.size.width - 2, 1)

    def _check_look(self) -> None:
        look = self.size, self.rich_style, self.app.console.get_style("key")
        if look != self._drawn_for:
            self._follow_cursor |= bool(self._drawn_for and self.cursor)
            self._drawn_for, self._drawn, self._shown = look, {}, []
            self.painter = Painter(self.app.console, self.rich_style)

    def _repaint(self) -> None:
        """Send only the lines that have changed, which matters over SSH."""
        if self.size:
            self._check_look()
        if not (self._shown and self.size):
            self._shown = []
            self.refresh()
            return
        before, self._shown = self._shown, self._page()
        for y, (old, new) in enumerate(zip(before, self._shown, strict=True)):
            if old != new:
                self.refresh(Region(0, y, self.size.width, 1))

    def _scroll_by(self, lines: int) -> None:
        self._top = self._shifted(self._top, lines)
        self._repaint()

    def _next(self, start: int, step: int) -> int | None:
        items = range(start, self.count if step > 0 else -1, step) if self.count else ()
        return next(filter(self.selectable, items), None)

    def _nearest(self, item: int) -> int | None:
        later = self._next(max(item, 0), 1)
        return self._next(item, -1) if later is None else later

    def _lines(self, item: int) -> list[list[Segment]]:
        if item not in self._drawn:
            if len(self._drawn) > _REMEMBERED_ITEMS:
                self._drawn.clear()
            self._drawn[item] = list(map(self.painter.joined, self.paint(item, self._width)))
        return self._drawn[item]

    def _shifted(self, place: Place, lines: int) -> Place:
        item, line = place.item, place.line + lines
        while line < 0 < item:
            item -= 1
            line += self.height_of(item)
        while item < self.count and line >= self.height_of(item):
            line -= self.height_of(item)
            item += 1
        return Place(item, max(line, 0) if item < self.count else 0)

    def _from(self, top: Place) -> Iterator[Place]:
        for item in range(top.item, self.count):
            for line in range(top.line if item == top.item else 0, self.height_of(item)):
                yield Place(item, line)

    def _places(self) -> list[Place]:
        """What each row shows, once the top has been settled."""
        height = self._height
        if self._follow_cursor and self.cursor is not None:
            far = abs(self.cursor - self._top.item) > height
            margin = height // 3 if far else min(2, height // 5)
            highest = self._shifted(Place(self.cursor + 1), margin - height)
            lowest = self._shifted(Place(self.cursor), -margin)
            self._top = min(max(self._top, highest), max(lowest, min(highest, Place(self.cursor))))
        self._follow_cursor = False
        places = list(islice(self._from(self._top), height))
        if len(places) < height:
            self._top = self._shifted(Place(self.count), -height)
            places = list(self._from(self._top))
        return places

    def _thumb(self, places: list[Place]) -> range:
        def share(item: int, line: int) -> float:
            return (item + line / self.height_of(item)) / self.count

        if not places:
            return range(0)
        start, end = share(*places[0]), share(places[-1].item, places[-1].line + 1)
        if end - start >= 1:
            return range(0)
        size = min(max(round((end - start) * self._height), 1), self._height - 1)
        first = round(start / (1 - end + start) * (self._height - size))
        return range(first, first + size)

    def _page(self) -> list[Strip]:
        ink, paper = self.painter.style, self.painter.paper
        places = self._places()
        thumb, space = self._thumb(places), Segment(" ", paper)
        rows = [[space, *self.heading(self._width), space]] * self.HEADING_LINES
        for y, (item, line) in enumerate(places):
            left, segments = space, self._lines(item)[line]
            if item == self.cursor and self.has_focus:
                left, segments = Segment("▌", ink("cursor", "key")), self.painter.lit(segments)
            elif item == self.cursor:
                left = Segment("▌", ink("faint"))
            rows.append([left, *segments, Segment("▐", ink("faint")) if y in thumb else space])
        blank = Strip.blank(self.size.width, paper)
        page = [Strip(row, self._width + 2) for row in rows]
        return page + [blank] * (self.size.height - len(page))
