"""The order in which a summary reads."""

from collections.abc import Sequence
from itertools import groupby

from rouge_tui.methods import Plan
from rouge_tui.text.sources import Sources


def reading_order(chosen: Sequence[int], sources: Sources, plan: Plan) -> tuple[int, ...]:
    """The article that tells the main event first, then the others by date, each in its order."""
    sentences, documents = sources.sentences, sources.topic.documents
    articles = [list(own) for _, own in groupby(sorted(chosen), sentences.document.__getitem__)]
    articles.sort(key=lambda own: documents[sentences.document[own[0]]].date)

    def fitness_to_open(rank: int) -> float:
        """A high score, marked down for presuming a context, and for running ahead in time."""
        first = articles[rank][0]
        presumes = min(int(sentences.position[first]), 2) / 3
        if plan.strain is not None:
            presumes += plan.strain[first]
        return float(plan.scores[first] / (1 + presumes + 0.3 * rank / len(articles)))

    opening = articles.pop(max(range(len(articles)), key=fitness_to_open))
    return tuple(index for article in (opening, *articles) for index in article)
