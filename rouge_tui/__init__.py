"""Extractive multi-document summaries that maximise predicted ROUGE."""


def __getattr__(name: str) -> str:
    if name != "__version__":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib.metadata import version

    return version("rouge-tui")
