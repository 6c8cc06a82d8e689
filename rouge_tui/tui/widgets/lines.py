"""Widgets that are one line high: any text, the footer of keys, and the search field."""

from collections.abc import Callable
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual.binding import ActiveBinding, Binding, BindingType
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input

from rouge_tui.tui.drawing import spread


class Line(Widget):
    """Repaints only when its text has changed."""

    auto_links = False  # type: ignore[assignment]

    def __init__(self, draw: Callable[[int], Text], *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._draw = draw
        self._text = Text()

    def sync(self) -> None:
        if self._draw(self.size.width) != self._text:
            self.refresh()

    def render_line(self, y: int) -> Strip:
        self._text = self._draw(self.size.width)
        strip = Strip(Text.assemble(self._text).render(self.app.console))
        return strip.adjust_cell_length(self.size.width).apply_style(self.rich_style)


def clickable(text: Text, action: str) -> Text:
    text.stylize(Style(meta={"@click": action}))
    return text


class KeyBar(Line):
    """Textual's footer mounts a widget for each key whenever the focus moves, and overflows."""

    _ALWAYS = ("question_mark", "q", "escape")

    def __init__(self) -> None:
        super().__init__(self._keys)

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.sync())

    def _keys(self, width: int) -> Text:
        shown: dict[str, ActiveBinding] = {}
        for active in self.screen.active_bindings.values():
            if active.binding.show:
                shown.setdefault(active.binding.action, active)
        left, right = Text(), Text()
        for active in sorted(shown.values(), key=lambda one: one.binding.key not in self._ALWAYS):
            binding = active.binding
            key = Text.assemble(
                (self.app.get_key_display(binding), "key"), " ", binding.description
            )
            clickable(key, f"app.simulate_key({binding.key!r})")
            if binding.key in self._ALWAYS:
                right += Text("  " * bool(right)) + key
            elif left.cell_len + key.cell_len + right.cell_len + 2 <= width:
                left += key + "  "
        left.rstrip()
        return spread(left, right, width)


class SearchField(Input):
    """Hidden until it is opened. Enter keeps the search, and Escape clears it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "close", "Keep"),
        Binding("up,down", "close", show=False),
        Binding("escape", "close(True)", "Clear"),
    ]

    def __init__(self, placeholder: str) -> None:
        super().__init__(placeholder=placeholder, compact=True)
        self.cursor_blink = False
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
