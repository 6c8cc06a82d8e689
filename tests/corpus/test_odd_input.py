"""Whatever a reader is fed, it gives clean documents or a one-line error."""

import json
from contextlib import contextmanager

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rouge_tui.corpus import topic_from_record
from rouge_tui.corpus.wrapping import unwrap
from rouge_tui.errors import InputError
from rouge_tui.files import printable

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
PIECES = [
    *["<DOC>", "</DOC>", "<TEXT>", "</TEXT>", "<P>", "<html>", "<p>", "<![", "<!--", "<", ">"],
    *["&#27;", "&#x202e;", "&#10;", "&QL;", "&", "\x1b[", "\x00", "\x85", "\ufeff", "\ufffe"],
    *["\n", "\n\n", "\r", " ", "# ", "- ", "---\n", "|||||", '{"', "VELLPORT (AP) _ ", "By Al Ek"],
    "Rain fell on the town.",
]
odd_text = st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=25).map("".join)
odd_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | odd_text,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["text", "id", "title", "date"]), inner)
    ),
    max_leaves=5,
)
FORMATS = [
    ("a.txt", ""),
    ("a.md", ""),
    ("a.html", "<html><body>"),
    ("a.sgml", "<DOC><TEXT>"),
    ("a.src", ""),
    ("a.jsonl", ""),
]


@contextmanager
def one_line_errors():
    try:
        yield
    except InputError as error:
        assert len(str(error).splitlines()) == 1


def assert_clean(topics):
    for topic in topics:
        assert topic.id and topic.documents and topic.words > 0
        for one in topic.documents + topic.background:
            assert one.text.strip()
            for text in (one.id, one.title, one.text, topic.id, topic.title, topic.query):
                assert printable(text) == text


@pytest.mark.parametrize(("name", "start"), FORMATS)
@seeded
@given(content=odd_text.map(str.encode) | st.binary())
def test_odd_files(write, load, name, start, content):
    with one_line_errors():
        assert_clean(load(write(name, start.encode() + content)))


@seeded
@given(
    st.fixed_dictionaries(
        {"documents": st.lists(odd_text, min_size=1, max_size=2) | odd_json},
        optional=dict.fromkeys(["id", "query", "words", "references", "background"], odd_json),
    )
)
def test_odd_records(write, load, record):
    with one_line_errors():
        assert_clean(load(write("a.jsonl", json.dumps(record))))


@seeded
@given(odd_text)
def test_unwrapping_changes_only_white_space(text):
    assert "".join("".join(unwrap(text)).split()) == "".join(text.split())


@pytest.mark.parametrize("start", ["", "<DOC><LEADPARA>"])
@pytest.mark.parametrize("unit", [" ", "A ", "AA, ", "(", "[", "-", "<a ", "&", "; ", "\x1b]"])
def test_a_long_run_of_one_piece_spoils_no_other_document(start, unit):
    topic = topic_from_record({"documents": [f"{start}{unit * 50_000} Rain fell.", "Snow fell."]})
    assert topic.documents[-1].text == "Snow fell."
