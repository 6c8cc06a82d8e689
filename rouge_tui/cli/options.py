"""The options that commands share, and what is made of them."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any

import click

from rouge_tui.errors import UsageError
lazy from rouge_tui.corpus import demo_corpus
lazy from rouge_tui.pipeline.catalogue import list_methods
lazy from rouge_tui.pipeline.inputs import Inputs

type Command = Callable[..., Any]
type Decorator = Callable[[Command], Command]

# Whether a path can be read is the readers' business: that is bad input, not bad usage.
PATH = click.Path(path_type=Path, allow_dash=True, readable=False)


def together(*decorators: Decorator) -> Decorator:
    return lambda command: reduce(lambda inner, outer: outer(inner), decorators[::-1], command)


def _complete_method(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    head, comma, _ = typed.rpartition(",")
    candidates = []
    for info in list_methods():
        if not comma:
            selectors = info.selectors if ":" in typed else ()
            candidates += [info.name, *(f"{info.name}:{selector}" for selector in selectors)]
        elif info.name == typed.replace(":", ",").partition(",")[0]:
            candidates += [f"{head},{key}=" for key in info.keys]
    return [candidate for candidate in candidates if candidate.startswith(typed)]


def method(help: str, **settings: Any) -> Decorator:
    return click.option(
        "-m", "--method", metavar="M", help=help, shell_complete=_complete_method, **settings
    )


def output(help: str, **settings: Any) -> Decorator:
    return click.option("-o", "--output", type=PATH, metavar="FILE", help=help, **settings)


def formats(*names: str, help: str) -> Decorator:
    choice = click.Choice(names)
    return click.option("--format", "output_format", type=choice, default=names[0], help=help)


one_method = method(
    "NAME[:SELECTOR][,key=value...]; see `rouge-tui methods`.  [default: expected]",
    default="expected",
)
model = click.option("--model", type=PATH, metavar="FILE", help="A model made by `train`.")
seed = click.option(
    "--seed", type=click.IntRange(0, 2**32 - 1), default=0, metavar="N", help="The random seed."
)
topics = together(
    click.argument("paths", nargs=-1, type=PATH, metavar="PATH..."),
    click.option(
        "-w", "--words", type=int, metavar="N", help="The budget.  [default: the topic's, or 100]"
    ),
    click.option("-q", "--query", metavar="TEXT", help="What the summary should answer."),
    click.option(
        "--background", type=PATH, multiple=True, help="What the reader has already read."
    ),
    click.option("--refs", type=PATH, help="A folder of references, such as NIST's models."),
    click.option(
        "--topics", "statements", type=PATH, metavar="FILE", help="NIST's topic statements."
    ),
)
batch_topics = together(
    topics,
    click.option("--topic", "only", metavar="ID", multiple=True, help="Only this topic."),
    click.option("--demo", is_flag=True, help="Read the demo corpus."),
)
solving = together(
    click.option("--solver", metavar="NAME", help="Solve with this one of PuLP's solvers."),
    click.option(
        "--time-limit", type=float, metavar="S", help="Stop a topic's selection after S seconds."
    ),
)
workers = together(
    click.option(
        "-j", "--jobs", default=1, metavar="N", help="Use N processes; -1 for every core."
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster."),
)


def inputs_from(paths: tuple[Path, ...], demo: bool, **given: Any) -> Inputs:
    if not (paths or demo):
        raise UsageError("give a PATH, - for standard input, or --demo")
    return Inputs((*paths, demo_corpus()) if demo else paths, **given)
