"""Extractive multi-document summaries that maximise predicted ROUGE.

The names of `rouge_tui.api` are here too. They load on first use, so the command starts quickly.
"""

lazy from rouge_tui.api import (
    Document,
    Evaluation,
    Failure,
    InputError,
    Model,
    RougeTuiError,
    Summary,
    Topic,
    UsageError,
    demo_corpus,
    evaluate,
    list_methods,
    read_topics,
    score,
    summarize,
    summarize_all,
    train,
)
lazy from rouge_tui.version import __version__ as __version__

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
