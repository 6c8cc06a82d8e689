"""Commands as whole processes, and what they cost."""

import json
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

type Command = Sequence[object]

_HERE = Path(__file__).parent
_WORDS_IN_A_SENTENCE = 28
"""About the mean length of the sentences that sumy's LexRank picks from news."""


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu: float
    megabytes: float
    finished: bool
    output: str

    @property
    def records(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output.splitlines()]

    @property
    def time(self) -> str:
        return f"{self.seconds:.2f} s" if self.finished else f"more than {self.seconds:.0f} s"

    def __str__(self) -> str:
        return f"{self.time} ({self.cpu:.2f} s CPU), {self.megabytes:.0f} MB"


def ours(*arguments: object) -> Command:
    return [sys.executable, "-m", "rouge_tui", *arguments]


def summarize(*arguments: object) -> Command:
    return ours("summarize", "--format", "jsonl", *arguments)


def sumy(algorithm: str, texts: Path, words: int = 100) -> Command:
    sentences = round(words / _WORDS_IN_A_SENTENCE)
    return [sys.executable, "-P", _HERE / "peer.py", algorithm, sentences, texts]


def measure(command: Command, limit: float = 86_400) -> Run:
    words = map(str, [sys.executable, "-IS", _HERE / "stopwatch.py", limit, *command])
    done = subprocess.run(list(words), capture_output=True, encoding="utf-8", errors="replace")
    messages, _, figures = done.stderr.rstrip().rpartition("\n")
    seconds, cpu, peak, status = map(float, figures.split())
    if status and seconds < limit:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{messages[-2000:]}")
    return Run(seconds, cpu, peak / 1e6, not status, done.stdout)


def median(runs: Sequence[Run]) -> Run:
    return sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]


def in_turns(commands: Sequence[Command], rounds: int) -> list[Run]:
    """Each command's median run. Taking turns spreads any other load on the machine evenly."""
    runs = [[measure(command) for command in commands] for _ in range(rounds)]
    return [median(own) for own in zip(*runs, strict=True)]
