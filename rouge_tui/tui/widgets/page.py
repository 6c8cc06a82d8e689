"""Wrapped text in blocks, for a scroller to show."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from rich.console import Console
from rich.text import Text
from textual.geometry import Size

from rouge_tui.tui.widgets.scroller import Scroller


class Block(NamedTuple):
    body: Text | Callable[[int], Sequence[Text]] = Text()
    """A text to wrap, or a function from a width to lines."""
    gutter: Text = Text()
    """Stands before the first line, and the others hang under it."""
    value: int | None = None
    """What the cursor selects here. It passes over a block without one."""

    def lines(self, console: Console, width: int) -> list[Text]:
        room = max(width - self.gutter.cell_len, 1)
        lines = self.body.wrap(console, room) if isinstance(self.body, Text) else self.body(room)
        if not (indent := " " * self.gutter.cell_len):
            return list(lines) or [Text()]
        return [
            Text.assemble(indent if at else self.gutter, line)
            for at, line in enumerate(lines or [Text()])
        ]


BLANK = Block()


class Page(Scroller):
    blocks: Sequence[Block] = ()

    def show(self, blocks: Iterable[Block], *, rewind: bool = False) -> None:
        self.blocks = list(blocks)
        self.reset(len(self.blocks), rewind=rewind)
        if self.styles.is_auto_height:
            self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Counts no further than the screen is high."""
        lines = (line for item in range(self.count) for line in self.draw(item, max(width - 2, 1)))
        return len(list(islice(lines, viewport.height)))

    def draw(self, item: int, width: int) -> Sequence[Text]:
        return self.blocks[item].lines(self.app.console, width)

    def selectable(self, item: int) -> bool:
        return self.blocks[item].value is not None

    @property
    def value(self) -> int | None:
        return None if self.cursor is None else self.blocks[self.cursor].value
