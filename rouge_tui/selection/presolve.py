"""From a problem to a program: settle the pins, and drop what can never be chosen."""

from collections.abc import Iterator, Mapping

import numpy as np

from rouge_tui.arrays import Counts, Flags, Floats, Ints
from rouge_tui.errors import RougeTuiError
from rouge_tui.selection.cliques import covering_cliques
from rouge_tui.selection.problem import Infeasible, Problem
from rouge_tui.selection.program import Columns, Program, submatrix


def forced_by_pins(problem: Problem) -> frozenset[int]:
    """The pinned sentences and all that they need."""
    for sentence in sorted(problem.pinned):
        if not 0 <= sentence < len(problem.lengths):
            raise Infeasible(f"there is no sentence {sentence} to pin")
    forced = frozenset(link for pin in problem.pinned for link in _chain(pin, problem.requires))
    if problem.pinned & problem.banned:
        raise Infeasible("a sentence is both pinned and banned")
    if forced & problem.banned:
        raise Infeasible("a pinned sentence needs one that is banned")
    subject = "the pinned sentences" + ("" if forced == problem.pinned else " and those they need")
    if any(a != b and a in forced and b in forced for a, b in problem.exclusions):
        raise Infeasible(f"two of {subject} exclude each other")
    words = sum(int(problem.lengths[sentence]) for sentence in forced)
    if words > problem.budget:
        raise Infeasible(f"{subject} take {words} words, and the budget is {problem.budget}")
    return forced


def presolve(problem: Problem, forced: frozenset[int]) -> Program:
    """What is left to decide once the forced sentences are in."""
    lengths = np.asarray(problem.lengths, dtype=np.int64)
    pinned = np.zeros(len(lengths), bool)
    pinned[list(forced)] = True
    room = problem.budget - int(lengths[pinned].sum())
    is_open, bundles = _open_sentences(problem, pinned, room)
    sentences = np.flatnonzero(is_open)

    profits, loads, limits, weights, constant = _objective_given(problem, pinned, is_open)
    if not np.isfinite(constant + profits.sum() + weights.sum()):
        raise RougeTuiError("cannot select: some scores are not finite numbers")
    worth = profits / np.maximum(lengths[sentences], 1)
    constraints, allowances = _constraints(problem, is_open, worth)
    deterrent = np.full(len(allowances), np.abs(profits).max(initial=0) or 1.0)
    hard = np.arange(len(limits) + len(allowances)) >= len(limits)
    return Program(
        sentences,
        lengths[sentences],
        profits,
        submatrix(bundles, is_open, is_open),
        loads.beside(constraints) if len(allowances) else loads,
        Columns(np.concatenate([limits, allowances]), np.concatenate([weights, deterrent]), hard),
        _usable(room, lengths[sentences]),
        constant,
    )


def _usable(room: int, lengths: Ints) -> int:
    """Words that no set of these lengths can use would only loosen the bounds."""
    return min(room - room % max(int(np.gcd.reduce(lengths)), 1), int(lengths.sum()))


def _chain(sentence: int, requires: Mapping[int, int]) -> Iterator[int]:
    seen = set()
    while sentence not in seen:
        yield sentence
        seen.add(sentence)
        sentence = requires.get(sentence, sentence)


def _open_sentences(problem: Problem, pinned: Flags, room: int) -> tuple[Flags, Counts]:
    """Which sentences could join the pinned ones, and the bundle that each would bring."""
    lengths = np.where(pinned, 0, problem.lengths)
    barred = lengths > room
    barred[list(problem.banned)] = True
    pairs = _pairs(problem.exclusions)
    barred[pairs[pinned[pairs[:, ::-1]]]] = True

    rows, links = list(range(len(lengths))), list(range(len(lengths)))
    sizes = lengths.tolist()
    for sentence in problem.requires:
        words = 0
        for link in _chain(sentence, problem.requires):
            words += sizes[link]
            if words > room or barred[link]:
                barred[sentence] = True
                break
            if link != sentence:
                rows.append(sentence)
                links.append(link)
    bundles = Counts.tally(np.array(rows, int), np.array(links, int), (len(sizes), len(sizes)))
    return ~barred & ~pinned, bundles


def _objective_given(
    problem: Problem, pinned: Flags, is_open: Flags
) -> tuple[Floats, Counts, Floats, Floats, float]:
    """Profits, loads, limits, weights and constant, with only the columns that rows contest."""
    rows = np.flatnonzero(is_open | pinned)
    profits, loads, caps, weights = problem.objective.terms(rows)
    limits, constant, taken = caps.astype(float), 0.0, pinned[rows]
    if taken.any():
        limits -= loads.column_sums(taken[loads.rows] * loads.counts)
        constant = float(profits[taken].sum() + (weights * np.minimum(limits, 0)).sum())
        limits = np.maximum(limits, 0)
        uses = np.minimum(loads.counts, limits[loads.columns]).astype(np.int64) * ~taken[loads.rows]
        profits = profits - loads.row_sums(weights[loads.columns] * (loads.counts - uses))
        loads = Counts(loads.rows, loads.columns, uses, loads.shape)
    # Most n-grams occur in one sentence, and are then no more than a part of its profit.
    contested = (loads.column_sums(loads.counts) > limits) & (weights != 0)
    loads = submatrix(loads, ~taken, contested)
    return profits[~taken], loads, limits[contested], weights[contested].astype(float), constant


def _constraints(problem: Problem, is_open: Flags, worth: Floats) -> tuple[Counts, Floats]:
    """Columns and limits for `a + b + … ≤ 1` among rivals, and `a − b ≤ 0` where a needs b."""
    exclusions, needs = (
        (np.cumsum(is_open) - 1)[pairs[is_open[pairs].all(axis=1)]]
        for pairs in (_pairs(problem.exclusions), _pairs(tuple(problem.requires.items())))
    )
    cliques = list(covering_cliques(exclusions, worth))
    sizes = np.array([*map(len, cliques), *[2] * len(needs)], np.intp)
    rows = np.concatenate([*cliques, needs.ravel()])
    columns = np.repeat(np.arange(len(sizes)), sizes)
    counts = np.ones_like(rows)
    counts[len(rows) - needs.size + 1 :: 2] = -1
    order = np.argsort(rows, kind="stable")
    loads = Counts(rows[order], columns[order], counts[order], (len(worth), len(sizes)))
    return loads, (np.arange(len(sizes)) < len(cliques)).astype(float)


def _pairs(pairs: tuple[tuple[int, int], ...]) -> Ints:
    array = np.array(pairs, dtype=np.intp).reshape(-1, 2)
    return array.compress(array[:, 0] != array[:, 1], axis=0)
