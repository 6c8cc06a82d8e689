"""Widgets that are one line high: any text, the footer of keys, and the search field."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual.binding import Binding, BindingType
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input

from rouge_tui.tui.drawing import spread


class Line(Widget):
    """Repaints only when its text has changed."""

    def __init__(self, draw: Callable[[int], Text], *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._draw = draw
        self._text = Text()
        self.auto_links = False

    def sync(self) -> None:
        if self._draw(self.size.width) != self._text:
            self.refresh()

    def render_line(self, y: int) -> Strip:
        self._text = self._draw(self.size.width)
        strip = Strip(Text.assemble(self._text).render(self.app.console))
        return strip.adjust_cell_length(self.size.width).apply_style(self.rich_style)


def clickable(text: Text, action: str) -> Text:
    text.stylize(_link(action))
    return text


@cache
def _link(action: str) -> Style:
    return Style(meta={"@click": action})


class KeyBar(Line):
    """Textual's footer mounts a widget for each key whenever the focus moves, and overflows."""

    _ALWAYS = ("question_mark", "q", "escape")

    def __init__(self) -> None:
        super().__init__(self._keys)

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.sync())

    def _keys(self, width: int) -> Text:
        shown = [one.binding for one in self.screen.active_bindings.values() if one.binding.show]
        right = Text("  ").join(self._entries(b for b in shown if b.key in self._ALWAYS))
        left = Text()
        for entry in self._entries(b for b in shown if b.key not in self._ALWAYS):
            if left.cell_len + entry.cell_len + right.cell_len + 2 > width:
                break
            left += entry + "  "
        return spread(left, right, width)

    def _entries(self, bindings: Iterable[Binding]) -> Iterator[Text]:
        """Neighbours with one description share an entry. Of an action's keys, the first shows."""
        for description, group in groupby(bindings, lambda binding: binding.description):
            keys: dict[str, Text] = {}
            for binding in group:
                key = Text(self.app.get_key_display(binding), "key")
                keys.setdefault(
                    binding.action, clickable(key, f"app.simulate_key({binding.key!r})")
                )
            label = clickable(Text(f" {description}"), f"app.simulate_key({binding.key!r})")
            yield Text.assemble(Text(" ").join(keys.values()), label)


class SearchField(Input):
    """Hidden until it is opened. Enter keeps the search, and Escape clears it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "close", "Keep"),
        Binding("up,down", "close", show=False),
        Binding("escape", "close(True)", "Clear"),
    ]

    def __init__(self, placeholder: str) -> None:
        super().__init__(placeholder=placeholder, compact=True)
        self.display = False
        self._opener: Widget | None = None

    def open(self, opener: Widget, value: str) -> None:
        self._opener, self.display = opener, True
        with self.prevent(Input.Changed):
            self.value = value
        self.screen.set_focus(self)

    def action_close(self, clear: bool = False) -> None:
        if clear:
            self.value = ""
        self.screen.set_focus(self._opener)

    def on_blur(self) -> None:
        self.display = self.screen.focused is self
