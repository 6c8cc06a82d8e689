"""The SVR and the structural SVM against scikit-learn, and SFOUR's word features."""

import numpy as np
import pytest
from sklearn.svm import SVR, LinearSVC

from rouge_tui.corpus import Document, Topic
from rouge_tui.errors import InputError
from rouge_tui.scoring.model import Model
from rouge_tui.scoring.sipos.features import word_features
from rouge_tui.scoring.sipos.structural_svm import large_margin_weights
from rouge_tui.scoring.svr import Svr
from rouge_tui.text.sources import Sources

A, B = np.random.default_rng(0).uniform(0, 9, (2, 300))
RECALLS = 0.002 * A + 0.0005 * B
FITTED = Svr.fit([{"a": A, "b": B}], [RECALLS], gamma=0.3, seed=0)


def test_svr_predicts_as_scikit_learn_does_and_learns_targets_below_epsilon():
    rows = np.log1p(np.column_stack([A, B]))
    rows = (rows - rows.mean(axis=0)) / rows.std(axis=0)
    theirs = SVR(gamma=0.3).fit(rows, (RECALLS - RECALLS.mean()) / RECALLS.std()).predict(rows)
    ours = FITTED.predict({"a": A, "b": B})
    assert ours == pytest.approx(theirs * RECALLS.std() + RECALLS.mean(), abs=3e-5)
    assert np.abs(ours - RECALLS).mean() < 0.0005


def test_svr_holds_its_prediction_beyond_the_range_it_saw():
    edge, far = FITTED.predict({"a": np.array([A.max(), 1e6]), "b": np.array([4.0, 4])})
    assert far == edge > 0.015


def test_a_saved_svr_finds_its_features_by_name(tmp_path):
    Model("svr-r2", FITTED.to_arrays("svr")).save(tmp_path / "m")
    loaded = Svr.from_model(Model.load(tmp_path / "m"), "svr")
    later = loaded.predict({"added since": A * B, "b": B, "a": A})
    assert later.tolist() == FITTED.predict({"a": A, "b": B}).tolist()
    with pytest.raises(InputError, match="feature 'b'; it needs a newer"):
        loaded.predict({"a": A})
    with pytest.raises(InputError, match="svr-r2 model lacks 'svr names'"):
        Svr.from_model(Model("svr-r2", {}), "svr")


def test_with_two_outputs_the_structural_svm_is_a_linear_svm():
    random = np.random.default_rng(0)
    labels = np.tile([1, -1], 15)
    rows = random.normal(size=(30, 3)) + labels[:, None] * [1, 0.5, 0]
    targets = rows * labels[:, None]

    def most_violating(index, weights):
        return (np.zeros(3), 1) if targets[index] @ weights < 1 else (targets[index], 0)

    ours = large_margin_weights(targets, most_violating, random.integers(30, size=6000), 0.1)
    theirs = LinearSVC(loss="hinge", C=1 / (0.1 * 30), fit_intercept=False, random_state=0)
    assert ours == pytest.approx(theirs.fit(rows, labels).coef_[0], abs=0.03)


def test_word_features_of_sfour():
    texts = ["Fog came.\nThe Avon rose.", "Mud came.\nFog lay.", "Ice came.", "Sun came."]
    sources = Sources(Topic("t", tuple(Document("d", text) for text in texts)))
    features, stems = word_features(sources), sources.sentences.stems.number_of
    held = {name for name, values in features.items() if values[stems["avon"]]}
    expected = ["letters from 0", "letters from 4", "capitalised from 0.5", "uses from 0.25"]
    expected += ["documents from 0.15", "documents from 0.25"]
    expected += ["in first three from 0.01", "in first three from 0.2"]
    assert held == {f"content word, {name}" for name in expected}
    assert features["stop word, letters from 0"][stems["the"]]
    assert features["content word, in first sentences from 0.2"][stems["fog"]]
    assert not features["content word, in first sentences from 0.4"][stems["fog"]]
