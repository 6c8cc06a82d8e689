"""The `summarize` command that gives the same summary as a run."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from rouge_tui.corpus import demo_corpus
from rouge_tui.methods import DEFAULT_METHOD
from rouge_tui.pipeline.explain.run import Run
from rouge_tui.pipeline.inputs import score_files

_DEMO = "--demo"


def headless_command(run: Run, input_arguments: Sequence[str]) -> list[str]:
    """The command in pieces, quoted for a POSIX shell, between which a line may be broken.

    `input_arguments` are the paths and options that the topics were read with.
    """
    request, summarizer = run.request, run.request.summarizer
    given = list(_paired(input_arguments))
    outdated = {"--words": request.words is not None, "--model": summarizer.model is None}
    options = [(name, value) for name, value in given if name and not outdated.get(name)]
    settings = {
        "--topic": run.topic.id,
        "--method": None if summarizer.method == DEFAULT_METHOD else summarizer.method,
        "--words": request.words,
        "--solver": summarizer.solver,
        "--time-limit": summarizer.time_limit,
    }
    options += [(name, str(value)) for name, value in settings.items() if value is not None]
    for name, indices in ("--pin", request.pinned), ("--ban", request.banned):
        options += [(name, run.analysed.label(index)) for index in sorted(indices)]
    paths = [shlex.quote(value) for name, value in given if not name]
    return ["rouge-tui summarize", *paths, *map(shlex.join, options)]


def input_paths(run: Run, input_arguments: Sequence[str]) -> list[Path]:
    """The files and folders that a run was made from, which a save must keep away from."""
    return score_files([run.request.summarizer.scorer]) + [
        demo_corpus() if value == _DEMO else Path(value)
        for name, value in _paired(input_arguments)
        if name not in ("--query", "--words")
    ]


def _paired(arguments: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each option with its value, and with an empty name whatever names topics."""
    words = iter(arguments)
    for word in words:
        yield (word, next(words)) if word.startswith("--") and word != _DEMO else ("", word)
