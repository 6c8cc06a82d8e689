"""The default model's ROUGE on corpora that it has not seen, and what each of its parts is worth.

With no VARIANTS it prints the main table; `all` or their names print an ablation. Predictions are
kept in .cache/ until the code that makes them changes, so a change to selection costs seconds.
"""

import hashlib
import pickle
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from threadpoolctl import threadpool_limits

import rouge_tui
from benchmarks.corpora import TRAINING, load, load_for_training
from rouge_tui.arrays import Floats
from rouge_tui.control import UNWATCHED
from rouge_tui.methods.expected import Expected
from rouge_tui.pipeline.measuring import rouge_for
from rouge_tui.pipeline.summarizer import Analysed, Summarizer
from rouge_tui.pipeline.summary import Summary
from rouge_tui.rouge import bootstrap_interval
from rouge_tui.scoring.features import TopicFeatures
from rouge_tui.scoring.oracle import Example
from rouge_tui.scoring.training import Recipe, article_groups, train_chances

type Chances = dict[int, Floats]

TAC = ("tac2010-a", "tac2010-b", "tac2009-a", "tac2009-b")
FOLDS = (
    ("tac2010-a", "tac2010-b", "opinosis"),
    ("tac2009-a", "tac2009-b"),
    ("duc2006", "duc2006, no query"),
    ("duc2002-single",),
    ("duc2002-single, one half",),
    ("duc2002-single, other half",),
)
"""Each is scored by a model trained without it, and without any topic that shares its articles."""
OTHERS = tuple(name for fold in FOLDS for name in fold if name not in TAC)
CACHE = Path(".cache/quality")


class Variant(NamedTuple):
    recipe: Recipe = Recipe()
    method: str = "expected"


_SECOND_LOOK = "first look|rank|hits|^before|^after|^around|^best|^salient|^sentence |prior"
VARIANTS = {
    "default": Variant(),
    "another seed": Variant(Recipe(seed=1)),
    "one network": Variant(Recipe(second=Recipe().second._replace(members=1))),
    "no word priors": Variant(Recipe(without="prior")),
    "no second look": Variant(Recipe(without=_SECOND_LOOK)),
    "no background": Variant(Recipe(without="background|old |news")),
    "no unigrams": Variant(method="expected,unigrams=0"),
    "no strain": Variant(method="expected,strain=0"),
    "no readability": Variant(method="expected,readable=off"),
    "submodular": Variant(method="expected:submodular"),
    "greedy": Variant(method="expected:greedy"),
}


class Lab:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._corpora: dict[str, list[Analysed]] = {}

    def corpus(self, name: str) -> list[Analysed]:
        if name not in self._corpora:
            self._corpora[name] = self._read(*name.split(", "))
        return self._corpora[name]

    def _read(self, name: str, form: str = "") -> list[Analysed]:
        if form.endswith("half"):
            # Single articles about one event are linked by the DUC topic that holds them all.
            groups = article_groups(self._examples([name, "duc2002"]))
            halves = (("one half", "other half")[group % 2] for group in groups)
            return list(compress(self.corpus(name), map(form.__eq__, halves)))
        topics = (load_for_training if name in TRAINING else load)(self._root, name)
        if form == "no query":
            topics = [replace(topic, title="", query="") for topic in topics]
        return list(map(Analysed.of, topics))

    def summaries(self, name: str, variant: Variant) -> list[Summary]:
        summarizer = Summarizer(variant.method)
        assert isinstance(summarizer.scorer, Expected)
        return [
            summarizer.select(topic, summarizer.scorer.plan_from(topic.sources, chances))
            for topic, chances in zip(self.corpus(name), self.chances(name, variant), strict=True)
        ]

    def chances(self, name: str, variant: Variant) -> list[Chances]:
        fold = next(fold for fold in FOLDS if name in fold)
        key = hashlib.sha256(self._code + repr((fold, variant.recipe)).encode()).hexdigest()
        path = CACHE / f"{key[:16]}.pickle"
        if not path.exists():
            model = train_chances(self._examples_apart_from(fold), variant.recipe, UNWATCHED)
            predicted = {
                held: [model.predict(TopicFeatures(topic.sources)) for topic in self.corpus(held)]
                for held in fold
            }
            CACHE.mkdir(parents=True, exist_ok=True)
            path.write_bytes(pickle.dumps(predicted))
        cached: dict[str, list[Chances]] = pickle.loads(path.read_bytes())
        return cached[name]

    def _examples_apart_from(self, fold: Sequence[str]) -> list[Example]:
        held, offered = self._examples(fold), self._examples(TRAINING)
        groups = article_groups(held + offered)
        taken = set(groups[: len(held)])
        return [
            e for e, group in zip(offered, groups[len(held) :], strict=True) if group not in taken
        ]

    def _examples(self, names: Sequence[str]) -> list[Example]:
        topics = (topic for name in names for topic in self.corpus(name))
        return [Example(topic.sources, topic.references) for topic in topics if topic.references]

    @cached_property
    def _code(self) -> bytes:
        package = Path(rouge_tui.__file__).parent
        after_prediction = {"dependence", "readability", "repeats", "strain"}
        files = (
            file for part in ("corpus", "text", "scoring") for file in (package / part).glob("*.py")
        )
        return b"".join(f.read_bytes() for f in sorted(files) if f.stem not in after_prediction)


def recalls(topics: Sequence[Analysed], summaries: Sequence[Summary]) -> Floats:
    """Topic by ROUGE-1, 2 and SU4, in percent."""
    scores = (
        rouge_for(analysed.topic).score(summary.text, analysed.topic.references)
        for analysed, summary in zip(topics, summaries, strict=True)
    )
    return np.array([[100 * score.r for score in row.values()] for row in scores])


def print_table(lab: Lab) -> None:
    _heading("Corpus", "ROUGE-1", "ROUGE-2", "95% interval", "SU4", "Predicted", "`icsi`", "`lead`")
    means, of_tac = [], []
    for name in TAC + OTHERS:
        topics, summaries = lab.corpus(name), lab.summaries(name, Variant())
        scores = recalls(topics, summaries)
        predicted = 100 * np.mean([sum(s.score for s in each.sentences) for each in summaries])
        yardsticks = [
            recalls(topics, list(map(Summarizer(method).summarize, topics)))[:, 1].mean()
            for method in ("icsi", "lead")
        ]
        means.append([*scores.mean(axis=0), predicted, *yardsticks])
        of_tac += scores[:, 1].tolist()
        _table_row(name, list(map(float, means[-1])), scores[:, 1].tolist())
        if name == TAC[-1]:
            _table_row("Mean of the four", np.mean(means, axis=0).tolist(), of_tac)


def print_ablation(lab: Lab, names: Sequence[str]) -> None:
    _heading("Variant", *TAC, "Mean", "Mean ROUGE-1", "Mean SU4", "Log loss")
    for name in names:
        variant = VARIANTS[name]
        scores = np.array(
            [recalls(lab.corpus(c), lab.summaries(c, variant)).mean(axis=0) for c in TAC]
        )
        rouge_1, rouge_2, su4 = scores.mean(axis=0)
        losses = [
            _log_loss(chances[2], topic.references.truth(2).shares)
            for corpus in TAC
            for topic, chances in zip(lab.corpus(corpus), lab.chances(corpus, variant), strict=True)
            if topic.references
        ]
        _row(name, *scores[:, 1], rouge_2, rouge_1, su4, np.mean(losses))


def _log_loss(chances: Floats, shares: Floats) -> float:
    return float(-(shares * np.log(chances) + (1 - shares) * np.log1p(-chances)).sum())


def _table_row(name: str, means: Sequence[float], of_topics: Sequence[float]) -> None:
    low, high = bootstrap_interval(of_topics)
    _row(name, *means[:2], f"{low:.1f} to {high:.1f}", *means[2:])


def _heading(*names: str) -> None:
    _row(*names)
    _row(*["---"] * len(names))


def _row(*cells: object) -> None:
    shown = (cell if isinstance(cell, str) else f"{cell:.2f}" for cell in cells)
    click.echo(f"| {' | '.join(shown)} |")


@click.command(help=__doc__)
@click.argument("corpora", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("variants", nargs=-1, type=click.Choice(["all", *VARIANTS]))
def main(corpora: Path, variants: tuple[str, ...]) -> None:
    with threadpool_limits(1):
        if variants:
            print_ablation(Lab(corpora), list(VARIANTS) if "all" in variants else variants)
        else:
            print_table(Lab(corpora))


if __name__ == "__main__":
    main()
