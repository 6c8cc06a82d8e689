"""The terminal app. It draws what `rouge_tui.pipeline.explain` works out."""

from rouge_tui.tui.app import RougeApp, run_app

__all__ = ["RougeApp", "run_app"]
