import itertools
from dataclasses import replace

import numpy as np
import pytest

from rouge_tui.control import Control
from rouge_tui.corpus import Document, Topic, demo_corpus, find_topics
from rouge_tui.pipeline.summarizer import Analysed, Summarizer

DEMO = {source.id: source.load() for source in find_topics([demo_corpus()])}
DEFAULT = Summarizer()


def topic_of(*texts, words=100):
    return Topic("t", tuple(Document(f"d{i}", text) for i, text in enumerate(texts)), words=words)


def sentences_of(topic, **choices):
    return [sentence.text for sentence in DEFAULT.summarize(topic, **choices).sentences]


@pytest.mark.parametrize("name", DEMO)
def test_references_change_no_prediction(name):
    plans = [
        DEFAULT.score(Analysed.of(replace(DEMO[name], references=references)))
        for references in (DEMO[name].references, (), ("Quite another text.",))
    ]
    for plan, n in itertools.product(plans[1:], (1, 2)):
        assert np.array_equal(plan.weights[n], plans[0].weights[n])
        assert np.array_equal(plan.predicted[n], plans[0].predicted[n])


def two_stories():
    documents = DEMO["ferry-strike"].documents[:5] + DEMO["ship-burial"].documents[:5]
    named = (
        replace(doc, id=f"{'ferry' if i < 5 else 'ship'}-{i}", date="")
        for i, doc in enumerate(documents)
    )
    return Topic("both", tuple(named))


def words_on(story, topic):
    chosen = DEFAULT.summarize(topic).sentences
    return sum(len(sentence.text.split()) for sentence in chosen if story in sentence.document)


def test_a_query_moves_the_summary_toward_its_subject():
    strike = replace(
        two_stories(), query="Why did the ferry crews strike, and what did the union win?"
    )
    burial = replace(two_stories(), query="What did archaeologists find in the ship burial grave?")
    assert words_on("ferry", strike) > words_on("ferry", burial)
    assert words_on("ship", burial) > words_on("ship", strike)


def test_a_background_moves_the_summary_away_from_old_news():
    both = two_stories()
    knows_strike = replace(both, background=both.documents[:5])
    knows_burial = replace(both, background=both.documents[5:])
    assert words_on("ferry", knows_strike) < words_on("ferry", knows_burial)
    assert words_on("ship", knows_burial) < words_on("ship", knows_strike)


@pytest.mark.parametrize("name", DEMO)
@pytest.mark.parametrize("words", [60, 100, 200])
def test_a_summary_is_proven_full_and_in_reading_order(name, words):
    analysed = Analysed.of(replace(DEMO[name], words=words))
    plan = DEFAULT.score(analysed)
    summary = DEFAULT.select(analysed, plan)
    assert summary.optimal
    assert 0.75 * words <= len(summary.text.split()) <= words
    assert not plan.set_aside.keys() & set(summary.indices)
    for before, index in itertools.pairwise((None, *summary.indices)):
        assert index not in plan.dependent or before == index - 1
    for one, later in itertools.combinations(summary.sentences, 2):
        assert one.document != later.document or one.position < later.position


@pytest.mark.parametrize("name", DEMO)
def test_the_summary_is_the_best_readable_set_by_brute_force(name):
    leads = ["\n".join(doc.text.splitlines()[:2]) for doc in DEMO[name].documents[:6]]
    analysed = Analysed.of(topic_of(*leads, f"Officials confirmed: {leads[0]}", words=70))
    plan, lengths = DEFAULT.score(analysed), analysed.sources.sentences.lengths
    usable = [index for index in range(len(lengths)) if index not in plan.set_aside]
    repeats = set(plan.repeats(usable))
    allowed = (
        chosen
        for size in range(1, 6)
        for chosen in itertools.combinations(usable, size)
        if lengths[list(chosen)].sum() <= 70
        and repeats.isdisjoint(itertools.combinations(chosen, 2))
        and all(index - 1 in chosen for index in chosen if index in plan.dependent)
    )
    best = max(map(plan.objective.value, allowed))
    assert repeats
    assert DEFAULT.select(analysed, plan).objective == pytest.approx(best)


def test_one_fact_in_other_words_is_told_once():
    told = [
        "A judge on Monday threw out the guilty plea of the harbour pilot Ida Orr.",
        "Ida Orr, a harbour pilot, saw her guilty plea thrown out by a judge on Monday.",
    ]
    other = "Repairs to the north pier will cost four million crowns."
    chosen = sentences_of(topic_of(f"{told[0]} {other}", told[1]))
    assert len(chosen) == 2
    assert other in chosen


def test_a_short_text_comes_whole_but_for_its_caption():
    text = [
        "It rained.",
        'Orr said: "The wall is sound.',
        'Nobody need leave."',
        "Was she right?",
    ]
    assert sentences_of(topic_of("\n".join(["Photo: the wall at dusk.", *text]))) == text


def test_a_caption_is_better_than_nothing():
    text = "Photo: the wall.\nThe sea wall at Norhaven gave way in three places on Monday."
    assert sentences_of(topic_of(text, words=5)) == ["Photo: the wall."]


LEANING = "Ida Orr closed the north pier on Monday. She blamed rotten piles. Boats moved south."


def test_a_pin_brings_the_sentence_that_it_needs():
    chosen = sentences_of(topic_of(LEANING, words=12), pin=["d0:1"])
    assert chosen == ["Ida Orr closed the north pier on Monday.", "She blamed rotten piles."]


@pytest.mark.parametrize(("words", "ban"), [(5, []), (12, ["d0:0"])])
def test_a_pin_holds_even_where_that_sentence_cannot_come(words, ban):
    chosen = sentences_of(topic_of(LEANING, words=words), pin=["d0:1"], ban=ban)
    assert chosen[0] == "She blamed rotten piles."


def test_a_stopped_search_keeps_its_summary_less_what_repeats():
    analysed = Analysed.of(replace(DEMO["ferry-strike"], words=200))
    plan = replace(DEFAULT.score(analysed), dependent={}, repeats=None)
    best = DEFAULT.select(analysed, plan).selection.chosen
    looks = []

    def repeats(sentences):
        """Two of the best summary's sentences turn out to repeat once it has been found."""
        looks.append(sentences)
        return [best[:2]] if len(looks) > 1 else []

    late = Control(cancelled=lambda: len(looks) > 1)
    mended = DEFAULT.select(analysed, replace(plan, repeats=repeats), control=late)
    assert len(set(best[:2]) & set(mended.indices)) == 1
    assert set(best[2:]) <= set(mended.indices)
    assert not mended.optimal
