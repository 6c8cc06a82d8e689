"""Extractive multi-document summaries that maximise predicted ROUGE.

The names of `rouge_tui.api` are here too. They load on first use, so the command starts quickly.
"""

# ruff: noqa: F403, F405

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Document",
    "Evaluation",
    "Failure",
    "InputError",
    "Model",
    "RougeTuiError",
    "Summary",
    "Topic",
    "UsageError",
    "demo_corpus",
    "evaluate",
    "list_methods",
    "read_topics",
    "score",
    "summarize",
    "summarize_all",
    "train",
]

__version__: str

if TYPE_CHECKING:
    from rouge_tui.api import *
else:

    def __getattr__(name: str) -> object:
        if name == "__version__":
            return import_module("importlib.metadata").version("rouge-tui")
        if name in __all__:
            return getattr(import_module("rouge_tui.api"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
