"""The command line. Each command imports what it needs when it runs, so `--help` is quick."""

from rouge_tui.cli.main import run

__all__ = ["run"]
