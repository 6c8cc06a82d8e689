"""Training the default model."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from rouge_tui.arrays import Floats, Ints
from rouge_tui.control import Control, Progress
from rouge_tui.scoring.chances import (
    ORDERS,
    ChanceModel,
    chance,
    first_look,
    second_look_features,
    worth_a_second_look,
)
from rouge_tui.scoring.features import TopicFeatures
from rouge_tui.scoring.model import fingerprints
from rouge_tui.scoring.network import Network, Samples, Shape
from rouge_tui.scoring.oracle import Example, References
from rouge_tui.scoring.priors import Tally
from rouge_tui.scoring.signals import Features
from rouge_tui.text.sources import Sources

_KEPT_OF_THE_PLAIN = 0.25
"""Most n-grams are used once and are in no reference. A weighted sample stands for them."""


class Recipe(NamedTuple):
    first: Shape = Shape(hidden=(32,), members=1, epochs=4)
    second: Shape = Shape(hidden=(48, 24), members=4, epochs=5)
    plainer_copies: int = 1
    without: str | None = None
    """For ablations: a pattern that names the features to leave out."""
    seed: int = 0


def train_chances(examples: Sequence[Example], recipe: Recipe, control: Control) -> ChanceModel:
    random = np.random.default_rng(recipe.seed)
    groups = article_groups(examples)
    several = [
        i for i, example in enumerate(examples) if example.sources.sentences.document_count > 1
    ]
    copied = several * recipe.plainer_copies
    examples = [*examples, *(_plainer(examples[index], random) for index in copied)]
    groups += [groups[index] for index in copied]

    def each(stage: str) -> Iterator[tuple[Example, int, TopicFeatures]]:
        # Computing features again is cheaper than holding them for a whole corpus.
        for done, (example, group) in enumerate(zip(examples, groups, strict=True)):
            control.check()
            control.report(Progress(stage, done, len(examples)))
            yield example, group, TopicFeatures(example.sources)

    def sample(features: Features, example: Example, n: int, rows: Ints) -> Samples:
        if recipe.without:
            features = {k: v for k, v in features.items() if not re.search(recipe.without, k)}
        return _sample(features, example, n, rows, random)

    def fit(samples: Mapping[int, list[Samples]], shape: Shape, look: str) -> dict[int, Network]:
        return {
            n: Network.fit(_joined(samples[n]), shape, recipe.seed, f"{look} at {n}-grams", control)
            for n in ORDERS
        }

    samples: dict[int, list[Samples]] = {n: [] for n in ORDERS}
    for example, _, features in each("features"):
        for n in ORDERS:
            samples[n].append(
                sample(features.of(n), example, n, np.arange(len(features.usage[n].uses)))
            )
    first = fit(samples, recipe.first, "first look")

    tally = Tally([example.sources.sentences for example in examples], groups)
    topics_in, odds = Counter(groups), []
    for example, group, features in each("word priors"):
        odds.append(first_look(features, first))
        tally.add(example.sources.sentences, group, _uses(example, odds[-1]) / topics_in[group])

    samples = {n: [] for n in ORDERS}
    for (example, group, features), looked in zip(each("more features"), odds, strict=True):
        priors = tally.priors(without_group=group).of(example.sources.sentences)
        for n, seen in second_look_features(features, looked, priors).items():
            samples[n].append(sample(seen, example, n, worth_a_second_look(looked[n])))
    return ChanceModel(first, tally.priors(), fit(samples, recipe.second, "second look"))


def article_groups(examples: Sequence[Example]) -> list[int]:
    """A number for each topic, the same for topics that are linked by shared articles."""
    leader = list(range(len(examples)))

    def group_of(index: int) -> int:
        while leader[index] != index:
            index = leader[index]
        return index

    first_holder: dict[int, int] = {}
    for index, example in enumerate(examples):
        topic = example.sources.topic
        for article in fingerprints(topic.documents + topic.background):
            earlier, later = sorted(map(group_of, (first_holder.setdefault(article, index), index)))
            leader[later] = earlier
    return [group_of(index) for index in range(len(examples))]


def _plainer(example: Example, random: np.random.Generator) -> Example:
    """The topic as a user might bring it: fewer articles, and no headlines, dates or query."""
    topic = example.sources.topic
    fewer, headlines, dates, title, query = random.random(5) < (0.35, 0.3, 0.6, 0.15, 0.25)
    size = random.integers(2, len(topic.documents) + 1) if fewer else len(topic.documents)
    kept = (topic.documents[i] for i in sorted(random.permutation(len(topic.documents))[:size]))
    documents = tuple(
        replace(doc, title=doc.title if headlines else "", date=doc.date if dates else "")
        for doc in kept
    )
    title, query = topic.title if title else "", topic.query if query else ""
    sources = Sources(replace(topic, documents=documents, title=title, query=query))
    return Example(sources, References(sources, example.references.texts))


def _sample(
    features: Features, example: Example, n: int, rows: Ints, random: np.random.Generator
) -> Samples:
    shares = example.references.truth(n).shares
    plain = (shares == 0) & (np.bincount(example.sources.sentences.ngrams(n).columns) == 1)
    kept = rows[~plain[rows] | (random.random(len(rows)) < _KEPT_OF_THE_PLAIN)]
    values = np.array([column[kept] for column in features.values()], np.float32).T
    weights = np.where(plain[kept], 1 / _KEPT_OF_THE_PLAIN, 1)
    return Samples(list(features), values, shares[kept], weights)


def _joined(samples: Sequence[Samples]) -> Samples:
    return Samples(
        samples[0].features,
        np.ascontiguousarray(np.concatenate([part.rows for part in samples])),
        np.concatenate([part.shares for part in samples]),
        np.concatenate([part.weights for part in samples]),
    )


def _uses(example: Example, odds: Mapping[int, Floats]) -> Floats:
    """Observed and predicted, by role, by stem."""
    bigrams, stems = example.sources.sentences.ngrams(2), len(odds[1])
    observed = {n: example.references.truth(n).shares for n in ORDERS}
    predicted = {n: chance(odds[n]) for n in ORDERS}
    return np.array(
        [
            [uses[1], *(np.bincount(bigrams.stem_at(side), uses[2], stems) for side in (0, 1))]
            for uses in (observed, predicted)
        ]
    )
