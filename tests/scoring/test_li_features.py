"""The 2015 paper's concepts, 19 features, perceptron and MMR, on values worked by hand."""

from math import sqrt

import numpy as np
import pytest

from rouge_tui.control import UNWATCHED
from rouge_tui.corpus import Document, Topic
from rouge_tui.scoring.li.concepts import Concepts
from rouge_tui.scoring.li.features import ConceptFeatures, Update, keeping
from rouge_tui.scoring.li.mmr import marginal_relevance
from rouge_tui.scoring.li.perceptron import Perceptron
from rouge_tui.text.analysis import Sentences
from rouge_tui.text.sources import Sources


def update_of(new, old=(), old_summary=(), **topic):
    new, old = (tuple(Document("d", text) for text in texts) for texts in (new, old))
    sources = Sources(Topic("t", new, background=old, **topic))
    return Update(sources, Concepts.of(sources), Sentences([old_summary], sources.tokenizer))


def column(update, bigram):
    bigrams = update.sources.sentences.ngrams(2)
    return [" ".join(bigrams.stems_of(i)) for i in range(len(bigrams))].index(bigram)


# Made-up words, so that all are equally rare. The concepts are "qaj qbj" and "qbj qcj".
UPDATE = update_of(
    [
        "Qaj qbj qcj qaj qbj.\nQxj qyj.",
        "Qdj qaj qbj qcj.",
        "Qxj qzj.\nQyj qzj.\nQzj qzj.\nQej qaj qbj qcj qfj qgj.",
    ],
    old=["Qaj qbj qxj.", "Qaj qbj."],
    old_summary=["Qaj qbj qxj."],
    query="qbj qcj",
)
BIGRAM_FEATURES = {
    "document frequency": [3, 3],
    "term frequency": [4 / 12, 3 / 12],
    "sentence frequency": [3, 3],
    "query words": [1, 2],
    "opens sentence": [3, 2],
    "closes sentence": [3, 3],
    "old document frequency": [2, 0],
    "old summary frequency": [1 / 2, 0],
    "novelty": [3 / (2 + 3), 3 / 3],
    "uniqueness": [0, 3 / 3],
}
# For "Qdj qaj qbj qcj." and "Qyj qzj.", with alpha 0.25. The new set has qyj in 2 documents.
SENTENCE_FEATURES = {
    "interpolated frequency": [(0.25 * 10 + 0.75 * 7) / 4, (0.25 * 3 + 0.75 * 1) / 2],
    "position": [0, 1],
    "opens document": [3, 2],
    "closes document": [3, 1],
    "length": [4, 2],
    "query similarity": [2 / sqrt(4 * 2), 0],
    "old summary similarity": [2 / sqrt(4 * 3), 0],
    "interpolated novelty": [
        (0.25 * (1 / 3 + 3 / 5 + 3 / 5 + 1) + 0.75 * (1 / 3 + 3 / 5 + 1)) / 4,
        (0.25 * (2 / 3 + 1 / 3) + 0.75 / 3) / 2,
    ],
    "interpolated uniqueness": [(1 / 3 + 1) / 4, (0.25 * (2 / 3 + 1 / 3) + 0.75 / 3) / 2],
}


@pytest.mark.parametrize("name", BIGRAM_FEATURES)
def test_bigram_feature(name):
    columns = [column(UPDATE, "qaj qbj"), column(UPDATE, "qbj qcj")]
    assert UPDATE.bigram_features()[name][columns] == pytest.approx(BIGRAM_FEATURES[name])


@pytest.mark.parametrize("name", SENTENCE_FEATURES)
def test_sentence_feature(name):
    assert UPDATE.sentence_features(0.25)[name][[2, 4]] == pytest.approx(SENTENCE_FEATURES[name])


def test_a_bigram_far_from_an_edge():
    features, last = UPDATE.bigram_features(), column(UPDATE, "qfj qgj")
    assert features["opens sentence"][last] == 0
    assert features["closes sentence"][column(UPDATE, "qej qaj")] == 0


def test_seven_of_the_nineteen_features_are_of_novelty():
    features = UPDATE.concept_features(0.25).values
    assert list(features) == [*BIGRAM_FEATURES, *SENTENCE_FEATURES]
    kept = keeping(features, novelty=False)
    numbers = [number for number, name in enumerate(features, 1) if name not in kept]
    assert numbers == [7, 8, 9, 10, 17, 18, 19]


def test_concepts_are_shared_and_not_all_stop_words():
    long = "Rain fell on the town and then it fell on farms."
    update = update_of([long, "Rain fell on the coast.", "Rain fell on the hills.\nAll was calm."])
    concepts = {column(update, "rain fall"): 3, column(update, "fall on"): 3}
    assert {i: f for i, f in enumerate(update.concepts.frequency) if f} == concepts
    assert update.concepts.relevant.tolist() == [True, True, True, False]
    assert update.concepts.set_aside == dict.fromkeys([1, 2, 3], "under 10 words")


def test_two_documents_need_only_agree_with_each_other():
    update = update_of(["Qaj qbj qcj.", "Qaj qbj qdj."])
    assert np.flatnonzero(update.concepts.frequency).tolist() == [column(update, "qaj qbj")]


def test_the_perceptron_bins_updates_and_averages():
    # Bigram 0 is in two sentences, with values in the first and the last bin; 2 is no concept.
    features = ConceptFeatures({"x": np.array([0.0, 20, 9])}, np.array([0, 0, 1]), 3)
    untrained = Perceptron.untrained([features], ["x"])
    assert np.argwhere(untrained.indicators(features).dense()).tolist() == [[0, 0], [0, 9], [1, 4]]

    seen, hypotheses = [], iter([[False, True, True], [True, True, False]])

    def decode(_, weights):
        seen.append(weights.tolist())
        return np.array(next(hypotheses))

    trained = untrained.trained([features], [np.array([True, False, False])], decode, [0, 0])
    assert seen == [[0, 0, 0], [0.2, -0.1, 0]]
    assert trained.weights(features) == pytest.approx([0.2, (-0.1 - 0.2) / 2, 0])
    beyond = ConceptFeatures({"x": np.array([-5.0, 99])}, np.array([0, 1]), 2)
    assert trained.weights(beyond) == pytest.approx([0.1, 0.1])


@pytest.mark.parametrize(
    ("relevance", "chosen", "values"),
    [(1, [0, 1], [1, 0.9, 0.5]), (0.5, [0, 2], [0.5, 0.45 - 0.5 * 0.5, 0.25])],
)
def test_mmr_trades_score_against_likeness(relevance, chosen, values):
    update = update_of(["Qaj qbj.", "Qaj qcj.", "Qxj qyj."], words=4)
    found = marginal_relevance(update, np.array([10.0, 9, 5]), relevance, UNWATCHED)
    assert found == (pytest.approx(values), chosen)
