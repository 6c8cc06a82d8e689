"""The installed version. Looking it up is slow, so import this lazily."""

from importlib.metadata import version

__version__ = version("rouge-tui")
