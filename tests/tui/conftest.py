"""A small fixed corpus of model-written fiction, and a user who sits at the app."""

import asyncio
import threading
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from benchmarks.screenshot import settle
from rouge_tui.control import Progress
from rouge_tui.corpus import Document, Topic, TopicSource
from rouge_tui.errors import InputError
from rouge_tui.pipeline import solving
from rouge_tui.pipeline.summarizer import Summarizer
from rouge_tui.tui import RougeApp

LIGHTHOUSE = Topic(
    "lighthouse",
    (
        Document(
            "wire",
            "A storm toppled the old lighthouse at Cape Marrow on Sunday night, "
            "the coast guard said.\n"
            "The two keepers escaped by boat an hour before the tower fell into the sea.\n"
            "Nobody was hurt.\n"
            "Ships have been told to stay five miles from the cape until further notice.",
            "Storm topples lighthouse",
            "2031-02-03",
        ),
        Document(
            "herald",
            "The old lighthouse at Cape Marrow fell on Sunday night after standing for 140 years.\n"
            "Engineers had warned in March that the cliff under the tower was cracking badly.\n"
            "The council will spend four million crowns on a steel tower further inland.\n"
            "Souvenir hunters were seen carrying bricks up from the beach on Monday morning.",
            "A landmark is lost",
            "2031-02-04",
        ),
        Document(
            "radio",
            "Work on a steel tower further inland will begin in June and take a year.\n"
            "The coast guard said a light buoy now marks the reef off Cape Marrow.\n"
            "One of the two keepers said that the stairs shook like a ladder in the wind.\n"
            "The great lens has not been found, although divers have searched for it twice.",
            "New tower by next summer",
            "2031-02-10",
        ),
    ),
    (
        "A storm toppled the old lighthouse at Cape Marrow. The two keepers escaped by boat. "
        "Engineers had warned that the cliff was cracking. A steel tower will replace it.",
        "The lighthouse at Cape Marrow fell into the sea in a storm. Nobody was hurt. "
        "The council will spend four million crowns on a steel tower.",
    ),
    (Document("earlier", "Engineers had warned in March that the old lighthouse needs repairs."),),
    "The Cape Marrow lighthouse",
    "What happened, and what will replace it?",
    45,
)
ORCHARD = Topic(
    "orchard",
    (
        Document(
            "post",
            "A late frost killed most of the apple blossom in the Lenn valley this week.\n"
            "Growers lit fires between the rows all night, but saved only the highest fields.",
        ),
        Document(
            "times",
            "Most of the apple blossom in the Lenn valley is dead after two cold nights.\n"
            "Cider makers expect to buy their fruit abroad for the first time in years.",
        ),
    ),
    ("Freezing weather ruined a harvest, and cider will cost more.",),
    title="Frost in the orchards",
    words=30,
)
NOTES = replace(ORCHARD, id="notes", references=(), title="")
CORPUS = (
    LIGHTHOUSE,
    ORCHARD,
    NOTES,
    TopicSource.failing("broken", InputError("a.txt: unreadable")),
)
METHOD = "icsi,documents=2"


class User:
    def __init__(self, pilot):
        self.pilot, self.app, self.session = pilot, pilot.app, pilot.app.session

    async def press(self, *keys):
        """Each key, and all the work that it starts."""
        for key in keys:
            await self.pilot.press(key)
            await settle(self.pilot)

    async def type(self, text):
        await self.pilot.press(*text)
        await settle(self.pilot)

    async def until(self, condition):
        """Wait for the session to change until the condition holds, while work goes on."""
        changed = asyncio.Event()
        self.session.listeners.append(changed.set)
        while not condition():
            changed.clear()
            await asyncio.wait_for(changed.wait(), 60)
        await self.pilot.pause()

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def screen(self):
        return "\n".join(strip.text.rstrip() for strip in self.strips)

    @property
    def toasts(self):
        return [notification.message for notification in self.app._notifications]

    @property
    def chosen(self):
        return {self.session.run.place(index) for index in self.session.run.chosen}

    @property
    def cursor(self):
        return self.session.run.place(self.session.sentence)

    def styled(self, test):
        """The screen's text with all but the segments whose style passes blanked out."""
        return "\n".join(
            "".join(s.text if s.style and test(s.style) else " " * len(s.text) for s in strip)
            for strip in self.strips
        )

    async def click(self, text, times=1):
        y, line = next((y, line) for y, line in enumerate(self.screen.split("\n")) if text in line)
        await self.pilot.click(offset=(line.index(text), y), times=times)
        await settle(self.pilot)


@pytest.fixture(autouse=True)
def terminal(monkeypatch):
    for name in "NO_COLOR", "TEXTUAL_THEME", "COLORFGBG":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLORTERM", "truecolor")


@pytest.fixture
def lighthouse():
    return LIGHTHOUSE


@pytest.fixture
def launch():
    @asynccontextmanager
    async def launch(topics=CORPUS, method=METHOD, size=(80, 24), wait=True, **options):
        sources = (
            one if isinstance(one, TopicSource) else TopicSource(one.id, lambda one=one: one)
            for one in topics
        )
        summarizer = method if isinstance(method, Summarizer) else Summarizer(method)
        app = RougeApp(sources, summarizer=summarizer, **options)
        async with app.run_test(size=size) as pilot:
            if wait:
                await settle(pilot)
            yield User(pilot)

    return launch


@pytest.fixture
def slow_selection(monkeypatch):
    """Once called, the next selection reports some progress and then waits to be cancelled."""
    select, finished = solving.select, threading.Event()

    def held(*arguments, control, **options):
        monkeypatch.setattr(solving, "select", select)
        control.report(Progress("search", best=30.0, bound=40.0))
        assert control.cancelled.__self__.wait(60)
        try:
            return select(*arguments, control=control, **options)
        finally:
            finished.set()

    def hold():
        monkeypatch.setattr(solving, "select", held)
        return finished

    return hold
