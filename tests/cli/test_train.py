import json
from pathlib import Path

from rouge_tui import Model


def test_a_trained_model_is_used_and_its_topics_are_known(cli, corpus, write):
    write("seen.jsonl", [*corpus[:3], {"id": "bare", "documents": ["Rain fell."]}])
    result = cli("train seen.jsonl -o my.model")
    assert result.status == 0 and "warning: bare: no references; left out" in result.err

    summarize = "summarize corpus.jsonl --format jsonl"
    assert cli(f"{summarize} --model my.model").records != cli(summarize).records
    result = cli("evaluate corpus.jsonl -m lead -m expected --model my.model --format json")
    assert f"model:expected@{Model.load('my.model').digest}" in json.loads(result.out)["signature"]
    assert "expected: its model trained on articles of 3 of the 4 topics" in result.err
    assert cli("evaluate corpus.jsonl --model my.model --topic t3").err == ""
    assert cli("evaluate corpus.jsonl -m lead --model my.model").refused(2, "none of the methods")


def test_the_seed_decides_the_model(cli, corpus):
    for name, seed in ("a", 1), ("b", 1), ("c", 2):
        cli(f"train corpus.jsonl --seed {seed} -o {name}")
    assert Path("a").read_bytes() == Path("b").read_bytes() != Path("c").read_bytes()


def test_a_bad_topic_is_named_and_the_rest_are_learned(cli, corpus, write):
    write("bad.jsonl", [{"id": "dots", "documents": ["... !"], "references": ["x"]}])
    result = cli("train bad.jsonl corpus.jsonl -m tfidf -o my.model")
    assert result.status == 1 and "error: bad.jsonl:1: document 1: no text" in result.err
    assert len(Model.load("my.model").articles) == 8


def test_without_anything_to_learn_the_old_model_stays(cli, write):
    old = write("my.model", "old")
    result = cli("train - -o my.model", stdin="Rain fell.")
    assert result.status == 1 and "no topic with reference summaries" in result.err
    assert cli("train --demo -m lead -o my.model").refused(2, "nothing to train")
    assert cli("train --demo -o -").refused(2, "not to a stream")
    assert old.read_text() == "old"
