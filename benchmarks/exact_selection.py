"""Time exact selection against the ILP as Peyrard and Eckle-Kohler write it, in PuLP with CBC.

    python benchmarks/exact_selection.py CORPUS [--method svr-r2] [--topics 10]

Both get the same top 50 sentences and must reach the same optimum. Times are CPU seconds, CBC's
own process included (which Windows does not count). CBC comes with the `bench` extra.
"""

import argparse
import os
import sys
import time
from collections.abc import Callable
from itertools import combinations, islice
from pathlib import Path
from statistics import median

import numpy as np
import pulp

from rouge_tui.corpus import Topic, find_topics
from rouge_tui.pipeline.summarizer import Analysed, Summarizer
from rouge_tui.selection import Pairwise, Problem, select

TOP = 50
REPEATS = 9


def problem_of(topic: Topic, method: str) -> Problem:
    """The method's scores and pair terms, for its best sentences that fit."""
    analysed = Analysed.of(topic)
    objective = Summarizer(method).score(analysed).objective
    if not isinstance(objective, Pairwise):
        sys.exit(f"{method} has no pairwise objective")
    lengths = analysed.sources.sentences.lengths
    top = np.lexsort((-objective.scores, lengths > topic.words))[:TOP]
    places = top if objective.paired is None else np.searchsorted(objective.paired, top)
    among = Pairwise(objective.scores[top], objective.penalties[np.ix_(places, places)])
    return Problem(among, lengths[top], topic.words)


def by_search(problem: Problem) -> tuple[int, ...]:
    selection = select(problem, gap=0)
    if not selection.optimal:
        sys.exit("an optimum was not proven")
    return selection.chosen


def by_the_paper(problem: Problem) -> tuple[int, ...]:
    """Section 3.2: a binary variable and three constraints for every pair."""
    assert isinstance(problem.objective, Pairwise)
    scores, penalties = problem.objective.scores.tolist(), problem.objective.penalties.tolist()
    rows = range(len(scores))
    model = pulp.LpProblem("paper", pulp.LpMaximize)
    x = [model.add_variable(f"x{i}", cat=pulp.LpBinary) for i in rows]
    both = {
        (i, j): model.add_variable(f"a{i}_{j}", cat=pulp.LpBinary) for i, j in combinations(rows, 2)
    }
    redundancy = pulp.lpSum(max(penalties[i][j], 0) * pair for (i, j), pair in both.items())
    model += pulp.lpSum(scores[i] * x[i] for i in rows) - redundancy
    model += pulp.lpSum(int(problem.lengths[i]) * x[i] for i in rows) <= problem.budget
    for (i, j), pair in both.items():
        model += pair - x[i] <= 0
        model += pair - x[j] <= 0
        model += x[i] + x[j] - pair <= 1
    model.solve(pulp.COIN_CMD(msg=False))
    return tuple(i for i in rows if x[i].varValue > 0.5)


def timed(solve: Callable[[Problem], tuple[int, ...]], problem: Problem) -> tuple[float, float]:
    """CPU seconds, and the value reached."""

    def clock() -> float:
        return time.process_time() + os.times().children_user + os.times().children_system

    started = clock()
    chosen = solve(problem)
    return clock() - started, problem.objective.value(chosen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--method", default="svr-r2")
    parser.add_argument("--topics", type=int, default=10)
    arguments = parser.parse_args()
    if not pulp.COIN_CMD().available():
        sys.exit("CBC is not installed: pip install '.[bench]'")

    print(f"{'topic':12}{'optimum':>10}{'CBC, s':>10}{'search, ms':>12}{'ratio':>8}")
    theirs, ours = [], []
    for source in islice(find_topics([arguments.corpus]), arguments.topics):
        problem = problem_of(source.load(), arguments.method)
        slow, expected = timed(by_the_paper, problem)
        times, values = zip(*(timed(by_search, problem) for _ in range(REPEATS)), strict=True)
        # CBC's default tolerance lets it stop this far short.
        if not -1e-9 <= values[0] - expected <= 1e-5:
            sys.exit(f"{source.id}: CBC reaches {expected}, and the search {values[0]}")
        fast = median(times)
        print(f"{source.id:12}{expected:10.5f}{slow:10.2f}{fast * 1e3:12.2f}{slow / fast:8.0f}")
        theirs.append(slow)
        ours.append(fast)
    slow, fast = float(np.mean(theirs)), float(np.mean(ours))
    print(f"{'mean':22}{slow:10.2f}{fast * 1e3:12.2f}{slow / fast:8.0f}")


if __name__ == "__main__":
    main()
