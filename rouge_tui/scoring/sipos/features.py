"""Yes-or-no features of each word. Model files know them by name, so no name may change."""

import numpy as np

from rouge_tui.arrays import Flags
from rouge_tui.scoring.peyrard.frequencies import share_of_documents, uses
from rouge_tui.text.sources import Sources


def word_features(sources: Sources) -> dict[str, Flags]:
    """Each measure against a few thresholds, for stop words and for other words apart."""
    sentences, stop = sources.sentences, sources.lexicon.stop
    stems, counts = sentences.stems.numbers, sentences.ngrams(1).counts
    documents = sentences.document_count
    position = sentences.position[counts.rows]
    capital = sentences.spellings.spread(word[0].isupper() for word in sentences.spellings.distinct)
    measures = {
        "letters": (np.array(list(map(len, sentences.stems.distinct))), (0, 4, 7)),
        "capitalised": (np.bincount(stems, capital) / np.bincount(stems), (0.5,)),
        "documents": (share_of_documents(sentences, 1), (0.15, 0.25, 0.35, 0.5, 0.7, 0.9)),
        "uses": (uses(sentences, 1) / documents, (0.25, 0.5, 1, 2, 4)),
        "in first sentences": (counts.column_sums(position < 1) / documents, (0.01, 0.2, 0.4)),
        "in first three": (counts.column_sums(position < 3) / documents, (0.01, 0.2, 0.4, 0.8)),
    }
    return {
        f"{kind}, {name} from {threshold}": of_kind & (values >= threshold)
        for kind, of_kind in (("stop word", stop), ("content word", ~stop))
        for name, (values, thresholds) in measures.items()
        for threshold in thresholds
    }
