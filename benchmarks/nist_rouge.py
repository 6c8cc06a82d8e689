"""Check `rouge-tui score` against the ROUGE output that NIST published for DUC 2007.

python benchmarks/nist_rouge.py CORPORA
"""

import argparse
import subprocess
import sys
from pathlib import Path

SHOWN_MISMATCHES = 10


def figures(report: str, kind: str) -> dict[str, str]:
    """The numbers of one kind of row, under the words before them. ROUGE-W is left out."""
    rows = (row for row in report.splitlines() if kind in row and "ROUGE-W" not in row)
    return dict(row.split(":", 1) for row in rows)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds duc2007-nist")
    folder = parser.parse_args().corpora / "duc2007-nist/updateEval/ROUGE"
    if not folder.is_dir():
        parser.error(f"no folder {folder}")

    command = [sys.executable, "-m", "rouge_tui", "score", "--config", folder / "rougejk.in"]
    command += ["--peer-root", folder / "peers", "--model-root", folder / "models"]
    command += ["--metrics", "1,2,3,4,l,su4", "--format", "script"]
    report = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    published = (folder / "rougejk.m.out").read_text()

    failed = False
    for name, kind in ("score", " Eval "), ("average", " Average_"):
        ours, theirs = figures(report, kind), figures(published, kind)
        wrong = sorted(row for row in ours | theirs if ours.get(row) != theirs.get(row))
        for row in wrong[:SHOWN_MISMATCHES]:
            print(f"{row}:{ours.get(row)}, but NIST has {theirs.get(row)}")
        print(f"{len(theirs.keys() - wrong):,} of {len(theirs):,} {name} rows match")
        failed |= bool(wrong) or not theirs
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
