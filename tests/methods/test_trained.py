"""Training each of the papers' methods, and the models that ship."""

import warnings
from dataclasses import replace

import numpy as np
import pytest

from rouge_tui.control import Cancelled, Control
from rouge_tui.corpus import Document, Topic
from rouge_tui.errors import InputError
from rouge_tui.methods.sfour import Lesson
from rouge_tui.pipeline.summarizer import Analysed, Summarizer
from rouge_tui.pipeline.training import train
from rouge_tui.rouge import pearson, score
from rouge_tui.scoring.model import SHIPPED, Model
from rouge_tui.scoring.oracle import Example

TRAINABLE = ["svr-r1", "svr-r2", "tfidf", "lexrank,pair=learned", "sfour", "supervised-ilp", "mmr"]
every_trainable = pytest.mark.parametrize("method", TRAINABLE)


def agreement(summarizer, topic):
    """How well a method's scores follow true ROUGE."""
    n = 1 if summarizer.scorer.name in ("svr-r1", "sfour") else 2
    return pearson(summarizer.score(topic).scores, topic.references.truth(n).sentence_recall)


@every_trainable
def test_a_model_learns_and_survives_its_file(demo, tmp_path, method):
    held_out, *others = demo.values()
    model = train([analysed.topic for analysed in others], method)
    model.save(tmp_path / "model")
    fresh, saved = Summarizer(method, model), Summarizer(method, tmp_path / "model")
    assert fresh.summarize(held_out).text == saved.summarize(held_out).text
    assert agreement(saved, held_out) > 0.2


@every_trainable
def test_the_shipped_model_is_small_and_useful(demo, method):
    summarizer = Summarizer(method)
    assert (SHIPPED / f"{summarizer.scorer.model_name}.model").stat().st_size < 2_000_000
    assert np.mean([agreement(summarizer, topic) for topic in demo.values()]) > 0.3


@pytest.mark.parametrize("method", ["svr-r2", "sfour", "rerank"])
def test_the_same_seed_gives_the_same_model(demo, method):
    topics = [demo["volcano-update"].topic, demo["ship-burial"].topic]
    assert train(topics, method).digest == train(topics, method).digest


@every_trainable
@pytest.mark.parametrize(
    ("text", "reference"),
    [("Rain fell.", "Rain fell."), ("Rain fell. Shops shut.", "?"), ("雨が降った。", "雨")],
)
def test_a_tiny_corpus_trains(demo, method, text, reference):
    with warnings.catch_warnings():
        warnings.simplefilter("error", RuntimeWarning)
        model = train([Topic("t", (Document("d", text),), (reference,))], method)
        assert Summarizer(method, model).summarize(demo["ferry-strike"]).words >= 75


def test_a_corpus_without_bigrams_says_so():
    with pytest.raises(InputError, match="no sentence holds a bigram"):
        train([Topic("t", (Document("d", "Rain."),), ("Rain.",))], "rerank")


@every_trainable
def test_training_can_be_cancelled(demo, method):
    stages = []
    control = Control(lambda progress: stages.append(progress.stage), lambda: len(stages) > 1)
    with pytest.raises(Cancelled):
        train([demo["volcano-update"].topic], method, control=control)


@every_trainable
def test_a_model_without_its_parts_is_refused(demo, method):
    hollow = Model(Summarizer(method).scorer.model_name, {})
    with pytest.raises(InputError, match="model lacks"):
        Summarizer(method, hollow).summarize(demo["ferry-strike"])


def test_sfours_loss_is_in_rouge_1_f(demo):
    topic = Analysed.of(replace(demo["ship-burial"].topic, words=200))
    lesson, texts = (
        Lesson(Example(topic.sources, topic.references), Control()),
        topic.sources.sentences.texts,
    )
    official = score([texts[0], texts[5]], topic.topic.references)["rouge-1"].f
    assert lesson.f_score([0, 5]) == pytest.approx(official, abs=1e-4)
