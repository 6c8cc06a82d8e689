"""What the commands say on standard error."""

import sys


def complain(message: str) -> None:
    """One line, in which a file's name or text cannot act on the terminal."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in message)
    print(shown, file=sys.stderr, flush=True)


def warn(message: str) -> None:
    complain(f"warning: {message}")
