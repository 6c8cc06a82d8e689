import doctest
import json
import subprocess
import sys

import pytest

import rouge_tui
from rouge_tui import Document, Failure, InputError, UsageError, api

DEMO = rouge_tui.demo_corpus()
FERRY = DEMO / "ferry-strike"
TOPICS = [
    {"id": "a", "documents": ["Rain fell. Drains failed."], "references": ["Rain fell."]},
    {"id": "b", "documents": ["Shops shut. Roads closed."], "references": ["Roads closed."]},
]


def test_the_package_offers_the_whole_api():
    assert rouge_tui.__all__ == api.__all__ and set(api.__all__) <= set(dir(rouge_tui))
    assert all(getattr(rouge_tui, name) is getattr(api, name) for name in api.__all__)
    assert not hasattr(rouge_tui, "summarise")
    assert doctest.testmod(api) == (0, 1)


def test_every_way_to_give_documents(tmp_path):
    (path := tmp_path / "a.txt").write_text(text := "Rain fell. Shops shut.")
    forms = [text, [text], iter([text]), [{"text": text}], [Document("a", text)]]
    for form in [*forms, {"documents": [text]}, path, str(path), [path], tmp_path]:
        assert rouge_tui.summarize(form).text == "Rain fell.\nShops shut."


def test_the_api_and_the_command_agree():
    summary = rouge_tui.summarize(
        DEMO, topic="ferry-strike", words=60, query="Pay?", background=DEMO / "ship-burial"
    )
    options = ["-w60", "-qPay?", "--background", DEMO / "ship-burial", "--format=jsonl"]
    printed = subprocess.check_output(
        [sys.executable, "-m", "rouge_tui", "summarize", FERRY, *options]
    )
    assert summary.to_record() == json.loads(printed)


def test_a_warning_about_the_background_is_kept():
    summary = rouge_tui.summarize(["The dam held."], background=["The dam is old.", ""])
    [warning] = summary.warnings
    assert "document 2: no text" in warning


def test_a_topic_that_was_read_and_a_single_pin():
    [topic] = rouge_tui.read_topics(FERRY)
    last = topic.documents[-1].id
    summary = rouge_tui.summarize(topic, words=60, pin=f"{last}:3")
    assert (last, 3) in [(one.document, one.position) for one in summary.sentences]
    assert (summary.id, summary.budget) == ("ferry-strike", 60)


def test_a_text_in_a_list_never_opens_a_file(tmp_path):
    (secret := tmp_path / "secret.txt").write_text("Hidden words.")
    assert "Hidden" not in rouge_tui.summarize([str(secret), "Rain fell."]).text
    with pytest.raises(UsageError, match=r"pathlib\.Path"):
        rouge_tui.summarize([str(secret)])


@pytest.mark.parametrize(
    ("documents", "settings", "error", "phrase"),
    [
        ([], {}, InputError, "no documents"),
        ("", {}, InputError, "no text"),
        ([3], {}, InputError, "expected text"),
        (None, {}, UsageError, "NoneType"),
        (b"Rain fell.", {}, UsageError, "bytes"),
        ("missing.txt", {}, InputError, "missing.txt: cannot read"),
        ("my files/missing.txt", {}, InputError, "missing.txt: cannot read"),
        (["Rain fell.", FERRY], {}, UsageError, "not both"),
        (DEMO, {}, UsageError, "several topics"),
        (DEMO, {"topic": "none"}, InputError, "no topic 'none'"),
        (["Rain fell."], {"words": 2.5}, UsageError, "whole number"),
        (["Rain fell."], {"words": 1}, InputError, "no sentence fits"),
    ],
)
def test_mistakes_raise_the_packages_errors(documents, settings, error, phrase):
    with pytest.raises(error, match=phrase):
        rouge_tui.summarize(documents, **settings)


def test_summarize_all_streams_and_keeps_going():
    a, bad, b = rouge_tui.summarize_all(iter([TOPICS[0], {}, TOPICS[1]]), method="lead", words=2)
    assert (a.id, a.text, b.text) == ("a", "Rain fell.", "Shops shut.")
    assert bad == Failure("topic-2", 'topic-2: "documents" is missing')


def test_evaluate_methods_beside_texts():
    mine = {"mine": {"a": "Rain fell.", "b": "Roads closed."}}
    evaluation = rouge_tui.evaluate(TOPICS, "lead", summaries=mine, words=2)
    assert [own["rouge-2"].r for own in evaluation.systems.values()] == [0.5, 1]
    assert evaluation.topics["b"]["lead"]["rouge-1"].r == 0
    with pytest.raises(InputError, match="same id: a"):
        rouge_tui.evaluate([TOPICS[0]] * 2, "lead")


def test_train_then_evaluate_warns():
    with pytest.warns(UserWarning, match="topic-3: no references"):
        model = rouge_tui.train([*TOPICS, {"documents": ["Rain fell."]}], "tfidf")
    with pytest.warns(UserWarning, match="trained on articles of 2 of the 2 topics"):
        evaluation = rouge_tui.evaluate(TOPICS, ["lead", "tfidf"], model=model)
    assert model.digest in evaluation.signature


def test_score_and_list_methods():
    assert rouge_tui.score("tide tide tide turns", ["tide turns"])["rouge-1"].p == 0.5
    default = rouge_tui.list_methods()[0]
    assert (default.name, default.selectors[0], default.trainable) == ("expected", "ilp", True)
