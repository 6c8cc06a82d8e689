"""A method with its settings, and the two steps to a summary: score, then select."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from rouge_tui.control import UNWATCHED, Control, Progress
from rouge_tui.corpus import Topic
from rouge_tui.errors import InputError, UsageError
from rouge_tui.methods import DEFAULT_METHOD, Method, Plan, Task, parse_method
from rouge_tui.pipeline.ordering import reading_order
from rouge_tui.pipeline.solving import Selecting, solve
from rouge_tui.pipeline.summary import Sentence, Summary
from rouge_tui.scoring.model import Model, shipped_model
from rouge_tui.scoring.oracle import References
from rouge_tui.selection import Selector, check_solver
from rouge_tui.text.language import ENGLISH
from rouge_tui.text.sources import Sources


@dataclass(frozen=True, eq=False)
class Analysed:
    """A topic with its texts analysed, which any number of methods can share."""

    topic: Topic
    sources: Sources
    references: References | None

    @classmethod
    def of(cls, topic: Topic, *, ascii: bool = False) -> Analysed:
        sources = Sources(topic, ascii=ascii)
        if not sources.sentences.written:
            raise InputError("the documents hold no words" + " in a-z or 0-9" * ascii)
        references = References(sources, topic.references) if topic.references else None
        return cls(topic, sources, references)

    def label(self, index: int) -> str:
        """A sentence as `--pin` and `--ban` name it: DOCUMENT:POSITION."""
        sentences = self.sources.sentences
        return f"{self.topic.documents[sentences.document[index]].id}:{sentences.position[index]}"

    def find(self, labels: Iterable[str]) -> frozenset[int]:
        for label in (labels := list(labels)):
            if label not in self._index_of:
                cause = f"no sentence {label!r}; the form is DOCUMENT:POSITION, as in"
                raise InputError(f"{cause} {self.label(0)!r}")
        return frozenset(self._index_of[label] for label in labels)

    @cached_property
    def _index_of(self) -> dict[str, int]:
        return {self.label(index): index for index in range(len(self.sources.sentences))}


@dataclass(frozen=True)
class Summarizer:
    """Checks its settings when made, so that a mistake shows before any work is done."""

    method: str = DEFAULT_METHOD
    """As typed: NAME[:SELECTOR][,key=value...]."""
    model: Model | Path | str | None = None
    solver: str | None = None
    time_limit: float | None = None
    """Seconds of selection for each topic, and as many for a method that solves while it scores."""
    isolated: bool = False
    """Run PuLP in a process of its own, which a cancel can end."""

    scorer: Method = field(init=False)
    selector: Selector = field(init=False)
    loaded_model: Model | None = field(init=False, repr=False)

    def __post_init__(self) -> None:
        scorer, selector = parse_method(self.method)
        if self.solver is not None:
            check_solver(self.solver)
        if self.time_limit is not None and not self.time_limit > 0:
            raise UsageError(f"the time limit must be above 0 seconds, not {self.time_limit}")
        object.__setattr__(self, "scorer", scorer)
        object.__setattr__(self, "selector", selector)
        object.__setattr__(self, "loaded_model", _model_for(scorer, self.model))

    def summarize(
        self,
        topic: Topic | Analysed,
        *,
        pin: Iterable[str] = (),
        ban: Iterable[str] = (),
        control: Control = UNWATCHED,
    ) -> Summary:
        analysed = topic if isinstance(topic, Analysed) else Analysed.of(topic)
        pinned, banned = analysed.find(pin), analysed.find(ban)
        return self.select(analysed, self.score(analysed, control), pinned, banned, control)

    def score(self, analysed: Analysed, control: Control = UNWATCHED) -> Plan:
        control.report(Progress("scoring"))
        control = control.within(self.time_limit)
        references = analysed.references if self.scorer.reads_references else None
        return self.scorer.plan(Task(analysed.sources, self.loaded_model, references, control))

    def select(
        self,
        analysed: Analysed,
        plan: Plan,
        pinned: Collection[int] = (),
        banned: Collection[int] = (),
        control: Control = UNWATCHED,
    ) -> Summary:
        topic, sentences = analysed.topic, analysed.sources.sentences
        control = control.within(self.time_limit)
        selecting = Selecting(self.selector, self.scorer.gap, self.solver, self.isolated, control)
        selection = solve(plan, sentences, topic.words, pinned, banned, selecting)
        order = reading_order(selection.chosen, analysed.sources, plan)
        chosen = tuple(
            Sentence(
                sentences.texts[index],
                topic.documents[sentences.document[index]].id,
                int(sentences.position[index]),
                float(plan.scores[index]),
            )
            for index in order
        )
        warnings = topic.warnings + self._language_warning(analysed.sources)
        words = int(sentences.lengths[list(order)].sum())
        return Summary(
            topic.id, self.method, chosen, order, words, topic.words, selection, warnings
        )

    def with_selector(self, selector: Selector) -> Summarizer:
        """The same method and keys. Plans that this one scored serve the other too."""
        head, comma, keys = self.method.partition(",")
        name = head.partition(":")[0].strip()
        head = name if selector == self.scorer.selectors[-1] else f"{name}:{selector}"
        model = self.loaded_model if self.model else None
        return replace(self, method=head + comma + keys, model=model)

    def _language_warning(self, sources: Sources) -> tuple[str, ...]:
        if self.loaded_model and not self.model and sources.lexicon.language != ENGLISH:
            language = sources.lexicon.language
            return (f"the text seems not to be English ({language}); the model knows only English",)
        return ()


def _model_for(scorer: Method, given: Model | Path | str | None) -> Model | None:
    if given is None:
        return shipped_model(scorer.model_name) if scorer.model_name else None
    model = given if isinstance(given, Model) else Model.load(given)
    if model.method != scorer.model_name:
        wanted = f"needs one of {scorer.model_name}" if scorer.model_name else "takes none"
        raise UsageError(f"the model is of {model.method}, and {scorer.name} {wanted}")
    return model
