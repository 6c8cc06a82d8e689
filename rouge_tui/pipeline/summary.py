"""A finished summary."""

from dataclasses import asdict, dataclass
from typing import Any

from rouge_tui.selection import Selection


@dataclass(frozen=True)
class Sentence:
    text: str
    document: str
    position: int
    """Within its document, from 0."""
    score: float
    """The method's score. For the default method, its predicted ROUGE-2 recall."""


@dataclass(frozen=True)
class Summary:
    id: str
    method: str
    sentences: tuple[Sentence, ...]
    """In reading order."""
    indices: tuple[int, ...]
    """The same sentences, by their numbers among all of the topic's."""
    words: int
    budget: int
    selection: Selection
    warnings: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """A sentence a line."""
        return "\n".join(sentence.text for sentence in self.sentences)

    @property
    def objective(self) -> float:
        return self.selection.value

    @property
    def optimal(self) -> bool:
        """True only where it is proven that no summary has a higher objective."""
        return bool(self.selection.optimal)

    @property
    def gap(self) -> float | None:
        """The most that a better summary could add, as a share. Only `ilp` knows it."""
        return self.selection.gap

    def to_record(self) -> dict[str, Any]:
        """The line that `summarize --format jsonl` prints."""
        return {
            "id": self.id,
            "method": self.method,
            "words": self.words,
            "budget": self.budget,
            "objective": _rounded(self.objective),
            "optimal": self.optimal,
            "gap": None if self.gap is None else _rounded(self.gap),
            "engine": self.selection.engine,
            "sentences": [
                asdict(sentence) | {"score": _rounded(sentence.score)}
                for sentence in self.sentences
            ],
        }

    def __str__(self) -> str:
        return self.text


def _rounded(value: float) -> float:
    # Later digits depend on the processor and on how many threads multiply the matrices.
    return float(f"{value:.6g}")
