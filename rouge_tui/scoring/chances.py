"""The default model: for each unigram and bigram, the chance that a reference holds it.

It looks twice. The first look judges each n-gram by its own features. The second also sees what
the first made of the n-gram's neighbours and sentences, and how its words fared in other topics.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rouge_tui.arrays import Floats, Ints
from rouge_tui.scoring.features import TopicFeatures
from rouge_tui.scoring.network import Network
from rouge_tui.scoring.priors import Priors
from rouge_tui.scoring.signals import Features, relative
from rouge_tui.text.sources import Sources

ORDERS = (1, 2)


@dataclass(frozen=True, eq=False)
class ChanceModel:
    first: Mapping[int, Network]
    priors: Priors
    second: Mapping[int, Network]

    def predict(self, features: TopicFeatures) -> dict[int, Floats]:
        """For n of 1 and 2, a chance for each column of the topic's n-grams."""
        odds = first_look(features, self.first)
        seen = second_look_features(features, odds, self.priors.of(features.sources.sentences))
        for n in ORDERS:
            rows = worth_a_second_look(odds[n])
            odds[n][rows] = self.second[n].log_odds(seen[n], rows)
        return {n: chance(odds[n]) for n in ORDERS}

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        arrays = self.priors.to_arrays()
        for n in ORDERS:
            arrays |= self.first[n].to_arrays(f"first{n}") | self.second[n].to_arrays(f"second{n}")
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]]) -> ChanceModel:
        return cls(
            {n: Network.from_arrays(arrays, f"first{n}") for n in ORDERS},
            Priors.from_arrays(arrays),
            {n: Network.from_arrays(arrays, f"second{n}") for n in ORDERS},
        )


def chance(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-log_odds.clip(-30, 30))))


def reference_size(sources: Sources) -> float:
    """The n-grams in a reference of the length that the model predicts for."""
    return 1.03 * float(np.clip(sources.topic.words, 100, 250))


def worth_a_second_look(odds: Floats) -> Ints:
    """One look does for the long tail: under one chance in a hundred, and well behind the best."""
    return np.flatnonzero(odds > min(-4.6, float(odds.max(initial=-np.inf)) - 2))


def first_look(features: TopicFeatures, networks: Mapping[int, Network]) -> dict[int, Floats]:
    return {n: networks[n].log_odds(features.of(n)) for n in ORDERS}


def second_look_features(
    features: TopicFeatures, odds: Mapping[int, Floats], priors: Floats
) -> dict[int, Features]:
    sources, words, bigrams = features.sources, features.usage[1], features.usage[2]
    sentences = sources.sentences
    chances = {n: chance(odds[n]) for n in ORDERS}
    content = sources.lexicon.content > 0

    worth = {}
    for name, usage, values in (
        ("bigrams", bigrams, chances[2]),
        ("words", words, chances[1] * content),
        ("priors", words, priors[0] * content),
    ):
        counts = usage.ngrams.counts
        worth[name] = counts.row_sums(values[counts.columns]) / (sentences.lengths + 5)
    salience = relative(worth["bigrams"])

    seen: dict[int, Features] = {}
    for n, usage in features.usage.items():
        # The chances along the text, with a gap of 0 wherever a sentence ends.
        along = np.zeros(len(sentences.written) + 4)
        along[usage.ngrams.starts + 2] = chances[n][usage.ngrams.columns]
        at = usage.ngrams.starts + 2
        seen[n] = features.of(n) | {
            "first look": odds[n],
            "rank": np.log1p(len(odds[n]) - np.searchsorted(np.sort(odds[n]), odds[n])),
            "expected hits": np.full(len(odds[n]), np.log1p(chances[n].sum())),
            "before": np.sqrt(usage.mean(along[at - 1])),
            "after": np.sqrt(usage.mean(along[at + 1])),
            "around": np.sqrt(usage.mean(along[at - 2] + along[at + 2])),
            "best sentence": usage.sentence_max(salience),
            "salient uses": np.sqrt(usage.sentence_sum(salience**2 * features.signals["vote"])),
            **{f"sentence {name}": usage.sentence_mean(mean) for name, mean in worth.items()},
        }
    seen[1] |= {"prior": priors[0], "left prior": priors[1], "right prior": priors[2]}
    for role, side in enumerate(("left", "right")):
        stems = bigrams.ngrams.stem_at(role)
        seen[2] |= {
            f"{side} first look": odds[1][stems],
            f"{side} prior": priors[0][stems],
            f"{side} prior in place": priors[1 + role][stems],
        }
    return seen
