"""Seeded random problems, and the definitions that the selectors are held to."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from rouge_tui.arrays import Counts
from rouge_tui.selection import Coverage, Pairwise, Problem

KINDS = ["coverage", "signed", "caps", "signed-caps", "ties", "pairwise", "signed-pairwise"]
CONSTRAINTS = ["none", "pinned", "banned", "exclusions", "requires", "all"]


def counts_of(dense):
    dense = np.asarray(dense)
    rows, columns = np.nonzero(dense)
    return Counts(rows, columns, dense[rows, columns], dense.shape)


def random_objective(rng, kind, size):
    low = -0.7 if "signed" in kind else 0
    if "pairwise" in kind:
        penalties = np.triu(rng.uniform(low, 0.6, (size, size)) * (rng.random((size, size)) < 0.6))
        return Pairwise(rng.uniform(low, 1, size), penalties + penalties.T)
    width = 2 * size
    counts = counts_of(rng.poisson(3 / np.sqrt(size) * rng.random(width) ** 2, (size, width)))
    if kind == "ties":
        return Coverage(counts, rng.integers(0, 4, width) / 7, rng.integers(1, 3, width))
    caps = rng.integers(0, 4, width) if "caps" in kind else None
    bonus = rng.normal(0, 0.3, size) if rng.random() < 0.5 else None
    return Coverage(counts, rng.uniform(low, 1, width), caps, bonus)


def random_problem(seed, kind, constraint="all", size=9, budget=None):
    rng = np.random.default_rng([seed, KINDS.index(kind), CONSTRAINTS.index(constraint)])

    def sample(name, shape):
        return rng.integers(0, size, shape).tolist() if constraint in (name, "all") else []

    return Problem(
        random_objective(rng, kind, size),
        rng.integers(0 if seed % 5 == 4 else 2, 12, size),
        budget or int(rng.integers(5, 35)),
        pinned=frozenset(sample("pinned", 1 + seed % 2)),
        banned=frozenset(sample("banned", size // 5)),
        exclusions=tuple((a, b) for a, b in sample("exclusions", (size // 2, 2)) if a != b),
        requires={a: a - 1 if a else size - 1 for a in sample("requires", size // 2)},
    )


def large_problem(kind, size, budget, seed=0):
    """With every constraint but pins, so that it has a solution."""
    return replace(random_problem(seed, kind, size=size, budget=budget), pinned=frozenset())


def is_allowed(problem, chosen):
    chosen = set(chosen)
    return (
        sum(problem.lengths[i] for i in chosen) <= problem.budget
        and problem.pinned <= chosen
        and not problem.banned & chosen
        and not any(a in chosen and b in chosen for a, b in problem.exclusions)
        and all(problem.requires.get(i, i) in chosen for i in chosen)
    )


def worth(objective, chosen):
    chosen = list(chosen)
    if isinstance(objective, Pairwise):
        penalties = sum(max(objective.penalties[pair], 0) for pair in combinations(chosen, 2))
        return objective.scores[chosen].sum() - penalties
    caps = 1 if objective.caps is None else objective.caps
    bonus = 0 if objective.bonus is None else objective.bonus[chosen].sum()
    return objective.weights @ np.minimum(objective.counts.dense()[chosen].sum(0), caps) + bonus


def brute_force(problem):
    """The optimum, or None if no summary is allowed."""
    rows = range(len(problem.lengths))
    sets = (chosen for size in range(len(rows) + 1) for chosen in combinations(rows, size))
    values = (worth(problem.objective, chosen) for chosen in sets if is_allowed(problem, chosen))
    return max(values, default=None)
