"""The methods, described for people."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rouge_tui.methods import METHODS, options_of
from rouge_tui.methods.options import Option


@dataclass(frozen=True)
class MethodInfo:
    name: str
    about: str
    selectors: Sequence[str]
    """The first is the default."""
    keys: Mapping[str, Option]
    trainable: bool
    needs_references: bool


def list_methods() -> list[MethodInfo]:
    """Every method with its selectors and keys, the default first."""
    return [
        MethodInfo(
            name,
            inspect.cleandoc(kind.__doc__ or "").partition("\n")[0],
            tuple(reversed(kind.selectors)),
            options_of(kind),
            kind().model_name is not None,
            kind().reads_references,
        )
        for name, kind in METHODS.items()
    ]
