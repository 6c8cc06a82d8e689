"""Every method through the command line and the API, on a small and a large input."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.speed.timing import measure, summarize
from benchmarks.speed.workloads import Workloads
from rouge_tui import read_topics
from rouge_tui.methods import METHODS
from rouge_tui.pipeline.summarizer import Analysed

_LARGE = 300
_TIME_A_CALL = """
import sys, time, rouge_tui
[topic] = rouge_tui.read_topics(sys.argv[1])
small = {"documents": "Rain fell. Dr. Vale left.", "references": "Rain fell."}
list(rouge_tui.summarize_all([small], method=sys.argv[2]))
start = time.perf_counter()
rouge_tui.summarize(topic, method=sys.argv[2])
print(f"{time.perf_counter() - start:.3f} s")
"""


def method_rows(workloads: Workloads, limit: float, scale: float) -> Iterator[Sequence[object]]:
    """The headings, then a row a method. The API's time is of one call, after the imports."""
    topic, articles = workloads.news[-1], max(round(_LARGE * scale), 1)
    inputs = {
        f"an update of {len(topic.documents)} articles": workloads.written("small", [topic]).corpus,
        f"{articles} articles": workloads.one_topic_of(articles).corpus,
    }
    yield ["Method", *(f"{way}, {size}" for size in inputs for way in ("Command", "API"))]
    for name in METHODS:
        cells: list[object] = [f"`{name}`"]
        for corpus in inputs.values():
            method = f"scores,file={_score_file(corpus)}" if name == "scores" else name
            command = measure(summarize(corpus, "--method", method), limit)
            call = measure([sys.executable, "-c", _TIME_A_CALL, corpus, method], limit)
            cells += [command, call.output.strip() or call.time]
        yield cells


def _score_file(corpus: Path) -> Path:
    """A score for every sentence: its length."""
    [topic] = read_topics(corpus)
    texts = dict.fromkeys(Analysed.of(topic).sources.sentences.texts)
    path = corpus.with_suffix(".scores.jsonl")
    path.write_text("".join(json.dumps({"text": t, "score": len(t)}) + "\n" for t in texts))
    return path
