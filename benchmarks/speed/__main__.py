"""Time `rouge-tui summarize` beside sumy, as whole processes, and print a Markdown table.

    python -m benchmarks.speed CORPORA [--rows cold budgets]
    python -m benchmarks.speed CORPORA --methods

Needs the `bench` extra, Linux or macOS, and 1 GB in the temporary folder.
"""

import argparse
import compileall
import os
import platform
import subprocess
import sys
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import rouge_tui
from benchmarks.speed.every_method import method_rows
from benchmarks.speed.rows import Speed
from benchmarks.speed.workloads import Workloads

ROWS = ("corpus", "cold", "articles", "topics", "budgets")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("corpora", type=Path, help="the folder that holds duc2004 and the others")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS, help="only these")
    parser.add_argument("--methods", action="store_true", help="time every method instead")
    parser.add_argument("--runs", type=int, default=3, help="short work is a median of this many")
    parser.add_argument("--limit", type=float, default=120, help="stop sumy or a method after S")
    parser.add_argument("--scale", type=float, default=1, help="shrink the inputs, as with 0.05")
    given = parser.parse_args()
    # An installed package has its bytecode, as sumy does.
    compileall.compile_dir(Path(rouge_tui.__file__).parent, quiet=1)
    machine = f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    with TemporaryDirectory() as folder:
        workloads = Workloads(given.corpora, Path(folder))
        if given.methods:
            print(f"rouge-tui {rouge_tui.__version__}; {machine}\n")
            print_table(method_rows(workloads, given.limit, given.scale))
            return
        require_sumy()
        print(f"rouge-tui {rouge_tui.__version__}, sumy {version('sumy')}; {machine}\n")
        speed = Speed(workloads, given.runs, given.limit, given.scale)
        rows = chain.from_iterable(getattr(speed, name)() for name in given.rows)
        print_table(chain([["Work", "rouge-tui", "sumy", "Result"]], rows))


def require_sumy() -> None:
    trial = "from sumy.nlp.tokenizers import Tokenizer; Tokenizer('english').to_words('A word.')"
    if subprocess.run([sys.executable, "-c", trial], capture_output=True).returncode:
        raise SystemExit(
            "sumy cannot run. It needs the bench extra, and NLTK's sentence model:\n"
            "  pip install -e '.[bench]'\n"
            "  python -m nltk.downloader punkt_tab    # or set NLTK_DATA to where you have it"
        )


def print_table(rows: Iterable[Sequence[object]]) -> None:
    """Each row as soon as it is measured. The first is the headings."""
    for number, cells in enumerate(rows):
        print("|", " | ".join(map(str, cells)), "|", flush=True)
        if not number:
            print("|---" * len(cells) + "|")


if __name__ == "__main__":
    main()
