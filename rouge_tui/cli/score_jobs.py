"""The three kinds of input to `score` as one stream of jobs, and the warnings about them."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from rouge_tui.cli.messages import warn
from rouge_tui.errors import InputError, UsageError
from rouge_tui.files import STDIN, name_of
from rouge_tui.rouge import Pair, Rouge, Scores, TextError, TextWarning, read_config
from rouge_tui.rouge.pairs import read_pairs
lazy from rouge_tui.corpus import read_summary

type Labels = dict[str, str | int]
"""What the output calls a pair: its "id" and its "system", where the input gives them."""
type Results = Iterable[tuple[Labels, Scores]]

_MOST_WARNINGS = 10


class Job(NamedTuple):
    pair: Pair
    labels: Labels
    source: str | Sequence[Path]
    """The line that holds all of the texts, or the file of each."""

    def describe(self, problem: TextWarning) -> str:
        if isinstance(self.source, str):
            return f"{self.source}: {problem}"
        return f"{name_of(self.source[problem.position])}: {problem.cause}"


def from_files(paths: Sequence[Path]) -> Iterator[Job]:
    if len(paths) < 2:
        raise UsageError("give at least one reference after the summary")
    if paths.count(STDIN) > 1:
        raise UsageError("only one text can come from standard input")
    summary, *references = map(read_summary, paths)
    yield Job((summary, references), {}, paths)


def from_pairs(path: Path) -> Iterator[Job]:
    name = name_of(path)
    for line in read_pairs(path):
        yield Job(line.pair, {} if line.id is None else {"id": line.id}, f"{name}:{line.number}")


def from_config(path: Path, peer_root: Path | None, model_root: Path | None) -> Iterator[Job]:
    config = read_config(path, peer_root, model_root)
    for written, found in config.moved_roots.items():
        warn(f"{name_of(path)}: no folder {written}; reading {found} instead")
    for peer, pair in zip(config.peers, config.pairs(), strict=True):
        labels: Labels = {"id": peer.eval_id, "system": peer.system}
        yield Job(pair, labels, (peer.summary, *peer.references))


def scored(rouge: Rouge, jobs: Iterable[Job]) -> Results:
    """Score the jobs as they come, and warn once about each text that scores for nothing."""
    waiting: deque[Job] = deque()
    warnings: set[str] = set()

    def pairs() -> Iterator[Pair]:
        for job in jobs:
            waiting.append(job)
            yield job.pair

    try:
        for scores in rouge.score_many(pairs()):
            job = waiting.popleft()
            for message in map(job.describe, scores.warnings):
                if message not in warnings and len(warnings) < _MOST_WARNINGS:
                    warn(message)
                warnings.add(message)
            yield job.labels, scores
    except TextError as error:
        raise InputError(waiting[-1].describe(error.problem)) from error
    if len(warnings) > _MOST_WARNINGS:
        warn(f"and {len(warnings) - _MOST_WARNINGS:,} more texts with few or no tokens")
