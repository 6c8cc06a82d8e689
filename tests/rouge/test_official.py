"""Scores and stems that came from the ROUGE-1.5.5 script itself."""

import json
from pathlib import Path

import pytest

from rouge_tui.rouge import METRICS, Rouge
from rouge_tui.text.stemming import stem

DATA = Path(__file__).parents[1] / "data"
CASES = [json.loads(line) for line in (DATA / "cases.jsonl").read_bytes().splitlines()]


def plain(scores):
    return {name: score._asdict() for name, score in scores.items()}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case):
    rouge = Rouge(tuple(METRICS), ascii=True, **case["options"])
    assert plain(rouge.score(case["summary"], case["references"])) == case["expected"]


def test_cases_score_the_same_in_one_batch():
    cases = [case for case in CASES if case["options"] == CASES[0]["options"]]
    rouge = Rouge(tuple(METRICS), ascii=True, **CASES[0]["options"])
    results = rouge.score_many((case["summary"], case["references"]) for case in cases)
    assert len(cases) > 40
    assert list(map(plain, results)) == [case["expected"] for case in cases]


def test_stems():
    expected = dict(map(str.split, (DATA / "stems.tsv").read_text().splitlines()))
    assert len(expected) == 2977
    assert {word: stem(word) for word in expected} == expected
