import io
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from rouge_tui.cli import run


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]

    def refused(self, status, *phrases):
        """Whether it ended with no results, and one line that holds the phrases."""
        one_line = self.err.startswith("error: ") and self.err.count("\n") == 1
        said = all(phrase in self.err for phrase in phrases)
        return (self.status, self.out) == (status, "") and one_line and said


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Run the command in this process, in an empty folder. More arguments are taken whole."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def cli(words, *more, stdin=""):
        monkeypatch.setattr(sys, "argv", ["rouge-tui", *words.split(), *map(str, more)])
        monkeypatch.setattr(
            sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin.encode())))
        )
        with pytest.raises(SystemExit) as stop:
            run()
        return Result(stop.value.code, *capsys.readouterr())

    return cli


@pytest.fixture
def spawn(tmp_path, monkeypatch):
    """Start the command as a process of its own, after any Python given as `before`."""
    monkeypatch.chdir(tmp_path)
    started = []

    def spawn(words, before="", env=(), **settings):
        program = f"{before}\nfrom rouge_tui.cli import run; run()"
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [sys.executable, "-c", program, *words.split()]
        started.append(subprocess.Popen(command, env=os.environ | dict(env), **streams | settings))
        return started[-1]

    yield spawn
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def write(tmp_path):
    """Write a text, or a list of records as JSON Lines."""

    def write(name, content):
        path = Path(tmp_path, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        lines = content if isinstance(content, str) else (json.dumps(r) + "\n" for r in content)
        path.write_text("".join(lines), "utf-8")
        return path

    return write


@pytest.fixture
def corpus(write):
    """corpus.jsonl: the topics t0 to t3, each with two documents and two references."""
    topics = [
        {
            "id": f"t{number}",
            "documents": [
                f"The {thing} closed on Monday after a storm. Crews worked all night to mend it.",
                f"Officials said the {thing} closed after a storm. Repairs take {number} days.",
            ],
            "references": [f"The {thing} closed after a storm.", "Crews worked to mend it."],
        }
        for number, thing in enumerate(["bridge", "harbour", "school", "mine"])
    ]
    write("corpus.jsonl", topics)
    return topics
