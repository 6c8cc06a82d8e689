"""A summary's ROUGE, as the papers measure it."""

from collections.abc import Sequence

from rouge_tui.corpus import Topic
from rouge_tui.rouge import Rouge

DEFAULT_METRICS = ("1", "2", "su4")


def rouge_for(
    topic: Topic,
    metrics: Sequence[str] = DEFAULT_METRICS,
    *,
    ascii: bool = False,
    jackknife: bool = False,
) -> Rouge:
    """Stemmed, with stop words, the references pooled, and every text cut at the budget."""
    return Rouge(metrics, ascii=ascii, word_limit=topic.words, jackknife=jackknife)
