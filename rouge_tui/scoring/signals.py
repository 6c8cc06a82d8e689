"""What can be told about a sentence as a whole, without its references."""

import numpy as np

from rouge_tui.arrays import Flags, Floats, Ints
from rouge_tui.scoring.closeness import WordVectors
from rouge_tui.text.analysis import Sentences
from rouge_tui.text.sources import Sources

type Features = dict[str, Floats | Ints | Flags]
"""Named columns of equal length."""


def sentence_signals(sources: Sources, vectors: WordVectors) -> dict[str, Floats]:
    sentences = sources.sentences
    early = earliness(sentences)
    vote = _votes(sentences)
    centroid = vectors.centroid(vote)
    query = vectors.direction_of(sources.request)
    to_query = vectors.cosines(query)
    # The sentences that match a query show which other words belong to its subject.
    subject = vectors.centroid(vote * to_query**2)
    background = vectors.direction_of(sources.background)
    old_words = _held_by(sources.background, sentences, 1)
    old_bigrams = _held_by(sources.background, sentences, 2)
    new_content = sources.lexicon.content * ~old_words
    news = vectors.centroid(vote * early) * ~old_words
    bigrams, stems = sentences.ngrams(2), sentences.stems.numbers
    return {
        "early": early,
        "position": np.log1p(sentences.position),
        "length": np.log1p(sentences.lengths),
        "vote": vote,
        "quoted": token_mean(sentences, sources.quotations.quoted),
        "content": token_mean(sentences, sources.lexicon.content[stems]),
        "recency": _recency(sources)[sentences.document],
        "to centroid": relative(vectors.cosines(centroid)),
        "to leads": relative(vectors.cosines(vectors.centroid(vote * early**3))),
        "to headlines": relative(vectors.cosines(vectors.direction_of(sources.headlines))),
        "to query": relative(to_query),
        "to subject": relative(vectors.cosines(subject)),
        "to background": relative(vectors.cosines(background)),
        "to news": relative(vectors.cosines(news)) * bool(len(sources.background)),
        "old content": 1 - _share(sentences, new_content[stems], sources.lexicon.content[stems]),
        "old bigrams": _mean(sentences, bigrams.sentence_of, old_bigrams[bigrams.columns]),
        "document to centroid": relative(vectors.document_cosines(centroid)),
        "document to query": relative(vectors.document_cosines(query)),
        "document to background": relative(vectors.document_cosines(background)),
        "document length": np.log1p(
            np.bincount(sentences.document, sentences.lengths)[sentences.document]
        ),
    }


def earliness(sentences: Sentences) -> Floats:
    """1 for a document's first sentence, falling with the words that come before."""
    before = np.cumsum(sentences.lengths) - sentences.lengths
    offset = before - before[np.arange(len(sentences)) - sentences.position]
    return np.asarray(1 / (1 + offset / 60))


def relative(values: Floats) -> Floats:
    """As a share of the highest, so that topics of any size and spread compare."""
    return np.asarray(values / (values.max(initial=0) + 1e-9))


def token_mean(sentences: Sentences, values: Floats | Flags) -> Floats:
    return _mean(sentences, sentences.sentence_of, values)


def _mean(sentences: Sentences, owners: Ints, values: Floats | Flags) -> Floats:
    sizes = np.bincount(owners, minlength=len(sentences)).clip(min=1)
    return np.asarray(np.bincount(owners, values, len(sentences)) / sizes)


def _share(sentences: Sentences, part: Floats, whole: Floats) -> Floats:
    return (token_mean(sentences, part) + 1e-9) / (token_mean(sentences, whole) + 1e-9)


def _votes(sentences: Sentences) -> Floats:
    """Reprints of a sentence share one vote. Shared runs of five words find them without pairs."""
    runs = sentences.ngrams(5)
    printings = np.bincount(runs.columns)[runs.columns]
    return 1 - _mean(sentences, runs.sentence_of, 1 - 1 / printings)


def _held_by(other: Sentences, sentences: Sentences, n: int) -> Flags:
    counts = sentences.ngrams(n).counts_in(other)
    return counts.column_sums(counts.counts) > 0


def _recency(sources: Sources) -> Floats:
    """From -1 for the oldest document to 1 for the newest; 0 for all unless each has a date."""
    dates = np.array([document.date for document in sources.topic.documents])
    if not all(dates):
        return np.zeros(len(dates))
    ordered = np.sort(dates)
    older, newer = np.searchsorted(ordered, dates), np.searchsorted(ordered, dates, side="right")
    return np.asarray((older + newer) / len(dates) - 1)
