"""Reproduce the tables and figures of both papers, and print them beside the published ones."""

import os
from pathlib import Path

import click
from threadpoolctl import threadpool_limits

from benchmarks.papers import li, peyrard
from benchmarks.papers.report import publish
from rouge_tui.errors import RougeTuiError

PAPERS = {"2016": peyrard.exhibits, "2015": li.exhibits}
PAGE = Path(__file__).parents[2] / "docs/papers.md"


@click.command(help=__doc__)
@click.argument("corpora", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--paper", type=click.Choice(list(PAPERS)), help="Only this one.")
@click.option("--write/--no-write", default=True, help="Update docs/papers.md and its plots.")
def main(corpora: Path, paper: str | None, write: bool) -> None:
    try:
        with threadpool_limits(1):
            for year in [paper] if paper else PAPERS:
                for exhibit in PAPERS[year](corpora):
                    click.echo(f"{exhibit.title}\n\n{exhibit.markdown()}\n")
                    if write:
                        publish(exhibit, PAGE)
    except RougeTuiError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"{sum(os.times()[:4]):.0f} seconds of CPU time")


if __name__ == "__main__":
    main()
