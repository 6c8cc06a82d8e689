"""What scoring returns."""

from collections.abc import Mapping, Sequence
from math import fsum
from typing import NamedTuple

from rouge_tui.errors import InputError

DECIMALS = 5
"""The script rounds every score to this many places."""


class Score(NamedTuple):
    """Recall, precision and F, from 0 to 1."""

    r: float
    p: float
    f: float


class TextWarning(NamedTuple):
    """Why a text's score may mean little. Position 0 is the summary, 1 the first reference."""

    position: int
    cause: str

    def __str__(self) -> str:
        return f"{f'reference {self.position}' if self.position else 'the summary'}: {self.cause}"


class TextError(InputError):
    """A text cannot be scored. It belongs to the pair that was read last."""

    def __init__(self, problem: TextWarning) -> None:
        super().__init__(problem)
        self.problem = problem


class Scores(dict[str, Score]):
    """A summary's scores under names such as "rouge-2", with any warnings about its texts."""

    warnings: tuple[TextWarning, ...] = ()


def mean_scores(results: Sequence[Mapping[str, Score]]) -> dict[str, Score]:
    """The plain mean of each metric's recall, precision and F."""
    means = {}
    for metric in results[0] if results else ():
        columns = zip(*(result[metric] for result in results), strict=True)
        means[metric] = Score(*(round(fsum(c) / len(results), DECIMALS) for c in columns))
    return means
