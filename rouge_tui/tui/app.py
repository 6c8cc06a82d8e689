"""The app: its session, its look, and the keys that work on every screen."""

import gc
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.theme import Theme
from textual.widgets import Input

from rouge_tui.corpus import TopicSource
from rouge_tui.pipeline.summarizer import Summarizer
from rouge_tui.tui import themes
from rouge_tui.tui.jobs import make_way
from rouge_tui.tui.screens.main import MainScreen
from rouge_tui.tui.session import Session


class RougeApp(App[None]):
    TITLE = "rouge-tui"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(
        self,
        sources: Iterable[TopicSource],
        *,
        summarizer: Summarizer,
        topic: str | None = None,
        input_arguments: Sequence[str] = (),
    ) -> None:
        super().__init__(ansi_color=True if themes.no_color() else None)
        self.animation_level = "none"
        for theme in themes.THEMES:
            self.register_theme(theme)
        self.theme = themes.first_theme(self.console, self.available_themes)
        self.console.push_theme(themes.inks(self.current_theme))
        self.session = Session(self, sources, summarizer, input_arguments)
        self._first_topic = topic

    def get_default_screen(self) -> Screen[None]:
        return MainScreen(self.session)

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return themes.VARIABLES

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, self._change_inks, immediate=True)
        self.session.open_by_id(self._first_topic)

    def _change_inks(self, theme: Theme) -> None:
        self.console.pop_theme()
        self.console.push_theme(themes.inks(theme))
        self.session.notify_changed()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            if not self.screen_stack:  # The app is closing.
                return
            make_way()
            # Textual acts on a key only once it has bubbled back up, by when the next ones have
            # gone to the old focus. Over SSH keys come in bursts, and "/word" would lose its word.
            # Typing is done here too, or a Backspace would overtake it.
            if isinstance(field := self.focused, Input) and event.is_printable and event.character:
                field.replace(event.character, *field.selection)
                return
            if bound := self.screen.active_bindings.get(event.key):
                await self.run_action(bound.binding.action, bound.node)
                return
        await super().on_event(event)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        # A blinking cursor would keep sending while the app is idle.
        if isinstance(event.widget, Input):
            event.widget.cursor_blink = False

    def action_toggle_dark(self) -> None:
        self.theme = themes.opposite(self.current_theme)

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        """Every key that works where the focus is, so the palette cannot fall out of step."""
        bound = {active.binding.action: active for active in screen.active_bindings.values()}
        for node, binding, *_ in bound.values():
            if binding.tooltip and not binding.system and binding.action != "command_palette":
                key = self.get_key_display(binding)
                action = partial(self.run_action, binding.action, node)
                yield SystemCommand(f"{binding.tooltip}  ({key})", "", action)
        yield SystemCommand("Choose a theme", "", self.search_themes)


def run_app(
    sources: Iterable[TopicSource],
    *,
    summarizer: Summarizer,
    topic: str | None = None,
    input_arguments: Sequence[str] = (),
) -> None:
    """`input_arguments` are the words that give `summarize` the same topics."""
    app = RougeApp(sources, summarizer=summarizer, topic=topic, input_arguments=input_arguments)
    # Answering a key takes the interpreter from a working thread many times, and waits each time.
    sys.setswitchinterval(0.0005)
    # A frame allocates enough to set off collections, which would walk every imported module.
    gc.freeze()
    gc.set_threshold(20_000)
    app.run()
    if app.return_code:
        sys.exit(app.return_code)
