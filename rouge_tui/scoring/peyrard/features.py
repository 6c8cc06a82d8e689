"""The sentence features of section 4.2. Model files know them by name, so no name may change."""

import numpy as np

from rouge_tui.arrays import Floats
from rouge_tui.scoring.peyrard.frequencies import share_of_documents, sum_over, uses
from rouge_tui.scoring.peyrard.tfidf import Idf, tfidf
from rouge_tui.text.sources import Sources


def sentence_features(sources: Sources, idf: Idf) -> dict[str, Floats]:
    """Frequencies are per document, so that topics of different sizes compare."""
    sentences = sources.sentences
    return {
        "position": sentences.position.astype(float),
        "length": sentences.lengths.astype(float),
        "title overlap": title_overlap(sources),
        "tfidf": tfidf(sources, idf),
        "bigram frequency": sum_over(sentences, 2, uses(sentences, 2)) / sentences.document_count,
        "term document frequency": sum_over(sentences, 1, share_of_documents(sentences, 1)),
        "bigram document frequency": sum_over(sentences, 2, share_of_documents(sentences, 2)),
    }


def title_overlap(sources: Sources) -> Floats:
    """The share of the content words of its document's headline that each sentence holds."""
    sentences = sources.sentences
    words = sentences.ngrams(1)
    counts, titles = words.counts, words.counts_in(sources.headlines)
    content = ~sources.lexicon.stop[titles.columns]
    wanted = (titles.rows * len(words) + titles.columns)[content]
    held = np.isin(sentences.document[counts.rows] * len(words) + counts.columns, wanted)
    sizes = titles.row_sums(content).clip(min=1)
    return np.asarray(counts.row_sums(held) / sizes[sentences.document])
