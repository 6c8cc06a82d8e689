"""The parts of the reproduction that need no research corpus."""

from pathlib import Path

import numpy as np
import pytest

from benchmarks.papers.report import Exhibit, publish
from benchmarks.papers.validity import with_correlation
from benchmarks.papers.years import Year


def test_publishing_replaces_only_its_own_table(tmp_path):
    page, other = tmp_path / "page.md", "\nText.\n<!-- B -->\nkept\n<!-- end -->\n"
    page.write_text(f"Intro.\n<!-- A -->\nstale\n<!-- end -->{other}")
    publish(Exhibit("A", ["x", "Recall"], [["icsi", "9.9"]]), page)
    table = "| x    | Recall |\n| ---- | ------ |\n| icsi | 9.9    |"
    assert page.read_text() == f"Intro.\n<!-- A -->\n\n{table}\n\n<!-- end -->{other}"


@pytest.mark.parametrize("correlation", [0, 0.6, 1])
def test_a_made_up_learner_has_the_chosen_correlation(correlation):
    true = np.random.default_rng(0).exponential(size=50)
    scores = with_correlation(true, correlation, np.random.default_rng(1))
    assert np.corrcoef(scores, true)[0, 1] == pytest.approx(correlation, abs=1e-9)
    assert (scores.mean(), scores.std()) == pytest.approx((true.mean(), true.std()))


def test_only_a_significant_gain_earns_a_star():
    year = Year(Path(__file__).parents[2], "demo_corpus", "Demo", training="demo_corpus")
    assert year.mark("upper-bound", "lead", "2") == "*"
    assert year.mark("lead", "upper-bound", "2") == year.mark("lead", "lead", "2") == ""
