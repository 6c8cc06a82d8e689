import gzip
import io
import json
import sys
from pathlib import Path

import pytest

from rouge_tui.corpus import Document, Topic, find_topics, topic_from_record
from rouge_tui.errors import InputError

RECORD = {
    "id": "fl\x07ood",
    "title": "The\nflood",
    "query": "Why?",
    "words": 50,
    "documents": [
        "VELLPORT (AP) -- The café shut.\n\nRain fell.",
        {"id": "b", "title": "Drains", "date": "2031-03-11T08:00", "text": "Drains failed."},
    ],
    "background": ["Clouds came."],
    "references": ["It rained.", ["It poured.", "It stopped."]],
}
TOPIC = Topic(
    "flood",
    (
        Document("document-1", "The café shut.\nRain fell."),
        Document("b", "Drains failed.", "Drains", "2031-03-11"),
    ),
    ("It rained.", "It poured.\nIt stopped."),
    (Document("background-1", "Clouds came."),),
    "The flood",
    "Why?",
    50,
)
LINE = json.dumps(RECORD, ensure_ascii=False) + "\n"


@pytest.fixture
def pipe(monkeypatch):
    def pipe(text):
        monkeypatch.setattr(
            sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(text.encode())))
        )
        return Path("-")

    return pipe


def test_a_record_is_a_topic():
    assert topic_from_record(RECORD) == TOPIC


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", LINE),
        ("a.txt", LINE),
        ("a.jsonl", f"\r\n{LINE}\r\n".encode("utf-8-sig")),
        ("a.jsonl", LINE.encode("utf-16")),
        ("a.jsonl", LINE.encode("cp1252")),
        ("a.jsonl.gz", gzip.compress(LINE.encode(), mtime=0)),
    ],
)
def test_however_it_was_saved_the_corpus_is_the_same(write, load, name, content):
    assert load(write(name, content)) == [TOPIC]


def test_standard_input_is_a_corpus_or_a_document(pipe, load):
    assert load(pipe(LINE)) == [TOPIC]
    [topic] = load(pipe("\nFlood\n\nRain fell.\n"))
    assert topic == Topic("stdin", (Document("stdin", "Rain fell.", "Flood"),))


def test_a_corpus_is_read_only_as_far_as_it_is_used(pipe):
    sources = find_topics([pipe(LINE * 5000)])
    assert next(sources).id == "flood"
    assert sys.stdin.buffer.tell() < len(LINE) * 1000


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"documents": ["Rain', "not valid JSON: Unterminated string starting at column 16"),
        ("[1]", "expected an object"),
        ("[" * 100_000, "JSON nested too deeply"),
        ('{"docs": []}', '"documents" is missing'),
        ('{"documents": []}', "no documents"),
        ('{"documents": [""]}', "document 1: no text"),
        ('{"documents": 3}', '"documents" must be a list'),
        ('{"documents": [{"body": "Rain."}]}', "document 1: expected text"),
        ('{"documents": ["Rain."], "words": true}', '"words" must be a whole number'),
        ('{"documents": ["Rain."], "id": []}', '"id" must be text'),
        ('{"documents": ["Rain."], "references": [3]}', "reference 1: expected text"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_fails_alone(write, line, cause):
    path = write("a.jsonl", f'{LINE}{line}\n{{"documents": ["Snow fell."]}}')
    first, bad, last = find_topics([path])
    with pytest.raises(InputError, match=rf"a\.jsonl:2: {cause}"):
        bad.load()
    assert (first.load(), last.load().id) == (TOPIC, "a-3")


def test_what_is_left_out_of_a_record_is_named():
    documents = ["", {"text": "Rain fell.", "date": "03/11/2031"}]
    topic = topic_from_record({"documents": documents, "references": [" "], "words": 50.0})
    assert (len(topic.documents), topic.references, topic.words) == (1, (), 50)
    assert topic.warnings == (
        "topic: document 1: no text to summarize",
        "topic: document 2: the date '03/11/2031' is not YYYY-MM-DD; ignored",
        "topic: reference 1 is empty",
    )


def test_a_download_that_broke_off_keeps_its_whole_lines(write):
    *whole, broken = find_topics([write("a.jsonl.gz", gzip.compress(LINE.encode() * 999)[:-20])])
    assert whole[0].load() == TOPIC
    with pytest.raises(InputError, match=r"a\.jsonl\.gz: cannot read"):
        broken.load()


@pytest.mark.parametrize("text", [json.dumps(RECORD, indent=2), json.dumps([RECORD])])
def test_plain_json_is_refused_once(write, text):
    [source] = find_topics([write("a.json", text)])
    with pytest.raises(InputError, match="JSON, not JSON Lines"):
        source.load()


def test_an_indented_json_array_in_a_pipe_is_not_taken_for_prose(pipe):
    [source] = find_topics([pipe(json.dumps([RECORD], indent=2))])
    with pytest.raises(InputError, match="JSON, not JSON Lines"):
        source.load()


def test_multi_news_rows(write, load):
    row = "Rain fell. NEWLINE_CHAR NEWLINE_CHAR Shops shut. ||||| Drains failed. |||||"
    write("test.tgt", "It rained.\nIt snowed.\n")
    first, second = load(write("test.src", f"{row}\nSnow fell.\n"))
    assert [one.text for one in first.documents] == ["Rain fell.\nShops shut.", "Drains failed."]
    assert (second.id, second.references) == ("test-2", ("It snowed.",))
    assert load(write("test.txt", row))[0].documents == first.documents
    assert load(write("test.jsonl", json.dumps({"document": row, "summary": "It rained."}))) == [
        first
    ]
