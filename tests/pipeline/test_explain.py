"""Runs, and what is said of one sentence."""

import shlex
from dataclasses import replace
from pathlib import Path

import pytest

from rouge_tui.control import Cancelled, Control
from rouge_tui.corpus import Document, Topic, TopicSource, demo_corpus, find_topics
from rouge_tui.errors import InputError
from rouge_tui.methods import METHODS
from rouge_tui.pipeline.explain import (
    Explanation,
    Request,
    Run,
    Standing,
    Survey,
    headless_command,
    input_paths,
    standing_of,
    verdict,
    what_if,
)
from rouge_tui.pipeline.summarizer import Summarizer
from rouge_tui.selection import Infeasible

MILL = Topic(
    "mill",
    (
        Document("a", "The old mill burned down.\nNobody was hurt at all.\nOwls nest there."),
        Document("b", "The old mill burned on Friday.\nNobody was hurt.\nRain fell."),
    ),
    ("The old mill burned on Friday.", "The old mill is gone. Nobody was hurt."),
    (Document("c", "The old mill is for sale."),),
    words=9,
)
ICSI = "icsi,documents=2,shortest=3"


def run_of(topic=MILL, method=ICSI, **request):
    return Run.scored(topic, Request(Summarizer(method), **request)).solved()


@pytest.fixture(scope="module")
def bridge():
    return next(find_topics([demo_corpus() / "bridge-collapse"])).load()


def test_a_run_keeps_whatever_a_change_leaves_valid():
    run = run_of()
    pinned = run.solved(run.request.toggling_pin(2))
    greedy = run.solved(Request(run.request.summarizer.with_selector("greedy")))
    lead = run.solved(Request(Summarizer("lead")))
    longer = run.solved(replace(run.request, words=20))
    assert pinned.plan is greedy.plan is run.plan
    assert lead.analysed is run.analysed and lead.plan is not run.plan
    assert (longer.budget, longer.solved(run.request).budget) == (20, 9)


def test_a_pin_lifts_a_ban_and_a_ban_lifts_a_pin():
    request = Request(Summarizer("lead")).toggling_ban(1).toggling_pin(1)
    assert (request.pinned, request.banned) == ({1}, set())
    assert request.toggling_ban(1).pinned == request.toggling_pin(1).pinned == set()


def test_a_sentences_ngrams_have_their_weights_and_who_covers_them():
    run = run_of(pinned=frozenset({0, 4}))
    explanation = Explanation.of(run, 3, 2)
    assert {term.text: term[1:] for term in explanation.terms} == {
        "The old": (0, 1.0, (0,), True),
        "old mill": (2, 1.0, (0,), True),
        "mill burned": (2, 0.5, (0,), False),
        "burned on": (0, 0.5, (), False),
        "on Friday": (0, 0.5, (), False),
    }
    assert explanation.terms[0].text == "old mill"
    assert explanation.covered_by == [(0, 3)]
    assert (explanation.alone, explanation.gain) == (4, 0)
    assert explanation.true_gain == pytest.approx(2 / 12)


def test_a_chosen_sentences_gain_is_what_the_summary_would_lose(bridge):
    run = run_of(bridge, "expected")
    for index in run.chosen:
        rest = run.plan.objective.value(set(run.chosen) - {index})
        assert Explanation.of(run, index, 2).gain == pytest.approx(run.summary.objective - rest)


def test_each_standing_has_its_reason():
    run = run_of(pinned=frozenset({0}), banned=frozenset({1}))
    assert [(standing_of(run, index), verdict(run, index)) for index in (0, 1, 3, 4, 5)] == [
        (Standing.PINNED, "by you"),
        (Standing.BANNED, "by you"),
        (Standing.LEFT_OUT, "it would add nothing to the objective"),
        (Standing.CHOSEN, "it adds 33% of the objective for 33% of the budget"),
        (Standing.SET_ASIDE, "under 3 words"),
    ]
    assert verdict(run_of(words=5), 3) == "it has 6 words, and the budget is 5"


def test_the_rules_between_sentences_are_named():
    run = run_of(pinned=frozenset({0, 4}))
    repeats = replace(run.plan, repeats=lambda indices: [(indices[0], 0)])
    assert verdict(replace(run, plan=repeats), 3) == "it says the same as D1:0"
    dependent = replace(run.plan, set_aside={}, dependent={2: "opens with “It”"})
    assert verdict(replace(run, plan=dependent), 2) == "it needs D1:1 before it (opens with “It”)"


def test_a_greedy_selection_is_explained_by_rank():
    run = run_of(method="lead")
    assert verdict(run, 0) == "its score ranks 1 of 6"
    assert verdict(run, 3) == "its score ranks 1 of 6, and it no longer fitted"


@pytest.mark.parametrize("method", [name for name in METHODS if name != "scores"])
def test_every_method_can_explain_every_sentence(bridge, method):
    run = run_of(replace(bridge, documents=bridge.documents[:3]), method)
    for index in range(len(run.sentences)):
        assert verdict(run, index)
        assert Explanation.of(run, index, 1).terms


def test_why_not_forces_a_sentence_in_and_why_keeps_it_out(bridge):
    run = run_of(bridge, "upper-bound")
    outsider = next(index for index in range(len(run.sentences)) if index not in run.chosen)
    forced = what_if(run, outsider)
    assert outsider in forced.entering and forced.leaving
    assert set(forced.after.chosen) == set(run.chosen) - set(forced.leaving) | set(forced.entering)
    assert forced.after.summary.objective <= run.summary.objective
    assert forced.rouge[2] == forced.after.rouge[2] - run.rouge[2]
    assert run.chosen[0] in what_if(run, run.chosen[0]).leaving


def test_why_not_lifts_a_ban_and_says_when_the_pins_leave_no_room():
    assert 1 in what_if(run_of(banned=frozenset({1})), 1).after.chosen
    with pytest.raises(Infeasible, match="11 words"):
        what_if(run_of(pinned=frozenset({0})), 3)


def test_the_command_has_the_runs_settings_in_place_of_those_given():
    given = ["my corpus", "--words", "50", "--query", "--why?", "--model", "old.model"]
    summarizer = Summarizer("icsi:greedy", time_limit=2.5)
    run = Run.scored(MILL, Request(summarizer, 12, frozenset({3}), frozenset({1, 0})))
    assert shlex.split(" ".join(headless_command(run, given))) == [
        *("rouge-tui", "summarize", "my corpus", "--query", "--why?", "--topic", "mill"),
        *("--method", "icsi:greedy", "--words", "12", "--time-limit", "2.5"),
        *("--pin", "b:0", "--ban", "a:0", "--ban", "a:1"),
    ]
    assert input_paths(run, given) == [Path("my corpus"), Path("old.model")]
    supplied = replace(run, request=Request(Summarizer("scores,file=mine.csv")))
    assert input_paths(supplied, ["--demo"]) == [Path("mine.csv"), demo_corpus()]


def test_a_survey_lists_no_further_than_it_must():
    survey = Survey(TopicSource(f"t{number}", lambda: MILL) for number in range(10**12))
    assert survey.find("t3", Control()) == 3
    assert (len(survey.sources), survey.complete) == (4, False)
    with pytest.raises(Cancelled):
        survey.find("absent", Control(cancelled=lambda: len(survey.sources) > 50))


def test_a_survey_ranks_failures_first_and_goes_on_where_it_stopped():
    def sources():
        yield TopicSource("unscored", lambda: replace(MILL, references=()))
        yield TopicSource("good", lambda: MILL)
        yield TopicSource("poor", lambda: replace(MILL, references=("Something else.",)))
        raise InputError("corpus.gz: cut short")

    survey = Survey(sources())
    survey.evaluating(Request(Summarizer(ICSI)))
    with pytest.raises(Cancelled):
        survey.evaluate(Control(cancelled=lambda: len(survey.outcomes) == 2))
    assert survey.ranked(2) == [1, 0]
    survey.evaluate(Control())
    assert survey.ranked(2) == [3, 2, 1, 0]
    assert survey.outcomes[3].error == "corpus.gz: cut short"
    assert survey.outcomes[1].rouge == run_of().rouge
    survey.evaluating(Request(Summarizer("lead")))
    assert survey.ranked(2) == []
