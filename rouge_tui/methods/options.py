"""A method's keys: declared as dataclass fields, read from `key=value`."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from rouge_tui.errors import UsageError

_SWITCH = {"on": True, "off": False, "true": True, "false": False, "yes": True, "no": False}


@dataclass(frozen=True)
class Option:
    default: Any
    about: str
    kind: type
    choices: Sequence[str]
    low: float
    high: float

    @property
    def shown_default(self) -> str:
        if self.kind is bool:
            return "on" if self.default else "off"
        return "auto" if self.default is None else str(self.default)

    def parse(self, key: str, text: str) -> Any:
        try:
            value = _SWITCH[text.lower()] if self.kind is bool else self.kind(text)
        except KeyError, ValueError:
            value = None
        if value is None or not self._allows(value):
            raise UsageError(f"{key} must be {self._wanted()}, not {text!r}")
        return value

    def _allows(self, value: Any) -> bool:
        if self.kind in (int, float):
            return bool(self.low <= value <= self.high and abs(value) < 2**53)
        return not self.choices or value in self.choices

    def _wanted(self) -> str:
        if self.kind is bool:
            return "on or off"
        if self.choices:
            return f"one of {', '.join(self.choices)}"
        upper = f" to {self.high:g}" if math.isfinite(self.high) else ""
        return f"a {'whole ' if self.kind is int else ''}number from {self.low:g}{upper}"


def option(
    default: Any,
    about: str,
    kind: type | None = None,
    *,
    choices: Sequence[str] = (),
    low: float = 0,
    high: float = math.inf,
) -> Any:
    """A field that users can set. `kind` is needed only where the default is None."""
    declared = Option(default, about, kind or type(default), choices, low, high)
    return field(default=default, metadata={"option": declared})


def options_of(method: Any) -> dict[str, Option]:
    return {f.name: f.metadata["option"] for f in fields(method) if "option" in f.metadata}
