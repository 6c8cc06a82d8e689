"""Selectors, methods and lengths; work in the background, and stopping it."""

import asyncio
import threading
from dataclasses import replace

import pytest

from rouge_tui.corpus import TopicSource, demo_corpus, find_topics
from rouge_tui.methods import METHODS
from rouge_tui.pipeline.summarizer import Summarizer
from rouge_tui.scoring.model import shipped_model


async def test_g_s_and_i_run_the_three_selectors(launch, lighthouse):
    async with launch() as user:
        for key, selector in zip("gsi", ("greedy", "submodular", "ilp"), strict=True):
            await user.press(key)
            expected = Summarizer(f"icsi:{selector},documents=2").summarize(lighthouse)
            assert user.session.run.chosen == expected.indices
            assert f"icsi:{selector}" in user.screen
            assert ("✓ optimal" in user.screen) == (selector == "ilp")


async def test_the_method_and_the_length_change_and_come_along(launch):
    async with launch() as user:
        await user.press("m", *"lea", "enter", "l", *"20", "enter")
        assert user.chosen == {"D1:0", "D1:2"} and "19/20 words" in user.screen
        await user.press("i")
        assert user.toasts == ["lead has no selector 'ilp'; it has greedy."]
        await user.press("right_square_bracket")
        assert "lead:greedy" in user.screen and "/20 words" in user.screen
        await user.press("l", "backspace", "enter")
        assert "/30 words" in user.screen


async def test_a_wrong_setting_is_explained_and_changes_nothing(launch):
    async with launch(topic="notes") as user:
        before = user.session.run
        await user.press("m", *"lead,x=1", "enter")
        assert "lead has no key 'x'" in user.screen
        await user.press("escape", "l", "0", "enter")
        assert "a whole number from 1" in user.screen
        await user.press("backspace", "3", "enter", "m", *"upper", "enter")
        assert [toast.split(";")[0] for toast in user.toasts] == [
            "Unchanged: no sentence fits in 3 words",
            "Unchanged: this method needs reference summaries, and the topic has none.",
        ]
        assert user.session.run is before and user.session.request == before.request


async def test_a_given_model_stays_with_its_own_method(launch):
    given = Summarizer("expected", shipped_model("expected"))
    async with launch(method=given, input_arguments=["c", "--model", "my.model"]) as user:
        await user.press("m", *"lead", "enter", "exclamation_mark")
        assert "--method lead" in user.screen and "my.model" not in user.screen
        await user.press("escape", "m", *"exp", "enter", "exclamation_mark")
        assert "--model my.model" in user.screen


async def test_the_method_list_has_every_method_and_its_keys(launch):
    async with launch(size=(80, 40)) as user:
        await user.press("m")
        assert all(f"{name}  " in user.screen for name in METHODS) and "documents=3" in user.screen
        await user.press("up", "enter")
        assert user.session.run.summary.method == list(METHODS)[list(METHODS).index("icsi") - 1]


@pytest.mark.parametrize("method", ["lead", "lexrank", "rerank"])
async def test_methods_without_predictions_weights_or_objective_fill_every_view(launch, method):
    async with launch(method=method, size=(140, 30)) as user:
        for key, shown in {"2": "Oracle", "4": "Pearson", "5": "Upper bound", "w": "True"}.items():
            await user.press(key)
            assert shown in user.screen


async def test_escape_keeps_the_best_so_far_as_unproven(launch, slow_selection):
    topic = replace(next(find_topics([demo_corpus()])).load(), words=300)
    async with launch([topic], "icsi:greedy,documents=1") as user:
        slow_selection()
        await user.pilot.press("i")
        await user.until(lambda: "best 30" in user.screen or user.session.solving.seconds > 5)
        assert "search · best 30 · bound 40 · gap 25.0%" in user.screen
        await user.pilot.press("down")
        assert user.session.sentence == user.session.run.chosen[1]
        await user.press("escape")
        assert "stopped, unproven" in user.screen and "icsi:ilp" in user.screen
        assert user.session.run.summary.words > 200
        await user.press("exclamation_mark")
        assert "This run was stopped" in user.screen


async def test_a_result_never_lands_on_another_topic(launch, slow_selection):
    async with launch() as user:
        finished, shown = slow_selection(), []
        await user.pilot.press("g")
        await user.until(lambda: user.session.solving.progress.best)
        user.session.listeners.append(lambda: shown.append(user.session.run))
        await user.press("right_square_bracket")
        assert await asyncio.to_thread(finished.wait, 60)
        await user.press("r")
        assert {run.topic.id for run in shown if run} == {"orchard"}
        assert user.session.baseline is None


@pytest.mark.parametrize("key", ["escape", "right_square_bracket"])
async def test_a_topic_that_never_loads_holds_nothing_up(launch, lighthouse, key):
    release = threading.Event()
    stuck = TopicSource("stuck", lambda: release.wait(60) and lighthouse)
    async with launch([stuck, lighthouse], wait=False) as user:
        await user.until(lambda: user.session.topic_id)
        await user.press(key)
        expected = "stopped before there was anything" if key == "escape" else "✓ optimal"
        assert expected in user.screen
    release.set()
