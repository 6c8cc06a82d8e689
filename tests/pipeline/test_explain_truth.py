"""Whatever is set against the references must add up to the scorer's own figures."""

from dataclasses import replace

import numpy as np
import pytest

from rouge_tui.corpus import Document, Topic, demo_corpus, find_topics
from rouge_tui.errors import InputError
from rouge_tui.pipeline.explain import (
    Agreement,
    Distance,
    Highlights,
    Mark,
    Request,
    Run,
    merged,
    missed_ngrams,
)
from rouge_tui.pipeline.summarizer import Summarizer

DEMO = {source.id: source for source in find_topics([demo_corpus()])}


def run_of(topic, method="lead", **request):
    topic = DEMO[topic].load() if isinstance(topic, str) else topic
    return Run.scored(topic, Request(Summarizer(method), **request)).solved()


def topic_of(text, *references, background="", words=100):
    earlier = (Document("earlier", background),) if background else ()
    return Topic("t", (Document("d", text),), references, earlier, words=words)


def lit(text, spans, mark):
    return [text[start:end] for start, end, kind in merged(spans) if kind is mark]


@pytest.mark.parametrize("n", [1, 2])
@pytest.mark.parametrize("topic", DEMO)
def test_what_is_lit_in_the_references_is_what_rouge_counted(topic, n):
    run = run_of(topic, "icsi:greedy", words=80)
    highlights, total = Highlights(run, n), run.measures[n].truth.total
    hits = sum(len(highlights.reference(k)) for k in range(len(run.topic.references)))
    assert hits / total == pytest.approx(run.rouge[n], abs=1e-5)


def test_matches_are_on_stems_and_clipped_on_both_sides():
    run = run_of(topic_of("Cafés closed, and cafés closed again.", "The CAFÉS close; we closed."))
    highlights = Highlights(run, 1)
    text, reference = run.sentences.texts[0], highlights.references[0]
    assert lit(text, highlights.sentence(0), Mark.MATCH) == ["Cafés", "closed", "closed"]
    assert lit(reference, highlights.reference(0), Mark.MATCH) == ["CAFÉS", "close", "closed"]


def test_a_match_across_two_sentences_is_lit_and_counted_apart():
    run = run_of(topic_of("Rain hit the town.\nHall staff fled.", "Floods hit the town hall."))
    highlights, (first, second) = Highlights(run, 2), run.sentences.texts
    assert lit(first, highlights.sentence(0), Mark.MATCH) == ["hit the town"]
    assert lit(first, highlights.sentence(0), Mark.ACROSS) == ["town."]
    assert lit(second, highlights.sentence(1), Mark.ACROSS) == ["Hall"]
    assert lit(highlights.references[0], highlights.reference(0), Mark.ACROSS) == ["town hall"]
    distance = Distance.of(run, 2)
    assert (distance.within, distance.across, run.rouge[2]) == (0.5, 0.25, 0.75)


def test_repeats_and_old_news_leave_out_stop_words():
    text = "Some of the river bank fell.\nMost of the river froze.\nA bank fell too."
    earlier = "Part of the river froze."
    run = run_of(topic_of(text, background=earlier), banned=frozenset({2}))
    highlights, texts = Highlights(run, 2), run.sentences.texts
    assert [lit(texts[i], highlights.sentence(i), Mark.REPEAT) for i in range(3)] == [
        ["the river"],
        ["the river"],
        ["bank fell"],
    ]
    assert lit(texts[1], highlights.sentence(1), Mark.OLD) == ["the river froze"]
    assert lit(earlier, highlights.background(earlier), Mark.OLD) == ["the river froze"]
    assert highlights.possible == {Mark.REPEAT, Mark.OLD}


def test_a_script_without_spaces_is_lit_as_far_as_it_is_scored():
    run = run_of(topic_of("大桥倒塌了。\n无人受伤。", "大桥倒塌，无人受伤。", words=6))
    highlights = Highlights(run, 2)
    assert len(highlights.reference(0)) / 5 == run.rouge[2]
    assert lit(run.sentences.texts[0], highlights.sentence(0), Mark.MATCH) == ["大桥倒塌"]


@pytest.mark.parametrize("method", ["expected", "icsi:greedy", "lexrank:submodular", "lead"])
def test_the_losses_add_up_to_the_distance(method):
    run = run_of("ferry-strike", method, pinned=frozenset({7}))
    distance = Distance.of(run, 2)
    bound = run_of("ferry-strike", "upper-bound").summary.objective
    assert distance.proven and distance.upper_bound == pytest.approx(bound)
    reached = distance.upper_bound - distance.selection - distance.scoring + distance.across
    assert reached == pytest.approx(run.rouge[2], abs=1e-5)
    assert distance.rules >= 0 and distance.selector >= 0 and distance.scoring > 0


def test_with_true_scores_only_selection_can_lose():
    greedy = Distance.of(run_of("ferry-strike", "upper-bound:greedy"), 2)
    assert (greedy.rules, greedy.pins, greedy.scoring) == (0, 0, 0) and greedy.selector > 0
    best = run_of("ferry-strike", "upper-bound")
    banned = Distance.of(best.solved(replace(best.request, banned=frozenset(best.chosen))), 2)
    assert (banned.rules, banned.selector, banned.scoring) == (0, 0, 0) and banned.pins > 0


@pytest.mark.parametrize(
    ("method", "rules"), [("lexrank,k=8", "lexrank,k=999"), ("rerank", "supervised-ilp")]
)
def test_a_shortlist_of_the_best_scores_is_scorings_loss(method, rules):
    shortlisted, whole = run_of("volcano-update", method), run_of("volcano-update", rules)
    assert len(shortlisted.plan.set_aside) > len(whole.plan.set_aside)
    assert Distance.of(shortlisted, 2).rules == Distance.of(whole, 2).rules


def test_missed_ngrams_are_the_hits_that_are_left():
    topic = topic_of("The dam held.\nTwo farms flooded.", "The dam held.", "Two farms vanished.")
    run = run_of(topic, "upper-bound", words=3)
    assert missed_ngrams(run, 2) == [("Two farms", 1, 0.5, (1,)), ("farms vanished", 1, None, ())]


def test_without_references_nothing_is_true_and_nothing_missed():
    run = run_of(topic_of("The dam held."))
    assert (run.rouge, run.measures[2].agreement, missed_ngrams(run, 2)) == ({}, None, [])
    with pytest.raises(InputError, match="needs reference"):
        Distance.of(run, 2)


def test_the_worst_predictions_come_first():
    predicted, oracle = np.array([0.5, 0.1, 0.3, 0.2, 0.0]), np.array([0.1, 0.1, 0.2, 0.5, 0.1])
    agreement = Agreement.of(predicted, oracle, is_recall=True)
    assert (agreement.over.tolist(), agreement.under.tolist()) == ([0, 2], [3, 4])
    assert agreement.pearson == pytest.approx(np.corrcoef(predicted, oracle)[0, 1])


def test_scores_on_their_own_scale_are_compared_by_their_spread():
    agreement = Agreement.of(np.array([10.0, 30, 20]), np.array([0.1, 0.2, 0.3]), is_recall=False)
    assert (agreement.over[0], agreement.under[0]) == (1, 2)
