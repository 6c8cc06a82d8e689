"""Time `rouge-tui score --pairs` against rouge-score-rs, as whole processes.

    python benchmarks/rouge_speed.py CORPORA

Both read the same JSON Lines, compute stemmed ROUGE-1, ROUGE-2 and summary-level ROUGE-L against
four references, and print a line for each summary. CPU time is not available on Windows.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from rouge_tui.text.sentences import split_sentences

SUMMARIES = 2000
REFERENCES = 4
WORDS = 100
SYSTEMS = 40

PEER = """
import json, sys
from rouge_score_rs import RougeScorer

scorer = RougeScorer(["rouge1", "rouge2", "rougeLsum"], use_stemmer=True)
pairs = [json.loads(line) for line in open(sys.argv[1])]
if sys.argv[2] == "multi":
    results = (scorer.score_multi(pair["references"], pair["summary"]) for pair in pairs)
else:
    scores = scorer.score_batch(
        [reference for pair in pairs for reference in pair["references"]],
        [pair["summary"] for pair in pairs for _ in pair["references"]],
    )
    results = (
        {name: max((s[name] for s in scores[i : i + 4]), key=lambda s: s[2]) for name in scores[i]}
        for i in range(0, len(scores), 4)
    )
for result in results:
    print(json.dumps({name: {"r": r, "p": p, "f": f} for name, (p, r, f) in result.items()}))
"""

Pair = tuple[list[str], list[list[str]]]


def read_topics(corpora: Path) -> list[list[str]]:
    """The sentences of each topic's documents."""
    topics = []
    for name in "tac2009-b.jsonl", "tac2010-b.jsonl":
        for line in (corpora / name).read_bytes().splitlines():
            texts = (d if isinstance(d, str) else d["text"] for d in json.loads(line)["documents"])
            topics.append(split_sentences("\n".join(texts)))
    return topics


def extract(sentences: list[str], draw: random.Random) -> list[str]:
    """Random sentences, the last of them cut at the word budget."""
    chosen, room = [], WORDS
    while room:
        words = draw.choice(sentences).split()[:room]
        chosen.append(" ".join(words))
        room -= len(words)
    return chosen


def shared_references(topics: list[list[str]], draw: random.Random) -> Iterator[Pair]:
    """As in a shared task: one system after another, on the same topics."""
    topics = topics[: SUMMARIES // SYSTEMS]
    references = [[extract(topic, draw) for _ in range(REFERENCES)] for topic in topics]
    for _ in range(SYSTEMS):
        yield from zip([extract(topic, draw) for topic in topics], references, strict=True)


def distinct_texts(topics: list[list[str]], draw: random.Random) -> Iterator[Pair]:
    for topic in draw.choices(topics, k=SUMMARIES):
        yield extract(topic, draw), [extract(topic, draw) for _ in range(REFERENCES)]


def write_inputs(pairs: list[Pair], folder: Path) -> tuple[Path, Path]:
    """The pairs as lists of sentences, and as strings with a sentence a line."""
    lists, strings = folder / "lists.jsonl", folder / "strings.jsonl"
    with lists.open("w") as as_lists, strings.open("w") as as_strings:
        for summary, references in pairs:
            print(json.dumps({"summary": summary, "references": references}), file=as_lists)
            first, *rest = map("\n".join, [summary, *references])
            print(json.dumps({"summary": first, "references": rest}), file=as_strings)
    return lists, strings


def seconds(command: list[str | Path]) -> tuple[float, float]:
    """The wall and CPU time of one run."""
    cpu, wall = sum(os.times()[2:4]), time.perf_counter()
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    assert output.count(b"\n") == SUMMARIES
    return time.perf_counter() - wall, sum(os.times()[2:4]) - cpu


def compare(lists: Path, strings: Path, runs: int) -> None:
    ours = [sys.executable, "-m", "rouge_tui", "score", "--format", "jsonl", "--pairs"]
    commands: dict[str, list[str | Path]] = {
        "rouge-score-rs, score_multi": [sys.executable, "-c", PEER, strings, "multi"],
        "rouge-score-rs, score_batch": [sys.executable, "-c", PEER, strings, "batch"],
        "rouge-tui, sentence lists": [*ours, lists],
        "rouge-tui, strings to split": [*ours, strings],
    }
    # Taking turns spreads any other load on the machine evenly.
    rounds = [[seconds(command) for command in commands.values()] for _ in range(runs)]
    medians = [tuple(map(median, zip(*t, strict=True))) for t in zip(*rounds, strict=True)]
    peer_wall, peer_cpu = (min(times) for times in zip(*medians[:2], strict=True))
    for name, (wall, cpu) in zip(commands, medians, strict=True):
        ratios = f"{wall / peer_wall:.2f}x wall" + (f", {cpu / peer_cpu:.2f}x CPU" if cpu else "")
        print(f"  {name:30}{wall:5.2f} s wall {cpu:5.2f} s CPU   {ratios}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds tac2009-b.jsonl")
    parser.add_argument("--runs", type=int, default=7)
    arguments = parser.parse_args()
    topics = read_topics(arguments.corpora)
    print(f"Medians of {arguments.runs} runs; ratios are to the peer's better figure.")
    for build in shared_references, distinct_texts:
        print(build.__name__.replace("_", " ").capitalize())
        with TemporaryDirectory() as folder:
            pairs = list(build(topics, random.Random(0)))
            compare(*write_inputs(pairs, Path(folder)), arguments.runs)


if __name__ == "__main__":
    main()
