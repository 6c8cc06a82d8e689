"""The command line. Commands import what they need lazily, so `--help` is quick."""

from rouge_tui.cli.main import run

__all__ = ["run"]
