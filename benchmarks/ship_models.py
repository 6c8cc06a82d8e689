"""Rebuild the models that ship in the package."""

from pathlib import Path

import click

from benchmarks.corpora import TRAINING, load_for_training
from rouge_tui.pipeline.training import train
from rouge_tui.scoring.model import SHIPPED

GENERIC = ("duc2002", "duc2003", "tac2009-a")
RECIPES: dict[str, tuple[str, ...]] = {
    "expected": TRAINING,
    "svr-r1": GENERIC,
    "svr-r2": GENERIC,
    "tfidf": GENERIC,
    "lexrank,pair=learned": GENERIC,
    "sfour": GENERIC,
    "rerank": ("duc2007-nist", "tac2009-b"),
}
"""For each method, the corpora that its shipped model trains on."""


@click.command(help=__doc__)
@click.argument("corpora", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("methods", nargs=-1, type=click.Choice(list(RECIPES)))
def main(corpora: Path, methods: tuple[str, ...]) -> None:
    for method in methods or RECIPES:
        topics = [topic for name in RECIPES[method] for topic in load_for_training(corpora, name)]
        model = train(topics, method)
        path = SHIPPED / f"{model.method}.model"
        model.save(path)
        click.echo(f"{path.name}: {len(topics)} topics, {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
