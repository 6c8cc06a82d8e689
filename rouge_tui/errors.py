"""The failures that a user can cause and mend. Each reads as one line."""

from os import PathLike


class RougeTuiError(Exception):
    """Base of every error that is reported without a traceback."""


class InputError(RougeTuiError):
    """A file or text cannot be used."""

    @classmethod
    def at(cls, source: str | PathLike[str], cause: object, line: int | None = None) -> InputError:
        return cls(f"{source}: {cause}" if line is None else f"{source}:{line}: {cause}")


class UsageError(RougeTuiError):
    """An option or argument is wrong, whatever the input."""
