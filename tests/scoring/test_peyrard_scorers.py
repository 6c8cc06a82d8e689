"""The 2016 paper's features, baselines and learned pair term, on values worked by hand."""

from math import log

import numpy as np
import pytest

from rouge_tui.control import UNWATCHED
from rouge_tui.corpus import Document, Topic
from rouge_tui.scoring.oracle import Example, References
from rouge_tui.scoring.peyrard import lexrank
from rouge_tui.scoring.peyrard.features import sentence_features
from rouge_tui.scoring.peyrard.learned_pairs import kinds, learn_pair_weights
from rouge_tui.scoring.peyrard.tfidf import Idf
from rouge_tui.text.sources import Sources


def sources_of(*texts, words=100):
    return Sources(Topic("t", tuple(Document("d", text) for text in texts), words=words))


FLOOD = Sources(
    Topic(
        "t",
        (
            Document("a", "Rain hit the town.\nRain hit farms.", title="The town in rain"),
            Document("b", "The town slept."),
        ),
    )
)
# Of three documents, all hold "rain" and two hold "town".
IDF = Idf.fit([sources_of("rain town", "rain town").sentences, sources_of("rain fog").sentences])
RAIN, TOWN, RARE = log(4 / 3), log(4 / 2), log(4)
FEATURES = {
    "position": [0, 1, 0],
    "length": [4, 3, 3],
    "title overlap": [1, 0.5, 0],
    "tfidf": [RAIN + RARE + TOWN, RAIN + RARE + RARE / 2, TOWN + RARE / 2],
    "bigram frequency": [(2 + 1 + 2) / 2, (2 + 1) / 2, (2 + 1) / 2],
    "term document frequency": [3, 1.5, 2.5],
    "bigram document frequency": [2, 1, 1.5],
}


@pytest.mark.parametrize("name", FEATURES)
def test_sentence_feature(name):
    features = sentence_features(FLOOD, IDF)
    assert features.keys() == FEATURES.keys()
    assert features[name] == pytest.approx(FEATURES[name])


def test_idf_keeps_only_words_that_documents_share():
    assert IDF.stems.tolist() == [b"", b"rain", b"town"]
    unseen = sources_of("zebra apple паром " + "x" * 99).sentences
    assert IDF.of(unseen) == pytest.approx([RARE] * 4)


def test_lexrank_of_a_star():
    """Hub h = 0.15 + 0.85 (h/3 + l), leaf l = 0.15 + 0.85 (h/3 + l/2); a loner keeps its 1."""
    ranks = lexrank.lexrank(sources_of("ash elm", "ash fir", "elm yew", "oak"), 0.1, UNWATCHED)
    hub, leaf = np.linalg.solve([[1 - 0.85 / 3, -0.85], [-0.85 / 3, 1 - 0.85 / 2]], [0.15, 0.15])
    assert ranks == pytest.approx([hub, leaf, leaf, 1], abs=1e-6)


def test_lexrank_ranks_sentences_outside_its_sample(monkeypatch):
    monkeypatch.setattr(lexrank, "MOST_VOTERS", 3)
    sources = sources_of("ash fir", "ash elm", "elm yew", "fog", "oak")
    assert lexrank.lexrank(sources, 0.1, UNWATCHED) == pytest.approx([1, 1.85, 1, 0.15, 1])


def test_the_learned_pair_term_finds_which_ngrams_references_hold():
    """The reference holds, once, what every document says, and nothing that only two say."""
    sources = sources_of("ash elm", "ash elm", "ash fir", "ash yew", words=4)
    example = Example(sources, References(sources, ["ash fog mud ice"]))
    weights = learn_pair_weights([example], 1, UNWATCHED)[kinds(sources, 1)]
    assert weights == pytest.approx([1, 0, 0, 0], abs=0.01)
