"""`scores,file=PATH`."""

import json
import os
import re

import pytest

from rouge_tui.corpus import Document, Topic
from rouge_tui.errors import InputError, UsageError
from rouge_tui.pipeline.summarizer import Analysed, Summarizer

TOPIC = Analysed.of(
    Topic(
        "storm",
        (
            Document("a.txt", 'Rain fell all night.\n"Go home," police said.'),
            Document("b.txt", "Rain fell all night.\nCafés shut at noon."),
        ),
        words=8,
    )
)
ROWS = [("a.txt", 0, 0.9), ("a.txt", 1, 0.25), ("b.txt", 0, 0.9), ("b.txt", 1, 0.5)]
RECORDS = [dict(zip(("document", "position", "score"), row, strict=True)) for row in ROWS]


def table(header, pattern):
    return "\n".join([header, *(pattern.format(*row) for row in ROWS)])


PLAIN = table("document,position,score", "{},{},{}")
BY_TEXT = 'text\tscore\nrain fell all night\t0.9\n"Go home," police said.\t0.25\n'
BY_TEXT += "Cafés shut at noon .\t0.5"


@pytest.fixture
def method(tmp_path):
    def method(content, keys="", selector="ilp"):
        path = tmp_path / "scores.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Summarizer(f"scores:{selector},file={path}{keys}")

    return method


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        "My scores\r\n\r\n" + PLAIN.replace("\n", "\r\n") + "\r\n,,\r\n",
        table('"Score", Note, Position, Document', '{2}, "a, b", {1}.0, {0}'),
        table("document;position;score", "{};{};{}").replace(";0.", ";0,"),
        table("topic,document,position,score", "storm,{},{},{}") + "\nother,z,7,1",
        BY_TEXT,
        BY_TEXT.encode("utf-16"),
        BY_TEXT.encode("cp1252"),
        "\n\n".join(map(json.dumps, RECORDS)),
        json.dumps({"id": "storm", "sentences": RECORDS}),
    ],
)
def test_every_form_gives_the_same_scores(method, content):
    assert method(content).score(TOPIC).scores.tolist() == [0.9, 0.25, 0.9, 0.5]


def test_mapped_scores_meet_the_pair_term_whatever_their_size(method):
    large = table("document,position,score", "{},{},{}e6")
    for content in (PLAIN, large):
        assert "Cafés" in method(content).summarize(TOPIC).text
    assert "Cafés" not in method(large, ",scale=off").summarize(TOPIC).text
    assert "Cafés" not in method(PLAIN, selector="greedy").summarize(TOPIC).text


def test_sentences_without_a_score_are_set_aside(method):
    plan = method("document,position,score\na.txt,1,-3\nb.txt,1,-1").score(TOPIC)
    assert plan.set_aside == dict.fromkeys([0, 2], "no score in the file")


def test_a_changed_file_is_read_again(method, tmp_path):
    method(PLAIN).score(TOPIC)
    summarizer = method(PLAIN.replace("0.25", "0.75"))
    os.utime(tmp_path / "scores.csv", (1, 1))
    assert summarizer.score(TOPIC).scores[1] == 0.75


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", ": no header line with the columns score"),
        ("a.txt,0,0.9", ": no header line"),
        ("text,score", ": no scores for the topic 'storm'"),
        (PLAIN + "\na.txt,2,1", ":6: the topic 'storm' has no sentence 'a.txt:2'"),
        ("text,score\nSnow fell.,1", ":2: the topic 'storm' has no sentence 'Snow fell.'"),
        (PLAIN + "\na.txt,0,nan", ":6: the score must be a plain number, not 'nan'"),
        (PLAIN + "\na.txt,0", ":6: the score must be a plain number, not ''"),
        (PLAIN + "\na.txt,0.5,1", ":6: the position must be a whole number"),
        (PLAIN + "\na.txt,0,0,5", ":6: more cells than columns"),
        (PLAIN + '\na.txt,0,"1,234"', ":6: the score must be a plain number, not '1,234'"),
        (PLAIN + "\n,,1", ":6: a row needs score, and either text or"),
        ('{"text": "Rain fell all night.", "score": 1}\n[1]', ":2: not a JSON object"),
        ('{"sentences": [3]}', ":1: not a JSON object"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(method, content, message):
    with pytest.raises(InputError, match=re.escape(f"scores.csv{message}")):
        method(content).score(TOPIC)


def test_the_file_must_be_given_and_exist(tmp_path):
    with pytest.raises(UsageError, match="scores needs file"):
        Summarizer("scores")
    with pytest.raises(InputError, match="absent: cannot read"):
        Summarizer(f"scores,file={tmp_path / 'absent'}").score(TOPIC)
