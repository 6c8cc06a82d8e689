"""Inputs that break other summarizers, given to every method."""

import random

import pytest

from rouge_tui.methods import METHODS

every_method = pytest.mark.parametrize("method", METHODS, indirect=True)
DAM = (
    "The dam held. Crews worked through the night to clear the blocked spillway."
    " Roads reopened today."
)
ODD_WORDS = """
    the the of a Rain fell Looking looks Valued. dam. Dr. U.S. 3.14 1,000 -- He But It
    " “ ” ' ( ) [/b] <p> &amp; ... ?! . . ! \\ % =1 naïve İß ǅ ﬁ ² Паром 雨が降った。 مطر 🌧
"""
ODD_PIECES = [
    *ODD_WORDS.split(),
    *["\n", "\n\n", "\r\n", "\t", "\x00", "\x1b[2J", "\u0301", "\u200b", "\u2028", "\ud800"],
    "x" * 300,
    "and so on " * 80,
]


@pytest.fixture
def method(request, monkeypatch):
    if request.param != "scores":
        return request.param
    # No one file could score the sentences of every text here.
    monkeypatch.setattr(
        "rouge_tui.methods.supplied.supplied_scores",
        lambda path, sources: sources.sentences.lengths.astype(float),
    )
    return "scores,file=lengths.csv"


@pytest.fixture
def summarize(cli, write):
    """The sentences of one document's summary. The document is also its own reference."""

    def summarize(text, options):
        write("c.jsonl", [{"documents": [text], "references": [text]}])
        result = cli(f"summarize c.jsonl {options}")
        assert result.status == 0, result.err
        return result.out.splitlines()

    return summarize


@every_method
def test_whole_sentences_within_the_budget(summarize, cli, method):
    for words in 3, 8:
        sentences = summarize(DAM, f"-m {method} --words {words}")
        assert sentences and set(sentences) <= {"The dam held.", "Roads reopened today."}
        assert len(" ".join(sentences).split()) <= words
    assert cli(f"summarize c.jsonl -m {method} --words 2").refused(1, "fits in 2", "shortest has 3")


@every_method
@pytest.mark.parametrize(
    "sentences",
    [
        ["Rain fell.", "Drains failed.", "Shops shut."],
        ["He left.", "But why?", '"Nobody knows.'],
        ["It is."],
    ],
)
def test_filters_never_leave_a_summary_short(summarize, method, sentences):
    assert summarize(" ".join(sentences), f"-m {method}") == sentences


@every_method
def test_words_that_normalise_in_two_ways(summarize, method):
    text = "Looking east, pilots saw smoke. The valley looks dry. Wanted crews are Valued."
    assert " ".join(summarize(text, f"-m {method}")) == text


@pytest.mark.parametrize(
    "sentences",
    [
        [
            "Dr. Vale opened the clinic.",
            "Marlow et al. [2011] measured the tides.",
            "They were high.",
        ],
        ["Gov. Ames paid $3.5 million to the U.S. Navy.", "Mr. J. Orr left on Jan. 5 by train."],
    ],
)
def test_abbreviations_end_no_sentence(summarize, sentences):
    assert summarize(" ".join(sentences), "") == sentences


@pytest.mark.parametrize("options", ["", "--solver highs", "-m icsi"])
def test_a_stopped_solve_is_not_called_optimal(cli, options):
    lines = (f"Depot d{i % 97} shipped c{i % 89} crates to port p{i % 83}." for i in range(2000))
    command = f"summarize - --time-limit 0.01 --format jsonl {options}"
    [record] = cli(command, stdin=" ".join(lines)).records
    assert 0 < record["words"] <= 100
    assert record["optimal"] == (record["gap"] == 0)


@pytest.mark.parametrize("command", ["summarize --demo", "evaluate --demo", ""])
def test_a_missing_solver_names_those_that_are_installed(cli, command):
    assert cli(f"{command} --solver GUROBI_NOT").refused(2, "not installed", "HiGHS")


@every_method
def test_odd_text_gets_a_summary_or_a_reason(cli, write, method):
    chance = random.Random(method)

    def texts(fewest):
        sizes = chance.choices([0, 1, 3, 20, 80], k=chance.randint(fewest, 4))
        return [" ".join(chance.choices(ODD_PIECES, k=size)) for size in sizes]

    topics = [
        {
            "documents": texts(1) * chance.choice([1, 1, 3]),
            "background": texts(0),
            "references": [*texts(0), "Rain fell."],
            "query": "".join(texts(0)),
            "words": chance.choice([1, 5, 30, 100_000]),
        }
        for _ in range(30)
    ]
    write("odd.jsonl", topics)
    result = cli(f"summarize odd.jsonl --time-limit 0.05 --format jsonl -m {method}")
    errors = [line for line in result.err.splitlines() if line.startswith("error")]
    reasons = ["no sentence fits", "no text to summarize", "hold no words"]
    assert [error for error in errors if not any(reason in error for reason in reasons)] == []
    assert len(errors) + len(result.records) == len(topics) and len(errors) < 20
    assert "NaN" not in result.out and "Infinity" not in result.out
    for record in result.records:
        words = sum(len(sentence["text"].split()) for sentence in record["sentences"])
        assert 0 < words <= record["words"] <= record["budget"]
