import io
import json
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from rouge_tui.control import UNWATCHED, Cancelled, Control
from rouge_tui.corpus import Document, Topic
from rouge_tui.errors import InputError
from rouge_tui.pipeline.summarizer import Analysed, Summarizer
from rouge_tui.scoring.chances import chance
from rouge_tui.scoring.model import SHIPPED, Model, fingerprints
from rouge_tui.scoring.network import Network, Samples, Shape
from rouge_tui.scoring.oracle import Example
from rouge_tui.scoring.training import article_groups

STORED = Path(__file__).parent.parent / "data/format-1"


def topic_of(*texts, background=()):
    documents = [tuple(Document("d", text) for text in part) for part in (texts, background)]
    return Topic("t", documents[0], ("A reference.",), documents[1])


def test_a_model_survives_saving_and_is_the_same_bytes_each_time(tmp_path):
    model = Model("m", {"weights": np.arange(3.0)}, {"alpha": 0.5}, frozenset({2**63 + 1}))
    model.save(tmp_path / "a")
    loaded = Model.load(tmp_path / "a")
    loaded.save(tmp_path / "b")
    assert (loaded.method, loaded.settings) == ("m", {"alpha": 0.5})
    assert loaded.articles == {2**63 + 1}
    assert loaded.arrays["weights"].tolist() == [0, 1, 2]
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


def test_a_model_stored_in_format_1_predicts_what_it_did_then():
    """If this fails, a feature has changed its meaning. Give the new one a new name instead."""
    then = json.loads((STORED / "predictions.json").read_text())
    topic = replace(
        topic_of(*then["documents"], background=then["background"]), query=then["query"]
    )
    plan = Summarizer(model=STORED / "expected.model").score(Analysed.of(topic))
    assert plan.predicted[2].tolist() == pytest.approx(then["rouge-2"], rel=1e-3)


def archive(path, version, array):
    content = io.BytesIO()
    np.save(content, array)
    header = {"format": version, "method": "m", "settings": {}, "arrays": []}
    with zipfile.ZipFile(path, "w") as file:
        file.writestr("model.json", json.dumps(header))
        file.writestr("articles.npy", content.getvalue())
    return path


def test_a_later_format_is_refused_by_name(tmp_path):
    with pytest.raises(InputError, match="format 2 needs a newer"):
        Model.load(archive(tmp_path / "m", 2, np.zeros(1)))


def test_a_pickle_is_never_opened(tmp_path):
    with pytest.raises(InputError, match="not a rouge-tui model"):
        Model.load(archive(tmp_path / "m", 1, np.array([1, None], object)))


def test_a_damaged_model_is_named(tmp_path):
    (tmp_path / "half").write_bytes((SHIPPED / "expected.model").read_bytes()[:50_000])
    with pytest.raises(InputError, match="half: not a rouge-tui model"):
        Model.load(tmp_path / "half")


def test_shipped_models_are_under_2_mb():
    assert max(path.stat().st_size for path in SHIPPED.glob("*.model")) < 2_000_000


def test_an_article_is_recognised_whatever_its_spacing_and_quotes():
    model = Model(
        "m", {}, articles=frozenset(fingerprints([Document("a", "``It's low,'' Orr said.")]))
    )
    assert model.has_trained_on(topic_of("Other news.", '"It \'s low, " Orr said .'))
    assert not model.has_trained_on(topic_of('"It\'s high," Orr said.'))


def test_topics_linked_by_articles_share_a_group():
    topics = [topic_of("a"), topic_of("b"), topic_of("c"), topic_of("b", background=["a"])]
    examples = [Example(each.sources, each.references) for each in map(Analysed.of, topics)]
    assert article_groups(examples) == [0, 0, 2, 0]


def samples():
    rows = np.random.default_rng(0).normal([5, 0, 1], [2, 1, 0], (4000, 3)).astype(np.float32)
    return Samples(["x", "y", "fixed"], rows, chance(rows[:, 0] - 5 - rows[:, 1]), np.ones(4000))


def test_a_network_learns_shares_and_ignores_what_never_varied():
    network = Network.fit(samples(), Shape((8,), 2, 300), 0, "", UNWATCHED)
    asked = {"y": np.array([0, 1, -1]), "x": np.array([5, 4, 6]), "fixed": np.array([1, 99, -99])}
    assert chance(network.log_odds(asked)) == pytest.approx([0.5, 0.119, 0.881], abs=0.04)


def test_training_can_be_cancelled():
    with pytest.raises(Cancelled):
        Network.fit(samples(), Shape((8,), 1, 1), 0, "", Control(cancelled=lambda: True))
