import numpy as np
import pytest

from rouge_tui.selection import Coverage, Pairwise
from tests.selection.cases import KINDS, counts_of, random_objective, worth


def test_coverage_pays_each_column_up_to_its_cap():
    counts, weights = counts_of([[2, 1, 0], [1, 1, 1]]), np.array([1.0, 10.0, -100.0])
    assert Coverage(counts, weights).value([0, 1]) == 1 + 10 - 100
    capped = Coverage(counts, weights, np.array([2, 3, 0]), np.array([0.5, -0.25]))
    assert capped.value([0, 1]) == 2 + 20 + 0.25
    assert capped.gains([0]).tolist() == [0, 9.75]


def test_pairwise_charges_each_pair_once_and_rewards_none():
    penalties = np.array([[9, 0.5, -4], [0.5, 9, 0.25], [-4, 0.25, 9]])
    objective = Pairwise(np.array([1.0, 2.0, 4.0]), penalties)
    assert objective.value([0, 1, 2]) == 6.25
    assert objective.gains([0]).tolist() == [0, 1.5, 4]


@pytest.mark.parametrize("kind", KINDS)
def test_a_gain_is_the_change_in_value(kind):
    objective = random_objective(np.random.default_rng(1), kind, 10)
    for chosen in set(), {3}, {0, 4, 5, 9}:
        changes = [worth(objective, chosen | {row}) - worth(objective, chosen) for row in range(10)]
        assert objective.gains(chosen) == pytest.approx(changes)
        assert objective.value(chosen) == pytest.approx(worth(objective, chosen))
