"""What a method is: a frozen dataclass whose fields are its keys."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from rouge_tui.arrays import Floats
from rouge_tui.control import UNWATCHED, Control
from rouge_tui.errors import InputError
from rouge_tui.methods.options import option
from rouge_tui.scoring.model import Model
from rouge_tui.scoring.oracle import Example, References
from rouge_tui.selection import SELECTORS, Objective, Selector
from rouge_tui.text.sources import Sources


@dataclass(frozen=True, eq=False)
class Task:
    """Everything that a method may look at."""

    sources: Sources
    known_model: Model | None = None
    known_references: References | None = None
    """Only ever given to a method that declares that it reads references."""
    control: Control = UNWATCHED

    @property
    def model(self) -> Model:
        assert self.known_model, "only a trainable method has a model"
        return self.known_model

    @property
    def references(self) -> References:
        if self.known_references is None:
            raise InputError("this method needs reference summaries, and the topic has none")
        return self.known_references


@dataclass(frozen=True, eq=False)
class Plan:
    """What a method makes of a topic, for a selector to solve and for the app to show."""

    scores: Floats
    """The method's own score for each sentence."""
    objective: Objective | None = None
    """Without one, the summary is the best-scoring sentences that fit."""
    predicted: Mapping[int, Floats] = field(default_factory=dict)
    """For n, each sentence's ROUGE-n recall, where the method predicts it."""
    weights: Mapping[int, Floats] = field(default_factory=dict)
    """For n, the weight of each column of `sentences.ngrams(n)`, where the method has them."""
    set_aside: Mapping[int, str] = field(default_factory=dict)
    """Sentences that filters keep out, with the reason. They return if the summary runs short."""
    unfit: frozenset[int] = frozenset()
    """Those of them that return only if nothing else fits."""
    outranked: frozenset[int] = frozenset()
    """Those of them that missed a shortlist: lost by their scores, not by a rule."""
    dependent: Mapping[int, str] = field(default_factory=dict)
    """Sentences that come only with the one before, with the reason."""
    strain: Floats | None = None
    """For each sentence, how much it takes for known. Such a sentence makes a poor opening."""
    repeats: Callable[[Sequence[int]], Iterable[tuple[int, int]]] | None = None
    """For some sentences, the pairs of one of them and any sentence that says the same."""


@dataclass(frozen=True)
class Method:
    """The first line of a subclass's docstring is what `rouge-tui methods` says of it."""

    name: ClassVar[str]
    selectors: ClassVar[Sequence[Selector]] = SELECTORS
    """Those that it works with. The last is its default."""

    gap: float | None = option(
        None,
        "stop this near the bound; 0 up to 249 words, then 0.01 to 0.03",
        float,
        low=0,
        high=0.99,
    )

    @property
    def reads_references(self) -> bool:
        return False

    @property
    def model_name(self) -> str | None:
        """The kind of model that it needs, which is also the name of the shipped one."""
        return None

    def plan(self, task: Task) -> Plan:
        raise NotImplementedError

    def train(self, examples: Sequence[Example], seed: int, control: Control) -> Model:
        """Only called where there is a `model_name`."""
        raise NotImplementedError
