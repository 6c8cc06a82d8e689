import tracemalloc

import numpy as np
import pytest
from scipy import stats

from rouge_tui.errors import UsageError
from rouge_tui.rouge import bootstrap_interval, paired_permutation_test, paired_t_test


def two_systems(topics, seed=0):
    """Scores in steps of 0.1, so that ties abound, and their sums carry rounding errors."""
    return np.random.default_rng(seed).integers(0, 6, (2, topics)) / 10


def test_interval_agrees_with_scipy():
    scores = np.random.default_rng(1).beta(2, 12, 50)
    expected = stats.bootstrap([scores], np.mean, method="percentile", rng=2).confidence_interval
    assert bootstrap_interval(scores, resamples=20_000) == pytest.approx(expected, abs=0.001)


def test_interval_depends_only_on_the_seed():
    scores = np.random.default_rng(1).random(30)
    assert bootstrap_interval(scores) == bootstrap_interval(scores.tolist())
    assert bootstrap_interval(scores) != bootstrap_interval(scores, seed=1)


def test_interval_of_many_topics_needs_little_memory():
    scores = np.random.default_rng(1).random(100_000)
    tracemalloc.start()
    low, high = bootstrap_interval(scores, resamples=200)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 40e6
    assert high - low == pytest.approx(2 * 1.96 * stats.sem(scores), rel=0.2)


@pytest.mark.parametrize("topics", [3, 10, 200])
def test_t_test_agrees_with_scipy(topics):
    first, second = two_systems(topics)
    assert paired_t_test(first, second) == pytest.approx(stats.ttest_rel(first, second).pvalue)


def scipy_permutation_test(first, second):
    tenths = np.rint((first - second) * 10)
    return stats.permutation_test([tenths], np.sum, permutation_type="samples", rng=0).pvalue


@pytest.mark.parametrize("seed", range(10))
def test_permutation_test_is_exact_for_few_topics(seed):
    systems = two_systems(10, seed)
    assert paired_permutation_test(*systems) == pytest.approx(scipy_permutation_test(*systems))


def test_permutation_test_samples_for_many_topics():
    systems = two_systems(60)
    p = paired_permutation_test(*systems)
    assert p == pytest.approx(scipy_permutation_test(*systems), abs=0.03)
    assert p == paired_permutation_test(*systems)


def test_a_system_that_always_wins():
    assert paired_permutation_test([0.5] * 40, [0.25] * 40) == 1 / 10_001
    assert paired_t_test([0.5] * 40, [0.25] * 40) == 0


@pytest.mark.parametrize("test", [paired_t_test, paired_permutation_test])
def test_no_evidence_gives_one(test):
    scores, _ = two_systems(50)
    assert test(scores, scores) == 1
    assert test([0.4], [0.1]) == 1


def test_interval_of_one_topic():
    assert bootstrap_interval([0.25]) == (0.25, 0.25)


@pytest.mark.parametrize(
    "call",
    [
        lambda: bootstrap_interval([]),
        lambda: bootstrap_interval([0.1, float("nan")]),
        lambda: bootstrap_interval([0.1], confidence=95),
        lambda: paired_t_test([0.1], [0.1, 0.2]),
        lambda: paired_permutation_test([0.1], [0.2], resamples=0),
    ],
)
def test_misuse(call):
    with pytest.raises(UsageError):
        call()
