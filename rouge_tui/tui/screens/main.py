"""The main screen: which panels each view has, and how they lead to one another."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.reactive import Reactive
from textual.widget import Widget
from textual.widgets import Input

from rouge_tui.tui.drawing import hint
from rouge_tui.tui.screens.commands import CommandScreen
from rouge_tui.tui.screens.why import WhyDialog
from rouge_tui.tui.session import Session
from rouge_tui.tui.status import status_line, title_line
from rouge_tui.tui.views.articles import ArticlesPanel
from rouge_tui.tui.views.compare import Before, Now
from rouge_tui.tui.views.gap import BestSummary, MissedTable, Waterfall
from rouge_tui.tui.views.inspector import Inspector
from rouge_tui.tui.views.panel import Panel, SentencePanel
from rouge_tui.tui.views.plot import Outliers, Scatter
from rouge_tui.tui.views.sentences import SentenceTable
from rouge_tui.tui.views.summary import ReferencesPanel, SummaryPanel
from rouge_tui.tui.views.topic import Documents, Facts
from rouge_tui.tui.widgets.lines import KeyBar, Line, SearchField, clickable
from rouge_tui.tui.widgets.page import BLANK, Block, Page

WIDE = 132


class View(NamedTuple):
    name: str
    about: str
    panels: Sequence[type[Panel]]
    focus: type[Panel]
    inspects: bool = False
    """Whether the inspector shows on a narrow screen too."""


VIEWS = (
    View(
        "Summary", "the summary and the references", (SummaryPanel, ReferencesPanel), SummaryPanel
    ),
    View("Sentences", "every sentence and its scores", (SentenceTable,), SentenceTable, True),
    View("Articles", "each sentence in its article", (ArticlesPanel,), ArticlesPanel),
    View("Plot", "predicted against oracle", (Scatter, Outliers), Outliers, True),
    View(
        "Gap", "the distance to the upper bound", (Waterfall, BestSummary, MissedTable), BestSummary
    ),
    View("Compare", "this run beside the one before", (Before, Now), Now),
    View("Topic", "the query, warnings and documents", (Facts, Documents), Documents),
)
SUMMARY, SENTENCES, ARTICLES, _, GAP, COMPARE, _ = range(len(VIEWS))


class MainScreen(CommandScreen):
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS: ClassVar = [(0, "-narrow"), (WIDE, "-wide")]  # type: ignore[misc]
    # Panels repaint themselves when the focus moves, so the whole screen need not be sent again.
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(str(at + 1), f"view({at})", show=False, tooltip=f"{view.name}: {view.about}")
            for at, view in enumerate(VIEWS)
        ),
        Binding("slash", "search", show=False, tooltip="Search the sentences"),
        Binding("escape", "escape", show=False, tooltip="Stop the work, or clear the search"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.view = SUMMARY
        self._panels = {kind: kind(session) for view in VIEWS for kind in view.panels}
        self._views = [
            Container(
                *map(self._panels.__getitem__, view.panels), id=view.name.lower(), classes="view"
            )
            for view in VIEWS
        ]
        self._beside, self._inspector = SummaryPanel(session, id="beside"), Inspector(session)
        self._side = Container(self._beside, self._inspector, id="side")
        self._notice = Page(id="notice")
        self._notice.can_focus = False
        self._search = SearchField("Search the sentences")
        self._lines = (
            Line(lambda width: title_line(session, width), id="title"),
            Line(self._tabs, id="tabs"),
            Line(lambda width: status_line(session, width), id="status"),
        )
        self._notice_for: object = None
        for hidden in (*self._views, self._side):
            hidden.display = False

    def compose(self) -> ComposeResult:
        title, tabs, status = self._lines
        yield from (title, tabs)
        yield Container(self._notice, *self._views, self._side, id="body")
        yield from (self._search, status, KeyBar())

    def on_resize(self) -> None:
        self.sync()

    def on_descendant_focus(self) -> None:
        self.sync()

    @property
    def _table(self) -> SentenceTable:
        return self.query_one(SentenceTable)

    def sync(self) -> None:
        run, view = self.session.run, VIEWS[self.view]
        is_wide = self.app.size.width >= WIDE
        for at, container in enumerate(self._views):
            container.display = bool(run) and at == self.view
        self._notice.display = not run
        self._side.display = bool(run) and (is_wide or view.inspects)
        self._beside.display = is_wide and self.view not in (SUMMARY, COMPARE)
        if run:
            self._panels[ReferencesPanel].display = bool(run.topic.references)
            side = [self._beside, self._inspector] * self._side.display
            panels = [self._panels[kind] for kind in view.panels] + side
            panels = [panel for panel in panels if panel.display]
            if self.focused not in (*panels, self._search):
                self.set_focus(self._panels[view.focus], scroll_visible=False)
            # The focused panel goes first, since it may move the sentence that the others show.
            for panel in sorted(panels, key=lambda panel: panel is not self.focused):
                panel.sync()
        else:
            self.set_focus(None)
            self._show_notice()
        for line in self._lines:
            line.sync()

    def _show_notice(self) -> None:
        topic, error = state = self.session.topic_id, self.session.error
        if state == self._notice_for:
            return
        self._notice_for, self._notice.border_title = state, Text(topic)
        ways_on = hint("`]` opens the next topic, `t` lists them all, and `m` changes the method.")
        failure = [Block(Text(error), Text("✗ ", "bad")), BLANK, Block(ways_on)]
        self._notice.show(failure if error else [Block(Text("Reading…", "muted"))])

    def _tabs(self, width: int) -> Text:
        def tab(at: int, name: str) -> Text:
            if at == self.view:
                return Text(f" {at + 1} {name} ", "tab")
            return clickable(hint(f" `{at + 1}` {name} "), f"screen.view({at})")

        return Text().join(tab(at, view.name) for at, view in enumerate(VIEWS))

    def action_view(self, view: int) -> None:
        self.view = view
        if view != GAP:
            self.session.measuring.drop()
        elif isinstance(self.session.distances.get(self.session.n), str):
            del self.session.distances[self.session.n]
        self.sync()

    def action_search(self) -> None:
        if self.session.run:
            self.action_view(SENTENCES)
            self._search.open(self._table, self._table.search)

    def action_escape(self) -> None:
        if self.view == SENTENCES and self._table.is_narrowed and not self.session.solving.progress:
            self._table.narrow()
        else:
            self.session.stop()

    def on_input_changed(self, event: Input.Changed) -> None:
        self._table.search_for(event.value)

    def on_sentence_panel_why_asked(self, _: SentencePanel.WhyAsked) -> None:
        run, index = self.session.run, self.session.sentence
        if run and run.summary and index is not None:
            self.app.push_screen(WhyDialog(self.session, index))

    def on_missed_table_picked(self, event: MissedTable.Picked) -> None:
        if event.missed.holders:
            self.action_view(SENTENCES)
            self._table.narrow(holding=(event.missed.text, event.missed.holders))
        else:
            self.session.tell(f"No sentence has “{event.missed.text}”.")

    def on_documents_picked(self, event: Documents.Picked) -> None:
        self.action_view(ARTICLES)
        self.query_one(ArticlesPanel).open_document(event.document)
