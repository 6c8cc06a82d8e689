"""The 2015 paper's systems."""

from dataclasses import replace

import numpy as np
import pytest

from rouge_tui.control import UNWATCHED
from rouge_tui.corpus import Document, Topic
from rouge_tui.methods.icsi import update_of
from rouge_tui.pipeline.summarizer import Analysed, Summarizer
from rouge_tui.scoring.li.mmr import marginal_relevance


@pytest.fixture
def topic(demo):
    return demo["volcano-update"]


def test_the_baseline_earns_each_shared_bigram_once():
    texts = ["Qa qb qc.\nQx qy qz.", "Qa qb qc.\nQx qy.", "Qa qb qc.\nQx qy.", "Qa qb.\nQy qz."]
    topic = Topic("t", tuple(Document("d", text) for text in texts), words=6)
    assert Summarizer("icsi,shortest=0").summarize(topic).objective == 4 + 3 + 3
    assert Summarizer("icsi,shortest=0,documents=2").summarize(topic).objective == 4 + 3 + 3 + 2


def test_the_old_summary_is_the_baselines_summary_of_the_background(topic):
    old = Topic("old", topic.topic.background)
    expected = {sentence.text for sentence in Summarizer("icsi").summarize(old).sentences}
    assert set(update_of(topic.sources, UNWATCHED).old_summary.texts) == expected


def test_supervised_weights_are_for_the_baselines_bigrams(topic):
    learned, counted = (Summarizer(m).score(topic).weights[2] for m in ("supervised-ilp", "icsi"))
    assert ((learned != 0) == (counted != 0)).all()


@pytest.mark.parametrize("name", ["supervised-ilp", "rerank", "mmr"])
def test_only_novelty_features_see_the_background(topic, name):
    alone = Analysed.of(replace(topic.topic, background=()))
    for switch, same in (("on", False), ("off", True)):
        summarizer = Summarizer(f"{name},novelty={switch}")
        assert np.array_equal(*(summarizer.score(t).scores for t in (topic, alone))) == same


@pytest.mark.parametrize(("method", "words"), [("rerank", 200), ("rerank,novelty=off,n=150", 150)])
def test_rerank_takes_the_best_of_a_longer_summary(topic, method, words):
    longer = Summarizer("supervised-ilp").summarize(replace(topic.topic, words=words))
    plan, lengths = Summarizer(method).score(topic), topic.sources.sentences.lengths
    candidates = set(range(len(lengths))) - plan.set_aside.keys()
    assert lengths[list(candidates)].sum() > 100 and candidates <= set(longer.indices)
    expected = []
    for index in sorted(candidates, key=lambda index: -plan.scores[index]):
        if lengths[[*expected, index]].sum() <= 100:
            expected.append(index)
    assert set(Summarizer(method).summarize(topic).indices) == set(expected)


@pytest.mark.parametrize("relevance", [0.2, 0.7, 1])
def test_the_greedy_selector_rebuilds_mmrs_own_summary(demo, relevance):
    summarizer = Summarizer(f"mmr,relevance={relevance}")
    for topic in demo.values():
        plan, update = summarizer.score(topic), update_of(topic.sources, UNWATCHED)
        _, chosen = marginal_relevance(update, plan.predicted[2], relevance, UNWATCHED)
        assert set(summarizer.select(topic, plan).indices) == set(chosen)


@pytest.mark.parametrize("background", ["", "?!", "One", "word " * 400])
def test_a_background_with_nothing_to_summarize(topic, background):
    odd = replace(topic.topic, background=(Document("old", background),))
    assert Summarizer("rerank").summarize(odd).words >= 75
