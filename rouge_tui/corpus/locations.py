"""Where input lies: the demo corpus, and the places that output must keep away from."""

import os
from collections.abc import Iterable
from pathlib import Path

from rouge_tui.corpus.listing import files_under
from rouge_tui.corpus.rows import summaries_file
from rouge_tui.files import STDIN


def is_input(output: Path, paths: Iterable[Path | None]) -> bool:
    """Whether writing there would replace an input, or add a file to an input folder."""
    target = Path(os.path.realpath(output))
    for path in paths:
        if path is None or path == STDIN or not path.exists():
            continue
        inputs = files_under(path) if path.is_dir() and target.exists() else [summaries_file(path)]
        if target.is_relative_to(path.resolve()) or (
            target.exists() and any(f.exists() and f.samefile(target) for f in [path, *inputs])
        ):
            return True
    return False


def demo_corpus() -> Path:
    """Inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    packaged = package / "demo_corpus"
    return packaged if packaged.is_dir() else package.parent / "demo_corpus"
