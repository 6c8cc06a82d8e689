"""`rouge-tui score`: ROUGE for summaries that you already have."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from rouge_tui.errors import UsageError
lazy from rouge_tui.cli import score_jobs, score_output
lazy from rouge_tui.rouge import Rouge

_FILE = click.Path(path_type=Path, allow_dash=True, readable=False)
_FOLDER = click.Path(path_type=Path, exists=True, file_okay=False)
_EXAMPLES = """\b
Examples:
  rouge-tui score summary.txt refs/a.txt refs/b.txt
  rouge-tui score summary.txt refs/* --metrics 2,su4 --word-limit 100 --ascii
  rouge-tui score --pairs pairs.jsonl --format jsonl
  rouge-tui score --config rouge.xml --peer-root peers --model-root models
"""


@click.command(epilog=_EXAMPLES, short_help="Score summaries against references with ROUGE.")
@click.argument("files", nargs=-1, type=_FILE, metavar="[SUMMARY REF...]")
@click.option(
    "--pairs", type=_FILE, help='JSON Lines of {"summary": ..., "references": [...]}, or -.'
)
@click.option("--config", type=_FILE, help="The XML file of ROUGE-1.5.5. Implies --ascii.")
@click.option("--peer-root", type=_FOLDER, help="Where the summaries of --config are.")
@click.option("--model-root", type=_FOLDER, help="Where the references of --config are.")
@click.option(
    "--metrics", default="1,2,l", show_default=True, metavar="LIST", help="Any of 1,2,3,4,l,su4."
)
@click.option("--stem/--no-stem", default=True, show_default=True, help="Compare stems.")
@click.option("--remove-stopwords", is_flag=True, help="Ignore common English words.")
@click.option("--ascii", is_flag=True, help="Keep only a-z and 0-9, as ROUGE-1.5.5 does.")
@click.option("--word-limit", type=int, metavar="N", help="Cut every text after N words.")
@click.option("--byte-limit", type=int, metavar="N", help="Cut every text after N bytes.")
@click.option(
    "--multi-ref",
    type=click.Choice(["average", "best"]),
    default="average",
    show_default=True,
    help="Pool the references, or take the one with the highest recall.",
)
@click.option("--jackknife", is_flag=True, help="Average over leaving out each reference.")
@click.option("--alpha", default=0.5, show_default=True, help="The weight of precision in F.")
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["table", "jsonl", "script"]),
    default="table",
    show_default=True,
    help="Means in percent, a pair a line from 0 to 1, or the report of ROUGE-1.5.5.",
)
def score(
    files: tuple[Path, ...],
    pairs: Path | None,
    config: Path | None,
    peer_root: Path | None,
    model_root: Path | None,
    output_format: str,
    **settings: Any,
) -> None:
    """Score summaries against references, with the numbers of ROUGE-1.5.5.

    Give a summary and its references as files (- is standard input), many pairs with --pairs,
    or the official script's own configuration with --config.
    """
    if [bool(files), bool(pairs), bool(config)].count(True) != 1:
        raise UsageError("give SUMMARY REF..., or --pairs FILE, or --config FILE: exactly one")
    if (peer_root or model_root) and not config:
        raise UsageError("--peer-root and --model-root go with --config")

    _keep_freed_memory()
    rouge = Rouge(**settings)
    if config:
        rouge = replace(rouge, ascii=True)
        jobs = score_jobs.from_config(config, peer_root, model_root)
    else:
        jobs = score_jobs.from_pairs(pairs) if pairs else score_jobs.from_files(files)
    results = score_jobs.scored(rouge, jobs)
    if output_format == "jsonl":
        score_output.print_jsonl(results)
    elif output_format == "script":
        score_output.print_script_report(results)
    else:
        score_output.print_table(results, rouge.signature)


def _keep_freed_memory() -> None:
    """Once glibc has freed a large block, it stops handing smaller ones back to the system.

    Otherwise every batch faults its arrays in afresh, which takes up to a fifth of a run.
    """
    bytes(30_000_000)
