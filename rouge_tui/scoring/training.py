"""Training the default model."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from rouge_tui.arrays import Floats
from rouge_tui.control import Control, Progress
from rouge_tui.scoring.chances import ORDERS, ChanceModel, chance, first_look, second_look_features
from rouge_tui.scoring.features import TopicFeatures
from rouge_tui.scoring.model import fingerprints
from rouge_tui.scoring.network import Network, Samples, Shape
from rouge_tui.scoring.oracle import Example
from rouge_tui.scoring.priors import Tally
from rouge_tui.scoring.signals import Features

FIRST_LOOK = Shape(hidden=(32,), members=1, epochs=4)
SECOND_LOOK = Shape(hidden=(32,), members=3, epochs=5)
_KEPT_OF_THE_PLAIN = 0.15
"""Most n-grams are used once and are in no reference. A weighted sample stands for them."""


def train_chances(examples: Sequence[Example], seed: int, control: Control) -> ChanceModel:
    random = np.random.default_rng(seed)
    groups = article_groups(examples)

    def each(stage: str) -> Iterator[tuple[Example, int, TopicFeatures]]:
        # Computing features again is cheaper than holding them for a whole corpus.
        for done, (example, group) in enumerate(zip(examples, groups, strict=True)):
            control.check()
            control.report(Progress(stage, done, len(examples)))
            yield example, group, TopicFeatures(example.sources)

    def fit(samples: Mapping[int, list[Samples]], shape: Shape, look: str) -> dict[int, Network]:
        return {
            n: Network.fit(_joined(samples[n]), shape, seed, f"{look} at {n}-grams", control)
            for n in ORDERS
        }

    samples: dict[int, list[Samples]] = {n: [] for n in ORDERS}
    for example, _, features in each("features"):
        for n in ORDERS:
            samples[n].append(_sample(features.of(n), example, n, random))
    first = fit(samples, FIRST_LOOK, "first look")

    tally = Tally([example.sources.sentences for example in examples], groups)
    topics_in, odds = Counter(groups), []
    for example, group, features in each("word priors"):
        odds.append(first_look(features, first))
        tally.add(example.sources.sentences, group, _uses(example, odds[-1]) / topics_in[group])

    samples = {n: [] for n in ORDERS}
    for (example, group, features), looked in zip(each("more features"), odds, strict=True):
        priors = tally.priors(without_group=group).of(example.sources.sentences)
        for n, seen in second_look_features(features, looked, priors).items():
            samples[n].append(_sample(seen, example, n, random))
    return ChanceModel(first, tally.priors(), fit(samples, SECOND_LOOK, "second look"))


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


def _sample(features: Features, example: Example, n: int, random: np.random.Generator) -> Samples:
    shares = example.references.truth(n).shares
    plain = (shares == 0) & (np.bincount(example.sources.sentences.ngrams(n).columns) == 1)
    kept = np.flatnonzero(~plain | (random.random(len(shares)) < _KEPT_OF_THE_PLAIN))
    rows = np.array([column[kept] for column in features.values()], np.float32).T
    weights = np.where(plain[kept], 1 / _KEPT_OF_THE_PLAIN, 1)
    return Samples(list(features), rows, shares[kept], weights)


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
