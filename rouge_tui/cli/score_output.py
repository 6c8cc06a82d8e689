"""The output formats of `score`."""

import json
from collections import defaultdict

lazy from rich import box
lazy from rich.console import Console
lazy from rich.table import Table
lazy from rich.text import Text

from rouge_tui.cli.score_jobs import Results
from rouge_tui.files import printable
from rouge_tui.rouge import Scores, mean_scores
from rouge_tui.rouge.report import script_report


def print_jsonl(results: Results) -> None:
    for labels, scores in results:
        measures = {name: {"r": r, "p": p, "f": f} for name, (r, p, f) in scores.items()}
        print(json.dumps({**labels, **measures}))


def print_script_report(results: Results) -> None:
    systems: dict[str, dict[str, Scores]] = defaultdict(dict)
    for number, (labels, scores) in enumerate(results, 1):
        # The ids of --pairs may repeat, so those pairs are numbered.
        eval_id = labels["id"] if "system" in labels else number
        systems[str(labels.get("system", 1))][str(eval_id)] = scores
    for system in sorted(systems):
        print(printable("\n".join(script_report(system, systems[system]))))


def print_table(results: Results, signature: str) -> None:
    """Each system's means, in percent."""
    systems: dict[str, list[Scores]] = defaultdict(list)
    for labels, scores in results:
        systems[str(labels.get("system", ""))].append(scores)
    named = "" not in systems

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in ["System", "Metric"] if named else ["Metric"]:
        table.add_column(heading, overflow="fold")
    for heading in "Recall", "Precision", "F", "Summaries":
        table.add_column(heading, justify="right", overflow="fold")
    for system, summaries in systems.items():
        name = [Text(printable(system))] if named else []
        for metric, mean in mean_scores(summaries).items():
            percents = (f"{100 * value:.2f}" for value in mean)
            table.add_row(*name, metric.upper(), *percents, f"{len(summaries):,}")
    console = Console()
    console.print(table)
    console.print(Text(f"\n{signature}", "dim"), soft_wrap=True)
