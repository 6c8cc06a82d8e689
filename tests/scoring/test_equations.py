"""The 2016 paper's equations, against ROUGE counted the slow way."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rouge_tui.corpus import Document, Topic
from rouge_tui.methods import Task
from rouge_tui.methods.oracle import OracleR2
from rouge_tui.scoring.oracle import References
from rouge_tui.scoring.peyrard import equations
from rouge_tui.scoring.peyrard.frequencies import FREQUENCIES, on_rouge_scale
from rouge_tui.text.sources import Sources

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)
# So few words that n-grams repeat, within sentences and across them.
texts = st.lists(st.sampled_from(["ash", "elm", "oak"]), min_size=1, max_size=8).map(" ".join)
cases = given(
    st.lists(texts, min_size=3, max_size=5),
    st.lists(texts, min_size=1, max_size=3),
    st.integers(1, 4),
)


def task_of(documents, references=("ash",), words=100):
    sources = Sources(Topic("t", tuple(Document("d", text) for text in documents), words=words))
    return Task(sources, None, References(sources, references))


def ngrams(text, n):
    words = text.split()
    return Counter(tuple(words[i : i + n]) for i in range(len(words) - n + 1))


def rouge(sentences, references, n):
    held = sum((ngrams(sentence, n) for sentence in sentences), Counter())
    wanted = [ngrams(reference, n) for reference in references]
    return sum((held & own).total() for own in wanted) / max(sum(map(Counter.total, wanted)), 1)


@seeded
@cases
def test_equation_6_is_the_rouge_of_any_union(sentences, references, n):
    truth, rows = task_of(sentences, references).references.truth(n), range(len(sentences))
    for cut in rows:
        joined = equations.rouge_of_union(truth, rows[:cut], rows[cut:])
        assert joined == pytest.approx(rouge(sentences, references, n))


@seeded
@cases
def test_equation_7_is_exact_at_full_order(sentences, references, n):
    truth, rows = task_of(sentences, references).references.truth(n), range(len(sentences))
    expanded = equations.rouge_by_inclusion_exclusion(truth, rows, order=len(rows))
    assert expanded == pytest.approx(rouge(sentences, references, n))


@seeded
@cases
def test_true_pair_terms_give_equation_4_and_the_second_order_of_7(sentences, references, n):
    truth, rows = task_of(sentences, references).references.truth(n), range(len(sentences))
    overlaps, scores = equations.true_overlaps(truth, np.array(rows)), truth.sentence_recall
    for a, b in combinations(rows, 2):
        both = rouge([sentences[a], sentences[b]], references, n)
        assert scores[a] + scores[b] - overlaps[a, b] == pytest.approx(both)
    second_order = equations.rouge_by_inclusion_exclusion(truth, rows, order=2)
    assert equations.approximate_rouge(scores, overlaps) == pytest.approx(second_order)


@pytest.mark.parametrize("pair", ["heuristic", "true"])
@seeded
@cases
def test_rouge_and_its_approximation_are_submodular(pair, sentences, references, n):
    task = task_of(sentences, references)
    approximation = OracleR2(n=n, pair=pair).plan(task).objective.value
    new, *rest = range(len(sentences))
    for value in (approximation, task.references.truth(n).recall):
        gains = [value([new, *rest[:size]]) - value(rest[:size]) for size in range(len(rest) + 1)]
        assert (np.diff(gains) <= 1e-12).all()


TREES = ["ash elm oak", "ash elm oak ash elm", "elm oak fir", "yew fir"]


@pytest.mark.parametrize(
    ("keys", "shared"),
    [
        # "ash elm" is in 2 of 4 documents and "elm oak" in 3; each is used 3 times.
        ({"alpha": 0.5}, [2, 1, 1]),
        ({"alpha": 0.6}, [1, 1, 1]),
        ({"alpha": 0.8}, [0, 0, 0]),
        ({"alpha": 1, "freq": "highest"}, [2, 1, 1]),
    ],
)
def test_equation_10_counts_frequent_shared_ngrams_over_r(keys, shared):
    overlaps = OracleR2(**keys).overlaps(task_of(TREES, words=21), np.arange(3))
    assert overlaps[np.triu_indices(3, 1)] == pytest.approx(np.array(shared) / 20)


def test_the_objective_divides_by_r_once_and_counts_a_pair_once():
    task = task_of(TREES, ["ash elm oak fir yew"], words=21)
    objective = OracleR2(alpha=0.5, damping=0.9).plan(task).objective
    assert objective.value([0, 1]) == pytest.approx(2 / 4 + 2 / 4 - 0.9 * 2 / 20)


def test_the_two_readings_of_frequency():
    sentences = task_of(TREES).sources.sentences
    assert sentences.stems.distinct == ["ash", "elm", "oak", "fir", "yew"]
    assert FREQUENCIES["documents"](sentences, 1).tolist() == [0.5, 0.75, 0.75, 0.5, 0.25]
    assert FREQUENCIES["highest"](sentences, 1).tolist() == [0.75, 1, 0.75, 0.5, 0.25]


@pytest.mark.parametrize(
    ("scores", "shares"),
    [
        ([1, 2, 3, 4], [0.1, 0.2, 0.3, 0.4]),
        ([1e307, 2e307, 8e307, 9e307], [0.05, 0.1, 0.4, 0.45]),
        ([-5, -4, -3, -3], [0, 0.2, 0.4, 0.4]),
        ([0, 0, 0, 0], [0.25] * 4),
    ],
)
def test_any_scores_map_onto_the_scale_of_rouge(scores, shares):
    # The sentences' words sum to 2, 2, 2 and 0.75 shares of the documents.
    mapped = on_rouge_scale(np.array(scores, float), task_of(TREES).sources.sentences, 1, 100)
    assert mapped == pytest.approx(np.array(shares) * 6.75 / 100)
