"""The `rouge-tui` command, which picks one of the others or the app."""

import atexit
import gc
import os
from typing import Any
lazy from difflib import get_close_matches

import click
lazy from click.shell_completion import CompletionItem

from rouge_tui.cli.evaluate import evaluate
from rouge_tui.cli.launcher import launcher
from rouge_tui.cli.methods import methods
from rouge_tui.cli.process import clean_endings, prepare_streams
from rouge_tui.cli.score import score
from rouge_tui.cli.summarize import summarize
from rouge_tui.cli.train import train
from rouge_tui.errors import UsageError

_EXAMPLES = """\b
Examples:
  rouge-tui                          the app, on the demo corpus
  rouge-tui articles/                the app, on your documents
  rouge-tui summarize articles/      print a summary of 100 words
  rouge-tui evaluate --demo -m expected -m lead
"""


class Commands(click.Group):
    """Whatever does not begin with a command's name goes to the app's launcher."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        commands = list(filter(None, self.commands))
        if args and args[0] in [*commands, "--version"]:
            return super().parse_args(ctx, args)
        if ctx.resilient_parsing:
            return super().parse_args(ctx, args and ["", *args])
        if not set(args).isdisjoint(ctx.help_option_names):
            return super().parse_args(ctx, ["--help"])
        _catch_misplaced_command(args, commands)
        return super().parse_args(ctx, ["", *args])

    def invoke(self, ctx: click.Context) -> Any:
        # In here, since click has its own, less telling, answers to Ctrl-C and a closed pipe.
        with clean_endings():
            super().invoke(ctx)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_usage(ctx.command_path, "[OPTIONS] [PATH...]")
        formatter.write_usage(ctx.command_path, "COMMAND [OPTIONS] ...", prefix="   or: ")

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.format_commands(ctx, formatter)
        parameters = [*launcher.params, *self.get_params(ctx)]
        records = (one.get_help_record(ctx) for one in parameters if isinstance(one, click.Option))
        with formatter.section("Options"):
            formatter.write_dl(list(filter(None, records)))

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        found = super().shell_complete(ctx, incomplete) + launcher.shell_complete(ctx, incomplete)
        distinct = {item.value: item for item in found}
        return list(distinct.values()) or [CompletionItem(incomplete, type="file")]


@click.group(
    cls=Commands,
    commands=[launcher, summarize, evaluate, score, train, methods],
    epilog=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="rouge-tui", message="%(prog)s %(version)s")
def main() -> None:
    """Summarize documents, and see why each sentence was chosen.

    Without a command, opens the app on each PATH, or on the demo corpus.
    """


def run() -> None:
    # The matrices are small: threads cost more than they save, and change the last digits.
    for setting in "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS":
        os.environ.setdefault(setting, "1")
    # Imports make many objects and little garbage, and the system frees them faster at exit.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    prepare_streams()
    with clean_endings():
        main(prog_name="rouge-tui")


def _catch_misplaced_command(args: list[str], commands: list[str]) -> None:
    for before, word in zip(["", *args], args, strict=False):
        if not word.isalpha() or os.path.lexists(word) or before.startswith("-"):
            continue
        if word in commands:
            raise UsageError(f"the command comes first: rouge-tui {word} ...")
        close = get_close_matches(word.lower(), commands, n=1)
        hint = f"did you mean {close[0]}?" if close else f"the commands are {', '.join(commands)}"
        raise UsageError(f"no command, file or folder {word!r}; {hint}")
