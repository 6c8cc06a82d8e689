"""A dataclass of arrays that keeps itself in a model file, a field an array."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Self

from numpy.typing import NDArray

from rouge_tui.errors import InputError
from rouge_tui.scoring.model import Model


@dataclass(frozen=True, eq=False)
class Stored:
    def to_arrays(self, part: str) -> dict[str, NDArray[Any]]:
        return {f"{part} {field.name}": getattr(self, field.name) for field in fields(self)}

    @classmethod
    def from_model(cls, model: Model, part: str) -> Self:
        return cls(*(array_of(model, f"{part} {field.name}") for field in fields(cls)))


def array_of(model: Model, name: str) -> NDArray[Any]:
    if name not in model.arrays:
        raise InputError(f"the {model.method} model lacks {name!r}; train it again")
    return model.arrays[name]


def named(features: Mapping[str, Any], names: NDArray[Any]) -> list[Any]:
    """The features that a model trained on, in its order, whatever has been added since."""
    if unknown := sorted(set(names.tolist()) - features.keys()):
        raise InputError(f"the model uses the feature {unknown[0]!r}; it needs a newer rouge-tui")
    return [features[name] for name in names.tolist()]
