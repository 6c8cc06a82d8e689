"""Inputs for both programs, built from the research corpora in a temporary folder."""

import json
import random
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from benchmarks.corpora import TEST, load
from rouge_tui.corpus import Document, Topic
from rouge_tui.scoring.model import fingerprints

_NEWS = ("duc2006", "duc2002", "duc2003", "tac2009-a", "tac2010-a", "tac2009-b", "tac2010-b")
ARTICLES_IN_A_TOPIC = 8


class Workload(NamedTuple):
    corpus: Path
    """JSON Lines, for rouge-tui."""
    texts: Path
    """A plain file for each topic with the same documents, for sumy."""


@dataclass(frozen=True)
class Workloads:
    corpora: Path
    folder: Path

    @cached_property
    def test_topics(self) -> list[Topic]:
        return load(self.corpora, TEST)

    @cached_property
    def news(self) -> list[Topic]:
        return [topic for name in _NEWS for topic in load(self.corpora, name)]

    def one_topic_of(self, count: int) -> Workload:
        """No article comes twice. A smaller topic is a fair sample of a larger one."""
        documents = (document for topic in self.news for document in topic.documents)
        distinct = list({min(fingerprints([one])): one for one in documents}.values())
        random.Random(0).shuffle(distinct)
        if len(distinct) < count:
            raise SystemExit(f"the corpora hold only {len(distinct)} different articles")
        topic = Topic("large", tuple(distinct[:count]), self.news[0].references)
        return self.written(f"articles-{count}", [topic])

    def many_topics(self, count: int) -> Workload:
        """Each is another draw from the articles of a real topic, so they tell one story."""
        draw = random.Random(0)
        large_enough = [one for one in self.news if len(one.documents) > ARTICLES_IN_A_TOPIC]
        topics = (
            Topic(f"topic-{number}", tuple(draw.sample(story.documents, ARTICLES_IN_A_TOPIC)))
            for number, story in enumerate(draw.choice(large_enough) for _ in range(count))
        )
        return self.written(f"topics-{count}", topics)

    def written(self, name: str, topics: Iterable[Topic]) -> Workload:
        workload = Workload(self.folder / f"{name}.jsonl", self.folder / name)
        workload.texts.mkdir(exist_ok=True)
        with workload.corpus.open("w") as lines:
            for topic in topics:
                print(json.dumps(asdict(topic)), file=lines)
                (workload.texts / f"{topic.id}.txt").write_text(_plain(topic.documents), "utf-8")
        return workload


def _plain(documents: Sequence[Document]) -> str:
    return "\n\n".join(line for document in documents for line in document.text.splitlines())
