"""How much more or less often references use a word than its features alone predict.

Summary writers drop "said" and "Tuesday", and keep "killed". The table holds single stems only.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rouge_tui.arrays import Floats
from rouge_tui.text.analysis import Sentences

ROLES = 3
"""Alone, as the left word of a bigram, and as the right word."""
_SMOOTHING = 1.5
_LEAST_GROUPS = 4


@dataclass(frozen=True, eq=False)
class Priors:
    stems: Mapping[str, int]
    log_ratios: Floats
    """Role by stem, with a last column of zeros for every other stem."""

    def of(self, sentences: Sentences) -> Floats:
        """Role by stem of these sentences."""
        return self.log_ratios[:, _numbers(self.stems, sentences)]

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        stems = np.frombuffer("\n".join(self.stems).encode(), np.uint8)
        return {"prior stems": stems, "priors": self.log_ratios.astype(np.float16)}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]]) -> Priors:
        stems = arrays["prior stems"].tobytes().decode().split("\n")
        return cls(dict(zip(stems, range(len(stems)), strict=True)), arrays["priors"].astype(float))


class Tally:
    """Observed and predicted uses by references, kept apart for each group of related topics."""

    def __init__(self, topics: Sequence[Sentences], groups: Sequence[int]) -> None:
        groups_of: dict[str, set[int]] = {}
        for sentences, group in zip(topics, groups, strict=True):
            for stem in sentences.stems.distinct:
                groups_of.setdefault(stem, set()).add(group)
        common = sorted(stem for stem, seen in groups_of.items() if len(seen) >= _LEAST_GROUPS)
        self._stems = {stem: number for number, stem in enumerate(common)}
        self._total = np.zeros((2, ROLES, len(common) + 1))
        self._by_group: dict[int, list[tuple[NDArray[Any], Floats]]] = {}

    def add(self, sentences: Sentences, group: int, uses: Floats) -> None:
        """`uses` is observed and predicted, by role, by stem of the sentences."""
        numbers = _numbers(self._stems, sentences)
        self._total[:, :, numbers] += uses
        self._by_group.setdefault(group, []).append((numbers, uses))

    def priors(self, without_group: int | None = None) -> Priors:
        """A topic is trained with the priors of the others, as it would meet them in use."""
        total = self._total.copy()
        if without_group is not None:
            for numbers, uses in self._by_group[without_group]:
                total[:, :, numbers] -= uses
        total[:, :, -1] = 0
        observed, predicted = total + _SMOOTHING
        return Priors(self._stems, np.log(observed / predicted))


def _numbers(stems: Mapping[str, int], sentences: Sentences) -> NDArray[Any]:
    return np.fromiter(map(stems.get, sentences.stems.distinct, repeat(-1)), np.intp)
