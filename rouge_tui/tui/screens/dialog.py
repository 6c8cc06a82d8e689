"""A box over the screen that Escape leaves, and one that asks for a line of text."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input, Static

from rouge_tui.errors import RougeTuiError
from rouge_tui.files import one_line
from rouge_tui.tui.widgets.lines import KeyBar


class Dialog(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close", "Close"),
        Binding("q", "close", show=False),
    ]

    def __init__(self, title: Text | str) -> None:
        super().__init__()
        self.box = Container(classes="box")
        self.box.border_title = Text.assemble(title)

    def contents(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with self.box:
            yield from self.contents()
        yield KeyBar()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_close()

    def action_close(self) -> None:
        if self.is_current:
            self.dismiss()


class Field(Input):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "OK")]


class Prompt(Dialog):
    """Stays open, and says why, until its answer is accepted."""

    def __init__(self, title: str, value: str, advice: str) -> None:
        super().__init__(title)
        self.field, self._advice = Field(value, compact=True), Text(advice, "muted")
        self.message = Static(self._advice, classes="message")

    def contents(self) -> Iterable[Widget]:
        return self.field, self.message

    def on_mount(self) -> None:
        self.set_focus(self.field)

    def accept(self, answer: str) -> None:
        """Act on the answer, or raise what is wrong with it."""
        raise NotImplementedError

    def advice(self) -> Text:
        """What to say of the answer while it is being typed."""
        return self._advice

    def on_input_changed(self) -> None:
        self.message.update(self.advice())

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.accept(event.value.strip())
        except RougeTuiError as error:
            self.message.update(Text(f"{one_line(str(error))}.", "warn"))
        else:
            self.action_close()
