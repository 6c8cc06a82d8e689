"""The research corpora: which may be trained on, and how they are loaded."""

from functools import cache
from pathlib import Path

from rouge_tui.corpus import Topic, find_topics
from rouge_tui.scoring.model import fingerprints

TRAINING = (
    "duc2002",
    "duc2002-single",
    "duc2003",
    "duc2006",
    "duc2007-nist",
    "tac2009-a",
    "tac2009-b",
)
TEST = "duc2004"


def path_of(root: Path, name: str) -> Path:
    return root / name if (root / name).is_dir() else root / f"{name}.jsonl"


def load(root: Path, name: str) -> list[Topic]:
    return [source.load() for source in find_topics([path_of(root, name)])]


def load_for_training(root: Path, name: str) -> list[Topic]:
    """Without the topics that share an id, and so an event, or an article with the test corpus."""
    events, articles = _tested(root)
    return [
        topic
        for topic in load(root, name)
        if _event(topic.id) not in events
        and articles.isdisjoint(fingerprints(topic.documents + topic.background))
    ]


@cache
def _tested(root: Path) -> tuple[set[str], set[int]]:
    topics = load(root, TEST)
    articles = fingerprints(document for topic in topics for document in topic.documents)
    return {_event(topic.id) for topic in topics}, articles


def _event(topic_id: str) -> str:
    return topic_id.lower().removesuffix("t")
