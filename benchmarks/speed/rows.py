"""The rows of the table. Each yields cells: the work, rouge-tui, sumy, and what follows."""

import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from benchmarks.corpora import TEST
from benchmarks.speed.peer import ALGORITHMS
from benchmarks.speed.timing import Run, in_turns, measure, median, ours, summarize, sumy
from benchmarks.speed.workloads import ARTICLES_IN_A_TOPIC, Workload, Workloads

type Rows = Iterator[Sequence[object]]

_HEAVY = {"joblib", "numpy", "pulp", "rich", "scipy", "sklearn", "textual"}


@dataclass(frozen=True)
class Speed:
    workloads: Workloads
    runs: int
    limit: float
    """Seconds after which sumy is stopped."""
    scale: float

    def corpus(self) -> Rows:
        """rouge-tui reads NIST's own files, and sumy their text."""
        topics = self.workloads.test_topics
        topics = topics[: self._scaled(len(topics))]
        texts = self.workloads.written(TEST, topics).texts
        folders = [self.workloads.corpora / TEST / topic.id for topic in topics]
        [own] = in_turns([summarize(*folders)], self.runs)
        words = fmean(record["words"] for record in own.records)
        for name in ALGORITHMS:
            peer = measure(sumy(name, texts), self.limit)
            length = f", {len(peer.output.split()) / len(topics):.0f} words" * peer.finished
            work = f"{TEST}, {len(topics)} topics"
            yield work, f"{own}, {words:.0f} words", f"{name}: {peer}{length}", _ratio(own, peer)

    def cold(self) -> Rows:
        """The topic of median length, since sumy's time grows with the square of that."""
        topics = self.workloads.test_topics
        by_length = sorted(topics, key=lambda one: sum(len(doc.text) for doc in one.documents))
        topic = by_length[len(topics) // 2]
        texts = self.workloads.written("cold", [topic]).texts
        commands = [summarize(self.workloads.corpora / TEST / topic.id), sumy("LexRank", texts)]
        own, peer, helping = in_turns([*commands, ours("--help")], 3 * self.runs)
        yield f"One topic ({topic.id}), cold", own, f"LexRank: {peer}", _ratio(own, peer)
        yield "`--help`", helping, "", f"heavy imports: {', '.join(_help_imports()) or 'none'}"

    def articles(self) -> Rows:
        build = self.workloads.one_topic_of
        return self._tenfold("One topic of {:,} articles", build, 100, self.runs)

    def topics(self) -> Rows:
        work = f"{{:,}} topics of {ARTICLES_IN_A_TOPIC} articles"
        return self._tenfold(work, self.workloads.many_topics, 1000, 1)

    def budgets(self) -> Rows:
        """A process for each topic: half of them of 10 articles, and half of 25."""
        count = self._scaled(5)
        topics = [*self.workloads.test_topics[:count], *self.workloads.news[:count]]
        workloads = [self.workloads.written(topic.id, [topic]) for topic in topics]
        for words in 250, 500, 2000:
            own = [measure(summarize(one.corpus, "--words", words)) for one in workloads]
            peer = [measure(sumy("LexRank", one.texts, words), self.limit) for one in workloads]
            slowest = max(run.seconds for run in own)
            gap = max(run.records[0]["gap"] for run in own)
            yield (
                f"{words:,} words, median of {len(topics)} topics",
                median(own),
                f"LexRank: {median(peer)}",
                f"slowest {slowest:.2f} s; widest gap {gap:.2%}",
            )

    def _tenfold(self, work: str, build: Callable[[int], Workload], size: int, runs: int) -> Rows:
        sizes = self._scaled(size), 10 * self._scaled(size)
        small, large = map(build, sizes)
        first, second = in_turns([summarize(small.corpus), summarize(large.corpus)], runs)
        peer = measure(sumy("LexRank", small.texts), self.limit)
        yield work.format(sizes[0]), first, f"LexRank: {peer}", _ratio(first, peer)
        beside = "not run"
        if peer.finished:
            beside = f"LexRank: {measure(sumy('LexRank', large.texts), self.limit)}"
        growth = (
            f"{second.seconds / first.seconds:.1f} times the time and"
            f" {second.megabytes / first.megabytes:.2f} times the memory of {sizes[0]:,}"
        )
        yield work.format(sizes[1]), second, beside, growth

    def _scaled(self, size: int) -> int:
        return max(round(size * self.scale), 1)


def _ratio(own: Run, peer: Run) -> str:
    return f"{'' if peer.finished else 'more than '}{peer.seconds / own.seconds:.1f} times as fast"


def _help_imports() -> list[str]:
    command = [sys.executable, "-X", "importtime", "-m", "rouge_tui", "--help"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return sorted(_HEAVY.intersection(log.split()))
