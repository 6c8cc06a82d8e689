"""The dialogs that save a summary, and that show the command for it."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from rouge_tui.corpus import is_input
from rouge_tui.errors import InputError
from rouge_tui.files import printable, write_atomically
from rouge_tui.pipeline.explain import Run, headless_command, input_paths
from rouge_tui.tui.screens.dialog import Dialog, Prompt
from rouge_tui.tui.session import Session

_MARGIN = 8


class SaveDialog(Prompt):
    def __init__(self, session: Session, run: Run) -> None:
        name = re.sub(r"[^\w.-]+", "-", run.topic.id).strip(".-")[:100] or "topic"
        super().__init__("Save the summary as", f"{name}.summary.txt", "A sentence a line.")
        self._session, self._run = session, run
        self._warned_of: Path | None = None

    def accept(self, answer: str) -> None:
        assert self._run.summary
        path = Path(os.path.expanduser(answer))  # noqa: PTH111, which raises for an unknown user
        try:
            self._check(path)
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot write there: {getattr(error, 'strerror', error)}") from error
        write_atomically(path, self._run.summary.text + "\n")
        self._session.tell(f"Saved {printable(answer)}.")

    def _check(self, path: Path) -> None:
        if path.exists() and not path.is_file():
            raise InputError("Give the name of a file")
        if is_input(path, input_paths(self._run, self._session.input_arguments)):
            raise InputError("That is among the inputs; save it somewhere else")
        if path.exists() and path != self._warned_of:
            self._warned_of = path
            raise InputError("That file exists. Enter again replaces it")


class CommandDialog(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,c", "copy", "Copy")]

    def __init__(self, session: Session, run: Run) -> None:
        super().__init__("The same summary, without the app")
        self._session, self._run = session, run
        self._command = headless_command(run, session.input_arguments)

    def contents(self) -> Iterable[Widget]:
        lines = [self._command[0]]
        for piece in self._command[1:]:
            if len(lines[-1]) + len(piece) + _MARGIN > self.app.size.width:
                lines[-1] += " \\"
                lines.append(" ")
            lines[-1] += f" {piece}"
        yield Static(Text(printable("\n".join(lines))))
        if self._run.stopped:
            caveat = "This run was stopped. The command runs to the end, and may do better."
            yield Static(Text(caveat, "warn"), classes="message")

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(" ".join(self._command))
        self._session.tell("Sent the command to the terminal's clipboard.")
        self.action_close()
