"""All topics by id and, once they are evaluated, worst first."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input

from rouge_tui.files import one_line
from rouge_tui.pipeline.explain import ORDERS, Outcome
from rouge_tui.tui.drawing import bar, counted, dotted, hint, percent, spread
from rouge_tui.tui.screens.following import Following
from rouge_tui.tui.screens.help import HelpDialog
from rouge_tui.tui.session import Session
from rouge_tui.tui.status import method_of
from rouge_tui.tui.widgets.lines import KeyBar, Line, SearchField
from rouge_tui.tui.widgets.table import Column, Table

_PENDING = Outcome()


class TopicTable(Table):
    """A row's value is a rank, so that a million topics need no list."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "Open", tooltip="Open this topic"),
    ]
    empty = Text("No topic matches.", "muted")
    search = ""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._survey = session, session.survey
        self._built_for: object = None
        self._ranked: list[int] = []
        self._followed = None if session.evaluating.progress else session.position
        """The topic that the cursor stays on as the order changes. Without one, the worst."""

    def _position(self, rank: int) -> int:
        return self._ranked[rank] if rank < len(self._ranked) else rank

    def sync(self) -> None:
        survey, n = self._survey, self._session.n
        ranked, total = survey.ranked(n), len(survey.sources)
        state = len(ranked), survey.request, total, survey.complete, n, self.search
        if state == self._built_for:
            return
        self._built_for, self._ranked = state, ranked
        self._top_recall = max((survey.outcomes[at].rouge.get(n, 0) for at in ranked), default=0)
        self.sorted_by = (f"ROUGE-{n}", False) if ranked else None
        rows: Sequence[int] = range(total)
        if wanted := self.search.casefold():
            sources, position = survey.sources, self._position
            rows = [rank for rank in rows if wanted in sources[position(rank)].id.casefold()]
        self.show(rows)
        rank = None if self._followed is None else survey.rank_of(self._followed, n)
        self.place_cursor(
            rows.index(rank) if rank is not None and rank in rows else 0 if rows else None
        )
        found = f"{len(rows):,} of " * bool(wanted)
        self.border_title = found + counted(total, "topic") + ("" if survey.complete else " so far")

    def moved(self) -> None:
        self._followed = None if self.value is None else self._position(self.value)

    def follow_the_worst(self) -> None:
        self._followed = self._built_for = None

    def activate(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        if self.value is not None and self.screen.is_current:
            position, session = self._position(self.value), self._session
            self.screen.dismiss()
            if position != session.position or session.error:
                session.open(position)

    def columns(self, width: int) -> Sequence[Column]:
        session, sources, outcomes = self._session, self._survey.sources, self._survey.outcomes

        def mark(rank: int, _: int) -> Text:
            return Text("●" * (self._position(rank) == session.position), "chosen")

        def of_outcome(cell: Callable[[Outcome], Text]) -> Callable[[int, int], Text]:
            return lambda rank, _: (
                cell(outcomes[self._ranked[rank]]) if rank < len(self._ranked) else Text()
            )

        def recall(n: int, outcome: Outcome) -> Text:
            if n not in outcome.rouge:
                return Text()
            share = outcome.rouge[n] / (self._top_recall or 1)
            bars = bar(share, 12 * (n == session.n), "oracle")
            return Text.assemble(f"{percent(outcome.rouge[n]):>5} ", bars)

        def remark(outcome: Outcome) -> Text:
            if outcome.error:
                return Text(one_line(outcome.error), "bad")
            return dotted(
                [outcome.title, None if outcome.rouge else Text("no references", "muted")]
            )

        longest = max(len(source.id) for source in sources[:200])
        topic = Column("Topic", None, lambda rank, _: sources[self._position(rank)].id)
        if not self._ranked:
            return [Column("", 1, mark), topic]
        return [
            Column("", 1, mark),
            topic._replace(width=min(max(longest, 5) + 1, width // 3)),
            *(
                Column(f"ROUGE-{n}", 18 if n == session.n else 7, of_outcome(partial(recall, n)))
                for n in ORDERS
            ),
            Column("Words", 5, of_outcome(lambda one: Text(str(one.words or ""), "muted")), True),
            Column("", None, of_outcome(remark)),
        ]


class TopicsScreen(Following):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("e", "evaluate", "Evaluate", tooltip="Evaluate all topics, worst first"),
        Binding("slash", "search", "Search", tooltip="Search the topics' ids"),
        Binding("r", "rouge", "ROUGE-1/2", tooltip="Switch between ROUGE-1 and ROUGE-2"),
        Binding("escape", "escape", "Back", tooltip="Stop evaluating, or go back"),
        Binding("t", "dismiss", show=False),
        Binding("question_mark", "help", "Help", tooltip="Help"),
        Binding("q", "app.quit", "Quit", tooltip="Quit"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._table, self._search = TopicTable(session), SearchField("Search the ids")
        self._lines = Line(self._title, id="title"), Line(self._status, id="status")

    def compose(self) -> ComposeResult:
        title, status = self._lines
        yield from (title, self._table, self._search, status, KeyBar())

    def on_mount(self) -> None:
        self.set_focus(self._table)
        self.session.list_topics()

    def on_unmount(self) -> None:
        self.session.listing.drop()

    def sync(self) -> None:
        for widget in (self._table, *self._lines):
            widget.sync()

    def _title(self, width: int) -> Text:
        request = self.session.survey.request or self.session.request
        settings = dotted([method_of(request), f"{request.words} words" if request.words else None])
        return spread(Text.assemble(("rouge-tui", "key"), ("  Topics", "heading")), settings, width)

    def _status(self, width: int) -> Text:
        survey = self.session.survey
        outcomes = survey.outcomes[:]
        if not outcomes and not self.session.evaluating.progress:
            return hint("`e` evaluates them all in the background, and puts the worst first.")
        failed = sum(bool(outcome.error) for outcome in outcomes)
        left = [
            Text(f"evaluated {len(outcomes):,} of {len(survey.sources):,}"),
            Text(f"{failed:,} failed", "bad") if failed else None,
            hint("`esc` stops") if self.session.evaluating.progress else None,
        ]
        scored = [outcome.rouge for outcome in outcomes if outcome.rouge]
        means = (f"ROUGE-{n} {percent(fmean(one[n] for one in scored))}" for n in ORDERS if scored)
        return spread(dotted(left), Text("mean " * bool(scored)) + dotted(means), width)

    def action_evaluate(self) -> None:
        self._table.follow_the_worst()
        self.session.evaluate()

    def action_search(self) -> None:
        self._search.open(self._table, self._table.search)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._table.search = event.value
        self.sync()

    def action_rouge(self) -> None:
        self.session.switch_rouge()

    def action_escape(self) -> None:
        if self.session.evaluating.progress:
            self.session.evaluating.drop()
            self.sync()
        else:
            self.dismiss()

    def action_help(self) -> None:
        self.app.push_screen(HelpDialog(self))
