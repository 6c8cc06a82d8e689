"""Training any method that has a model."""

from collections.abc import Iterable
from dataclasses import replace

lazy from threadpoolctl import threadpool_limits

from rouge_tui.control import UNWATCHED, Control, Progress
from rouge_tui.corpus import Topic
from rouge_tui.errors import InputError, UsageError
from rouge_tui.methods import METHODS, Method, parse_method
from rouge_tui.pipeline.summarizer import Analysed
from rouge_tui.scoring.model import Model, fingerprints
from rouge_tui.scoring.oracle import Example


def trainable(method: str) -> Method:
    scorer, _ = parse_method(method)
    if scorer.model_name is None:
        names = ", ".join(name for name, kind in METHODS.items() if kind().model_name)
        raise UsageError(f"{scorer.name} has nothing to train; these have: {names}")
    return scorer


def train(
    topics: Iterable[Topic], method: str, *, seed: int = 0, control: Control = UNWATCHED
) -> Model:
    scorer, examples = trainable(method), []
    for done, topic in enumerate(topics):
        control.check()
        control.report(Progress("reading", done))
        try:
            analysed = Analysed.of(topic)
        except InputError as error:
            raise InputError.at(topic.id, error) from error
        if analysed.references is None:
            raise InputError.at(topic.id, "no reference summaries to learn from")
        examples.append(Example(analysed.sources, analysed.references))
    if not examples:
        raise InputError("no topic with reference summaries to learn from")
    # With one thread, the same corpus and seed give the same model.
    with threadpool_limits(1):
        model = scorer.train(examples, seed, control)
    documents = (document for example in examples for document in example.sources.topic.documents)
    return replace(model, articles=frozenset(fingerprints(documents)))
