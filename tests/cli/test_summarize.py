import json

import pytest

from rouge_tui.pipeline.summarizer import Summarizer


def test_a_lone_topic_is_bare_sentences(cli):
    result = cli("summarize - -m lead", stdin="Rain fell. Drains failed.")
    assert result == (0, "Rain fell.\nDrains failed.\n", "")


def test_several_topics_have_headings(cli, write):
    write("c.jsonl", [{"id": "a", "documents": ["Rain fell."]}, {"documents": ["Shops shut."]}])
    assert cli("summarize c.jsonl").out == "# a\nRain fell.\n\n# c-2\nShops shut.\n\n"


def test_jsonl_keeps_the_contract(cli, corpus):
    records = cli("summarize corpus.jsonl --format jsonl --words 20").records
    assert [record["id"] for record in records] == ["t0", "t1", "t2", "t3"]
    for record, topic in zip(records, corpus, strict=True):
        assert (record["method"], record["optimal"]) == ("expected", True)
        assert record["objective"] > 0
        assert 0 < record["words"] == sum(len(s["text"].split()) for s in record["sentences"]) <= 20
        for sentence in record["sentences"]:
            assert sentence.keys() == {"text", "document", "position", "score"}
            assert sentence["text"] in topic["documents"][int(sentence["document"][-1]) - 1]


def test_words_overrides_the_topic_which_overrides_100(cli, write):
    write("c.jsonl", [{"documents": ["Rain fell."], "words": 7}, {"documents": ["Rain fell."]}])
    for option, budgets in ("", [7, 100]), ("--words 5", [5, 5]):
        records = cli(f"summarize c.jsonl --format jsonl {option}").records
        assert [record["budget"] for record in records] == budgets


def test_query_and_background_reach_the_topic(cli, write, monkeypatch):
    write("new.txt", "Shops shut.")
    write("old/a.txt", "Rain fell.")
    write("old/empty.txt", "")
    seen, summarize = [], Summarizer.summarize
    monkeypatch.setattr(
        Summarizer, "summarize", lambda self, t, **more: seen.append(t) or summarize(self, t)
    )
    result = cli("summarize new.txt --background old --query", "Why\nshut?")
    assert (seen[0].query, [one.text for one in seen[0].background]) == (
        "Why shut?",
        ["Rain fell."],
    )
    assert result.status == 0 and "empty.txt: no text" in result.err


def test_topic_picks_from_the_demo_corpus(cli):
    [record] = cli("summarize --demo --topic ferry-strike -m lead --format jsonl").records
    assert record["id"] == "ferry-strike"


def test_an_unknown_topic_fails_alone(cli, corpus):
    result = cli("summarize corpus.jsonl --topic t9 --topic t2 --format jsonl")
    assert (result.status, [record["id"] for record in result.records]) == (1, ["t2"])
    assert result.err == "error: no topic 't9'; other ids include t0, t1, t3\n"


def test_pin_and_ban(cli, write):
    write("a.txt", "Rain fell. Drains failed. Shops shut.")
    assert cli("summarize a.txt --words 2 --pin a.txt:2").out == "Shops shut.\n"
    assert cli("summarize a.txt --ban a.txt:1").out == "Rain fell.\nShops shut.\n"
    assert cli("summarize a.txt --pin a.txt:3").refused(1, "no sentence 'a.txt:3'")
    assert cli("summarize a.txt --words 3 --pin a.txt:0 --pin a.txt:1").refused(1)


def test_an_unproven_summary_has_its_gap_reported(cli):
    command = "summarize --demo --topic ferry-strike -m expected,gap=0.9"
    [record] = cli(f"{command} --format jsonl").records
    assert not record["optimal"] and 0 < record["gap"] <= 0.9
    assert cli(command).err.startswith("note: ferry-strike: not proven optimal; the gap is ")


def test_bad_topics_do_not_lose_the_batch(cli, write, corpus, monkeypatch):
    summarize = Summarizer.summarize
    monkeypatch.setattr(
        Summarizer,
        "summarize",
        lambda self, topic, **more: 1 / 0 if topic.id == "t1" else summarize(self, topic),
    )
    lines = [json.dumps(corpus[0]), "{broken", *map(json.dumps, corpus[1:3])]
    write("c.jsonl", "\n".join(lines))
    result = cli("summarize c.jsonl --format jsonl")
    assert (result.status, [record["id"] for record in result.records]) == (1, ["t0", "t2"])
    first, second = result.err.splitlines()
    assert first.startswith("error: c.jsonl:2: not valid JSON")
    assert second.startswith("error: t1: a fault in rouge-tui: ZeroDivisionError")


@pytest.mark.parametrize(
    ("arguments", "status", "phrase"),
    [
        ("", 2, "give a PATH"),
        ("nowhere", 1, "nowhere: cannot read"),
        ("--demo --method best", 2, "unknown method 'best'"),
        ("--demo --method lead:ilp", 2, "no selector 'ilp'"),
        ("--demo --words 0", 2, "whole number above 0"),
        ("--demo --jobs 0", 2, "jobs must be"),
        ("--demo --jobs 2 --scheduler here", 2, "not both"),
        ("--demo --time-limit nan", 2, "time limit"),
        ("--demo --model nowhere", 1, "nowhere: cannot read"),
        ("--demo --background nowhere", 1, "nowhere: cannot read"),
        ("- --background -", 2, "standard input"),
        ("--demo --resume", 2, "--output"),
    ],
)
def test_mistakes_get_one_line(cli, arguments, status, phrase):
    assert cli(f"summarize {arguments}").refused(status, phrase)


def test_control_characters_reach_neither_stream(cli, write):
    write("c.jsonl", [{"id": f"\x1b[2J{n}", "documents": ["Rain\x07 fell.", ""]} for n in "ab"])
    result = cli("summarize c.jsonl --pin", "\x1b[2J")
    assert "\x1b" not in result.err
    assert cli("summarize c.jsonl").out == "# a\nRain fell.\n\n# b\nRain fell.\n\n"
