"""Results on their way to standard output, a pipe or a device."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rouge_tui.files import STDIN
from rouge_tui.pipeline.output import writing


@contextmanager
def stream_to(path: Path | None) -> Iterator[Callable[[str], None]]:
    """Each piece is flushed, so that whoever reads has it even if the command is then stopped."""
    if path in (None, STDIN, Path("/dev/stdout")):
        # Standard output is looked up each time, since a progress bar may stand in for it.
        yield lambda text: print(text, end="", file=sys.stdout, flush=True)
        return
    assert path
    with writing(path), path.open("a", encoding="utf-8", newline="") as stream:
        yield lambda text: print(text, end="", file=stream, flush=True)
