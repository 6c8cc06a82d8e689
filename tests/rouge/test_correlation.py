import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import ndcg_score

from rouge_tui.rouge import kendall_tau, ndcg, pearson

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(params=[(5, 100), (40, 3), (300, 20), (10_000, 10**9)], ids=str)
def series(request):
    size, levels = request.param
    truth, noise = np.random.default_rng(size).integers(levels, size=(2, size))
    return (truth + noise) / levels, truth / levels


def test_pearson(series):
    assert pearson(*series) == pytest.approx(stats.pearsonr(*series).statistic)


def test_kendall_tau(series):
    assert kendall_tau(*series) == pytest.approx(stats.kendalltau(*series).statistic)


@pytest.mark.parametrize("k", [1, 15, None])
def test_ndcg(series, k):
    predicted, truth = series
    assert ndcg(predicted, truth, k) == pytest.approx(ndcg_score([truth], [predicted], k=k))


@pytest.mark.parametrize("measure", [pearson, kendall_tau, ndcg])
@pytest.mark.parametrize("truth", [[], [0.5], [0, 0, 0], [0.1, 0.1, 0.1]])
def test_constant_truth_is_undefined(measure, truth):
    assert measure(range(len(truth)), truth) is None


def test_constant_predictions():
    predicted, truth = [1, 1, 1], [0, 0.2, 0.7]
    assert pearson(predicted, truth) is None
    assert kendall_tau(predicted, truth) is None
    assert ndcg(predicted, truth) == pytest.approx(ndcg_score([truth], [predicted]))
