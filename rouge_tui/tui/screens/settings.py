"""The dialogs that change the method and the length."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget

from rouge_tui.errors import UsageError
from rouge_tui.methods import METHODS, options_of, parse_method
from rouge_tui.tui.drawing import fitted
from rouge_tui.tui.screens.dialog import Prompt
from rouge_tui.tui.session import Session
from rouge_tui.tui.widgets.scroller import Scroller

_NAMES = list(METHODS)
_OTHER_ROWS = 12


class LengthDialog(Prompt):
    def __init__(self, session: Session) -> None:
        words = session.request.words or (session.run.budget if session.run else "")
        advice = "It holds for all topics. Leave it empty for each topic's own."
        super().__init__("Length in words", str(words), advice)
        self._session = session

    def accept(self, answer: str) -> None:
        if answer and not (answer.isdecimal() and len(answer) < 10 and int(answer)):
            raise UsageError("The length must be a whole number from 1")
        words = int(answer) if answer else None
        self._session.ask(replace(self._session.request, words=words))


class MethodList(Scroller, can_focus=False):
    def on_mount(self) -> None:
        self.reset(len(_NAMES))

    def draw(self, item: int, width: int) -> Sequence[Text]:
        about = (METHODS[_NAMES[item]].__doc__ or "").partition("\n")[0]
        name = _NAMES[item].ljust(max(map(len, _NAMES)) + 2)
        return [fitted(Text.assemble(name, (about, "muted")), width)]

    def moved(self) -> None:
        if isinstance(self.screen, MethodDialog) and self.cursor is not None:
            self.screen.field.value = _NAMES[self.cursor]
            self.screen.field.action_end()

    def activate(self) -> None:
        self.app.simulate_key("enter")


class MethodDialog(Prompt):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "browse(-1)", "Choose", priority=True),
        Binding("down", "browse(1)", "Choose", priority=True),
    ]

    def __init__(self, session: Session) -> None:
        title = "Method: NAME[:SELECTOR][,key=value...]"
        super().__init__(title, session.request.summarizer.method, "")
        self._session, self._list = session, MethodList()

    def on_resize(self) -> None:
        self._list.styles.height = max(min(len(_NAMES), self.app.size.height - _OTHER_ROWS), 1)

    def contents(self) -> Iterable[Widget]:
        return self.field, self._list, self.message

    def action_browse(self, step: int) -> None:
        self._list.action_move(step)

    def _meant(self, typed: str) -> str | None:
        """The method whose name is typed, or else the first whose name starts so."""
        name = typed.partition(",")[0].partition(":")[0].strip()
        return name if name in METHODS else next((n for n in _NAMES if n.startswith(name)), None)

    def advice(self) -> Text:
        if (name := self._meant(self.field.value)) is None:
            return Text("No method starts like that.", "muted")
        self._list.place_cursor(_NAMES.index(name))
        kind = METHODS[name]
        keys = (f"{key}={option.shown_default}" for key, option in options_of(kind).items())
        selectors = ("Selectors: ", "muted"), ", ".join(reversed(kind.selectors))
        return Text.assemble(*selectors, ("\nKeys: ", "muted"), ", ".join(keys))

    def accept(self, answer: str) -> None:
        if ":" not in answer and "," not in answer:
            answer = self._meant(answer) or answer
        first, session = self._session.first_summarizer, self._session
        # A model given at the start belongs to one kind of method.
        fits = first.model and parse_method(answer)[0].model_name == first.scorer.model_name
        summarizer = replace(first, method=answer, model=first.loaded_model if fits else None)
        session.ask(replace(session.request, summarizer=summarizer))
