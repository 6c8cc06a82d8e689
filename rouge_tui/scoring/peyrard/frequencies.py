"""How often the sources use each n-gram. The paper leaves freq(g) open; here are two readings."""

from collections.abc import Callable

import numpy as np

from rouge_tui.arrays import Counts, Floats
from rouge_tui.scoring.peyrard.equations import reference_size
from rouge_tui.text.analysis import Sentences


def uses(sentences: Sentences, n: int) -> Floats:
    counts = sentences.ngrams(n).counts
    return counts.column_sums(counts.counts)


def document_frequency(sentences: Sentences, n: int, within: Sentences | None = None) -> Floats:
    """For each n-gram of the sentences, how many documents hold it: their own, or another set's."""
    ngrams = sentences.ngrams(n)
    counts = ngrams.counts if within is None else ngrams.counts_in(within)
    holder = sentences if within is None else within
    shape = (holder.document_count, len(ngrams))
    held = Counts.tally(holder.document[counts.rows], counts.columns, shape)
    return held.column_sums(held.counts > 0)


def share_of_documents(sentences: Sentences, n: int) -> Floats:
    return document_frequency(sentences, n) / sentences.document_count


def share_of_highest(sentences: Sentences, n: int) -> Floats:
    counts = uses(sentences, n)
    return np.asarray(counts / counts.max(initial=1))


FREQUENCIES: dict[str, Callable[[Sentences, int], Floats]] = {
    "documents": share_of_documents,
    "highest": share_of_highest,
}


def sum_over(sentences: Sentences, n: int, values: Floats) -> Floats:
    """For each sentence, the sum of a value over its distinct n-grams."""
    counts = sentences.ngrams(n).counts
    return counts.row_sums(values[counts.columns])


def on_rouge_scale(scores: Floats, sentences: Sentences, n: int, words: int) -> Floats:
    """Scores of any size, stretched so that a pair penalty means something beside them.

    Their sum becomes that of the sentences' recalls, were each n-gram as likely to be in a
    reference as it is to be in a document.
    """
    size = reference_size(words, n)
    total = max(float(sum_over(sentences, n, share_of_documents(sentences, n)).sum()), 1) / size
    shares = scores / (np.abs(scores).max() or 1)
    shares = shares - shares.min(initial=0)
    if not shares.any():
        shares = np.ones(len(scores))
    return np.asarray(shares * (total / shares.sum()))
