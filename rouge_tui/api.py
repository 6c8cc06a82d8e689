"""What the commands do, as functions. Nothing is printed; bad input raises `RougeTuiError`."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from threadpoolctl import ThreadpoolController

from rouge_tui.control import UNWATCHED, Control
from rouge_tui.corpus import Document, Topic, TopicSource, demo_corpus
from rouge_tui.errors import InputError, RougeTuiError, UsageError
from rouge_tui.methods import DEFAULT_METHOD
from rouge_tui.pipeline import training
from rouge_tui.pipeline.batch import Failure, Work, Workers
from rouge_tui.pipeline.catalogue import list_methods
from rouge_tui.pipeline.evaluating import Evaluating, TopicResult
from rouge_tui.pipeline.evaluation import Evaluation, conclude
from rouge_tui.pipeline.inputs import among, changed, overrides
from rouge_tui.pipeline.learning import teaching_topics
from rouge_tui.pipeline.material import Corpus, Documents, PathLike, corpus_sources, topic_sources
from rouge_tui.pipeline.measuring import DEFAULT_METRICS
from rouge_tui.pipeline.summarizer import Summarizer
from rouge_tui.pipeline.summary import Summary
from rouge_tui.pipeline.systems import Saved, gather, read_saved
from rouge_tui.rouge import score
from rouge_tui.scoring.model import Model

__all__ = [
    "Document",
    "Evaluation",
    "Failure",
    "InputError",
    "Model",
    "RougeTuiError",
    "Summary",
    "Topic",
    "UsageError",
    "demo_corpus",
    "evaluate",
    "list_methods",
    "read_topics",
    "score",
    "summarize",
    "summarize_all",
    "train",
]


def summarize(
    documents: Documents,
    *,
    words: int | None = None,
    query: str | None = None,
    background: Documents | None = None,
    topic: str | None = None,
    method: str = DEFAULT_METHOD,
    model: Model | Path | str | None = None,
    pin: str | Iterable[str] = (),
    ban: str | Iterable[str] = (),
    solver: str | None = None,
    time_limit: float | None = None,
    control: Control = UNWATCHED,
) -> Summary:
    """Summarize one topic: a list of texts, or of paths, or a folder. `topic` picks from a corpus.

    >>> print(summarize(["The dam held all night.", "The dam held."], words=3))
    The dam held.
    """
    summarizer = Summarizer(method, model, solver, time_limit)
    changes = overrides(words, query)
    remarks: Sequence[str] = ()
    if background:
        earlier = _only(topic_sources(background))
        changes["background"], remarks = earlier.documents, earlier.warnings
    sources = among(topic_sources(documents), _listed(topic or ()))
    chosen = _only(changed(sources, changes, remarks))
    work = partial(summarizer.summarize, pin=_listed(pin), ban=_listed(ban), control=control)
    return _on_one_thread(work, chosen)


def summarize_all(
    corpus: Corpus,
    *,
    words: int | None = None,
    query: str | None = None,
    method: str = DEFAULT_METHOD,
    model: Model | Path | str | None = None,
    solver: str | None = None,
    time_limit: float | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Iterator[Summary | Failure]:
    """A summary of each topic in turn, as a stream. A topic that fails gives a `Failure`."""
    work = partial(_on_one_thread, Summarizer(method, model, solver, time_limit).summarize)
    sources = changed(corpus_sources(corpus), overrides(words, query))
    return Workers(jobs, scheduler).run(work, sources)


def evaluate(
    corpus: Corpus,
    methods: str | Iterable[str] = (),
    *,
    summaries: PathLike | Iterable[PathLike] | Mapping[str, Mapping[str, str]] = (),
    model: Model | Path | str | Iterable[Model | Path | str] | None = None,
    words: int | None = None,
    baseline: str | None = None,
    metrics: Sequence[str] = DEFAULT_METRICS,
    measure: str = "r",
    ascii: bool = False,
    jackknife: bool = False,
    seed: int = 0,
    solver: str | None = None,
    time_limit: float | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Evaluation:
    """Compare methods, and `summaries` in folders or as {system: {topic id: text}}, by ROUGE."""
    if isinstance(summaries, Mapping):
        saved = [Saved(name, texts) for name, texts in summaries.items()]
    else:
        saved = [system for path in _listed(summaries) for system in read_saved(Path(path))]
    systems = gather(_listed(methods), saved, _listed(model or ()), solver, time_limit)
    work = Evaluating(systems, baseline, metrics, measure, ascii, jackknife, seed)
    sources = changed(corpus_sources(corpus), overrides(words, None))
    outcomes = list(Workers(jobs, scheduler).run(partial(_on_one_thread, work), sources))
    evaluation = conclude(work, outcomes)
    results = (outcome for outcome in outcomes if isinstance(outcome, TopicResult))
    for warning in [*(one for result in results for one in result.warnings), *evaluation.warnings]:
        warnings.warn(warning, stacklevel=2)
    return evaluation


def train(
    corpus: Corpus,
    method: str = DEFAULT_METHOD,
    *,
    words: int | None = None,
    seed: int = 0,
    control: Control = UNWATCHED,
) -> Model:
    """A model for `model=`, which `save` writes. A warning names each topic that is left out."""
    sources = changed(corpus_sources(corpus), overrides(words, None))
    topics = teaching_topics(sources, _warn, _warn)
    return training.train(topics, method, seed=seed, control=control)


def read_topics(
    corpus: Corpus, *, refs: PathLike | None = None, statements: PathLike | None = None
) -> Iterator[Topic]:
    """The topics, read one at a time. `refs` and `statements` are `--refs` and `--topics`."""
    return map(TopicSource.load, corpus_sources(corpus, refs, statements))


def _on_one_thread[Result](work: Work[Result], topic: Topic) -> Result:
    """As the command runs it: the number of threads changes the last digits of a score."""
    with _thread_pools().limit(limits=1, user_api="blas"):
        return work(topic)


_thread_pools = cache(ThreadpoolController)


def _only(sources: Iterator[TopicSource]) -> Topic:
    first, *others = islice(sources, 2)
    if others:
        ids = f"{first.id}, {others[0].id}, ..."
        raise UsageError(f"there are several topics ({ids}); give topic=, or use summarize_all")
    return first.load()


def _listed(given: Any) -> list[Any]:
    """One value where several may be given."""
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def _warn(message: object) -> None:
    warnings.warn(str(message), stacklevel=2)
