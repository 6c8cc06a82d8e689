"""The pair term as a regression on sentence pairs, which the paper proposes and does not build.

A pair's features count the n-grams that both hold, by kind. The model is linear, so its
prediction is equation 10 with a learned weight for each n-gram in place of 0 or 1.
"""

from collections.abc import Sequence

import numpy as np

from rouge_tui.arrays import Floats, Ints
from rouge_tui.control import Control, Progress
from rouge_tui.scoring.oracle import Example
from rouge_tui.scoring.peyrard.equations import estimated_overlaps, reference_size, true_overlaps
from rouge_tui.scoring.peyrard.frequencies import share_of_documents
from rouge_tui.text.sources import Sources

HIGHEST_N = 4
_BANDS = 10
_KINDS = 2 * _BANDS
_MOST_SENTENCES = 200
_RIDGE = 1e-4


def kinds(sources: Sources, n: int) -> Ints:
    """For each n-gram: its tenth of the share of documents, and whether it is all stop words."""
    ngrams, stop = sources.sentences.ngrams(n), sources.lexicon.stop
    band = (share_of_documents(sources.sentences, n) * _BANDS).astype(int).clip(max=_BANDS - 1)
    empty = np.all([stop[ngrams.stem_at(offset)] for offset in range(n)], axis=0)
    return np.asarray(band + _BANDS * empty)


def learn_pair_weights(examples: Sequence[Example], n: int, control: Control) -> Floats:
    """For each kind of n-gram, the least-squares weight that predicts equation 5."""
    gram, moments = _RIDGE * np.eye(_KINDS), np.zeros(_KINDS)
    for done, example in enumerate(examples):
        control.check()
        control.report(Progress(f"pairs by {n}-grams", done, len(examples)))
        features, targets = _pairs(example, n)
        gram += features @ features.T
        moments += features @ targets
    return np.linalg.solve(gram, moments)


def _pairs(example: Example, n: int) -> tuple[Floats, Floats]:
    sources = example.sources
    sentences, kind = sources.sentences, kinds(sources, n)
    rows = np.arange(0, len(sentences), -(-len(sentences) // _MOST_SENTENCES))
    pairs, counts = np.triu_indices(len(rows), 1), sentences.ngrams(n).counts
    size = reference_size(sources.topic.words, n)
    features = [
        estimated_overlaps(counts, rows, (kind == each).astype(float), size)[pairs]
        for each in range(_KINDS)
    ]
    return np.array(features), true_overlaps(example.references.truth(n), rows)[pairs]
