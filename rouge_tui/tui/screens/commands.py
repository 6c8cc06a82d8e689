"""The keys that change the run, move between topics and take a summary away."""

from dataclasses import replace
from typing import ClassVar

from textual.binding import Binding, BindingType

from rouge_tui.errors import UsageError
from rouge_tui.pipeline.explain import Mark, Run
from rouge_tui.selection import Selector
from rouge_tui.tui.screens.following import Following
from rouge_tui.tui.screens.help import HelpDialog
from rouge_tui.tui.screens.settings import LengthDialog, MethodDialog
from rouge_tui.tui.screens.take_away import CommandDialog, SaveDialog
from rouge_tui.tui.screens.topics import TopicsScreen
from rouge_tui.tui.session import Session

_HIGHLIGHTS = [
    frozenset(marks) for marks in (Mark, {Mark.MATCH, Mark.ACROSS}, {Mark.REPEAT}, {Mark.OLD}, ())
]


class CommandScreen(Following):
    """The footer shows as many of these as fit, in this order."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("t", "topics", "Topics", tooltip="List the topics"),
        Binding("m", "method", "Method", tooltip="Change the method"),
        Binding("g", "select('greedy')", "Select", tooltip="Select greedily, by score"),
        Binding(
            "s", "select('submodular')", "Select", tooltip="Select by submodular gain per word"
        ),
        Binding("i", "select('ilp')", "Select", tooltip="Select the exact optimum, by ILP"),
        Binding("l", "length", "Length", tooltip="Change the length in words"),
        Binding("u", "undo", "Undo", tooltip="Undo the last change"),
        Binding("r", "rouge", "ROUGE-1/2", tooltip="Switch between ROUGE-1 and ROUGE-2"),
        Binding("e", "topics(True)", "Evaluate", tooltip="Evaluate all topics, worst first"),
        Binding("h", "highlight", "Highlights", tooltip="Highlight all, one kind or nothing"),
        Binding("c", "copy", "Copy", tooltip="Copy the summary"),
        Binding("S", "save", "Save", tooltip="Save the summary to a file"),
        Binding("exclamation_mark", "command", "Command", tooltip="Show the headless command"),
        Binding("U", "redo", show=False, tooltip="Redo"),
        Binding("x", "unmark", show=False, tooltip="Clear all pins and bans"),
        Binding("equals_sign", "keep", show=False, tooltip="Keep this run to compare with"),
        Binding("right_square_bracket", "neighbour(1)", show=False, tooltip="The next topic"),
        Binding("left_square_bracket", "neighbour(-1)", show=False, tooltip="The previous topic"),
        Binding("T", "app.toggle_dark", show=False, tooltip="Switch between light and dark"),
        Binding("question_mark", "help", "Help", tooltip="Help"),
        Binding("q", "app.quit", "Quit", tooltip="Quit"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def action_undo(self) -> None:
        self.session.undo()

    def action_redo(self) -> None:
        self.session.redo()

    def action_unmark(self) -> None:
        if self.session.request.pinned or self.session.request.banned:
            self.session.ask(self.session.request.unconstrained())

    def action_select(self, selector: Selector) -> None:
        request = self.session.request
        try:
            summarizer = request.summarizer.with_selector(selector)
        except UsageError as error:
            self.session.tell(f"{error}.", bad=True)
        else:
            self.session.ask(replace(request, summarizer=summarizer))

    async def action_method(self) -> None:
        await self.app.push_screen(MethodDialog(self.session))

    async def action_length(self) -> None:
        await self.app.push_screen(LengthDialog(self.session))

    def action_rouge(self) -> None:
        self.session.switch_rouge()

    def action_highlight(self) -> None:
        session = self.session
        later = _HIGHLIGHTS[_HIGHLIGHTS.index(session.marks) + 1 :] + _HIGHLIGHTS
        possible = session.highlights.possible if session.run else frozenset(Mark)
        session.marks = next(marks for marks in later if marks & possible or not marks)
        session.notify_changed()

    def action_keep(self) -> None:
        if run := self._finished_run():
            session = self.session
            session.kept = None if session.kept is run else run
            session.tell(
                f"Changes are now measured from {'this' if session.kept else 'the last'} run."
            )
            session.notify_changed()

    def action_neighbour(self, step: int) -> None:
        self.session.open_neighbour(step)

    async def action_topics(self, evaluate: bool = False) -> None:
        if evaluate:
            self.session.evaluate()
        await self.app.push_screen(TopicsScreen(self.session))

    def action_copy(self) -> None:
        if (run := self._finished_run()) and run.summary:
            self.app.copy_to_clipboard(run.summary.text)
            self.session.tell(f"Sent {run.summary.words} words to the terminal's clipboard.")

    async def action_save(self) -> None:
        if run := self._finished_run():
            await self.app.push_screen(SaveDialog(self.session, run))

    async def action_command(self) -> None:
        if run := self._finished_run():
            await self.app.push_screen(CommandDialog(self.session, run))

    async def action_help(self) -> None:
        await self.app.push_screen(HelpDialog(self))

    def _finished_run(self) -> Run | None:
        if self.session.run and self.session.run.summary:
            return self.session.run
        self.session.tell("There is no summary yet.")
        return None
