"""The `rouge-tui` command, and how its failures end."""

import os
import sys

import click

from rouge_tui.cli.messages import complain
from rouge_tui.cli.score import score
from rouge_tui.errors import RougeTuiError, UsageError


@click.group()
def main() -> None:
    """Summarize documents, and see why each sentence was chosen."""


main.add_command(score)


def run() -> None:
    # The matrices are small: threads cost more than they save, and change the last digits.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        main(prog_name="rouge-tui")
    except RougeTuiError as error:
        complain(f"error: {error}")
        sys.exit(2 if isinstance(error, UsageError) else 1)
