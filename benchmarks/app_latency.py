"""Time the app from outside, as a terminal sees it.

    python -m benchmarks.app_latency [--size 200x50]

The real command runs in a pseudo-terminal. Each time runs from writing a key, or from starting
the process, until the bytes that answer it have been read. The topics are made of recombined
sentences of the demo corpus. Needs a Unix.
"""

import argparse
import fcntl
import json
import os
import pty
import random
import re
import select
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from rouge_tui.corpus import demo_corpus, find_topics
from rouge_tui.text.sentences import split_sentences

DOWN, PAGE_DOWN, RIGHT, ESCAPE = "\x1b[B", "\x1b[6~", "\x1b[C", "\x1b"
CURSOR, SOLVED = "▌", "optimal|unproven"
KEYS = [
    ("2", "Oracle"),
    *[(DOWN, CURSOR)] * 6,
    *[(PAGE_DOWN, CURSOR)] * 2,
    (RIGHT, "▾|▴"),
    ("r", "ROUGE-1 ─"),
    ("r", "ROUGE-2 ─"),
    ("3", "articles"),
    *[(DOWN, CURSOR)] * 4,
    *[(PAGE_DOWN, CURSOR)] * 2,
    ("4", "Pearson"),
    *[("-", "×")] * 2,
    ("7", "Documents"),
    ("1", "references"),
]
"""Each key, and a pattern that only the frame which answers it has."""
DIALOGS = [("w", "Gain"), ("?", "Views"), ("t", "topics"), ("l", "Length in"), ("m", "Method:")]
_ESCAPE_CODES = re.compile(r"\x1b\[[0-9;?<>=$ ]*[a-zA-Z]")


class Terminal:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._since = time.perf_counter()
        self._seen = b""

    def press(self, keys: str) -> None:
        self._seen, self._since = b"", time.perf_counter()
        os.write(self._descriptor, keys.encode())

    def until(self, pattern: str) -> float:
        """The seconds from the last key until the frame with this pattern has ended."""
        while not re.search(pattern, _ESCAPE_CODES.sub("", self._seen.decode(errors="ignore"))):
            if not self._read(60):
                raise TimeoutError(f"the app never showed {pattern!r}")
        # A frame comes in pieces, and the pattern may be in the first.
        while self._read(0.005):
            pass
        return self._heard - self._since

    def rest(self, seconds: float) -> int:
        """Let time pass, and count the bytes that come meanwhile."""
        end, count = time.perf_counter() + seconds, 0
        while (left := end - time.perf_counter()) > 0:
            count += self._read(left)
        return count

    def answer(self, keys: str, pattern: str) -> float:
        self.rest(0.15)
        self.press(keys)
        return self.until(pattern)

    def _read(self, seconds: float) -> int:
        before = len(self._seen)
        while select.select([self._descriptor], [], [], seconds)[0]:
            self._seen += os.read(self._descriptor, 1 << 16)
            self._heard, seconds = time.perf_counter(), 0
        return len(self._seen) - before


@contextmanager
def app(size: tuple[int, int], *arguments: str | Path) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
    environment = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
    terminal = Terminal(ours)
    command = [sys.executable, "-m", "rouge_tui", *map(str, arguments)]
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    ) as process:
        try:
            yield terminal
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


def write_corpus(path: Path, topics: int, sentences: int) -> Path:
    """Each sentence is the start of one of the demo's and the end of another."""
    demo = [source.load() for source in find_topics([demo_corpus()])]
    texts = (document.text for topic in demo for document in topic.documents)
    pool = [sentence.split() for text in texts for sentence in split_sentences(text)]
    references = [reference for topic in demo for reference in topic.references]
    draw = random.Random(0)

    def sentence() -> str:
        first, second = draw.sample(pool, 2)
        return " ".join(first[: len(first) // 2 + 2] + second[len(second) // 2 - 2 :])

    with path.open("w") as file:
        for _ in range(topics):
            documents = ["\n".join(sentence() for _ in range(25)) for _ in range(sentences // 25)]
            record = {"documents": documents, "references": draw.sample(references, 4)}
            print(json.dumps(record), file=file)
    return path


def report(name: str, seconds: list[float], target: float | None) -> None:
    ordered = sorted(1000 * value for value in seconds)
    figures = median(ordered), ordered[int(0.95 * len(ordered))], ordered[-1]
    goal = f"{1000 * target:.0f}" if target else ""
    print(f"{name:<44}{len(ordered):>5}{''.join(f'{f:>8.0f}' for f in figures)}{goal:>8}")


def keys(terminal: Terminal) -> list[float]:
    return [terminal.answer(key, pattern) for key, pattern in KEYS * 2]


def dialog(terminal: Terminal, key: str, pattern: str) -> float:
    seconds = terminal.answer(key, pattern)
    terminal.answer(ESCAPE, "Summary")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="80x24", help="columns x rows")
    columns, rows = map(int, parser.parse_args().size.split("x"))
    size = columns, rows
    print(f"{f'milliseconds at {columns}x{rows}':<44}{'runs':>5}  median     95%   worst  target")

    screens, summaries = [], []
    for _ in range(5):
        with app(size) as terminal:
            screens.append(terminal.until("Quit"))
            summaries.append(terminal.until(SOLVED))
    report("first screen", screens, 1)
    report("first summary on screen", summaries, None)

    with TemporaryDirectory() as folder:
        usual = write_corpus(Path(folder, "usual.jsonl"), 11, 300)
        huge = write_corpus(Path(folder, "huge.jsonl"), 1, 10_000)
        with app(size, usual) as terminal:
            terminal.until(SOLVED)
            report("open 300 sentences", [terminal.answer("]", SOLVED) for _ in range(10)], 0.3)
            report("keys, 300 sentences", keys(terminal), 0.05)
            report("open a dialog", [dialog(terminal, *one) for one in DIALOGS * 2], 0.05)
            terminal.rest(0.5)
            idle = terminal.rest(2)
        with app(size, huge) as terminal:
            report("start and summarize 10,000 sentences", [terminal.until(SOLVED)], None)
            report("keys, 10,000 sentences", keys(terminal), 0.05)
        during, stops = during_solve(size, huge)
        report("keys, 10,000 sentences, in a 500-word solve", during, 0.05)
        report("Escape in that solve", stops, 0.3)
    print(f"bytes sent in 2 idle seconds: {idle}")


def during_solve(size: tuple[int, int], path: Path) -> tuple[list[float], list[float]]:
    """Most keys come early, while the solve works in the app's own process, and some later."""
    during, stops = [], []
    with app(size, path, "--words", "500", "--method", "expected:greedy,gap=0") as terminal:
        terminal.until("heuristic")
        for at, (key, pattern) in enumerate(KEYS):
            terminal.answer("i", "stops")
            terminal.rest(0.1 * (at % 5) if at % 6 else 2)
            terminal.press(key)
            during.append(terminal.until(pattern))
            terminal.rest(0.05)
            terminal.press(ESCAPE)
            stops.append(terminal.until(f"{SOLVED}|heuristic"))
    return during, stops


if __name__ == "__main__":
    main()
