"""The order in which a summary reads."""

from collections.abc import Sequence
from itertools import groupby

from rouge_tui.methods import Plan
from rouge_tui.text.sources import Sources


def reading_order(chosen: Sequence[int], sources: Sources, plan: Plan) -> tuple[int, ...]:
    """The article that tells the main event first, then the others by date, each in its order."""
    sentences, documents = sources.sentences, sources.topic.documents
    articles = [list(own) for _, own in groupby(sorted(chosen), sentences.document.__getitem__)]

    def fitness_to_open(article: list[int]) -> float:
        return float(plan.scores[article[0]] / (1 + 0.1 * min(sentences.position[article[0]], 5)))

    opening = max(articles, key=fitness_to_open)
    articles.sort(key=lambda own: (own is not opening, documents[sentences.document[own[0]]].date))
    return tuple(index for article in articles for index in article)
