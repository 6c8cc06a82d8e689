"""A topic that has been found and not yet read."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from rouge_tui.corpus.topic import Topic
from rouge_tui.errors import InputError


@dataclass(frozen=True)
class TopicSource:
    """Cheap to list and to pickle. Whatever is wrong with the topic shows only in `load`."""

    id: str
    read: Callable[[], Topic]
    warnings: tuple[str, ...] = ()

    @classmethod
    def failing(cls, id: str, error: InputError) -> Self:
        return cls(id, partial(_fail, str(error)))

    def warned(self, *warnings: str) -> Self:
        return replace(self, warnings=self.warnings + warnings)

    def load(self) -> Topic:
        topic = self.read()
        return replace(topic, id=self.id, warnings=self.warnings + topic.warnings)


def _fail(message: str) -> Topic:
    raise InputError(message)
