"""The research corpora: which may be trained on, and how they are loaded."""

from pathlib import Path

from rouge_tui.corpus import Topic, find_topics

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
    """Without the topics of DUC 2003 that come back in the test corpus. Only its ids are read."""
    tested = {_event(source.id) for source in find_topics([path_of(root, TEST)])}
    return [topic for topic in load(root, name) if _event(topic.id) not in tested]


def _event(topic_id: str) -> str:
    return topic_id.lower().removesuffix("t")
