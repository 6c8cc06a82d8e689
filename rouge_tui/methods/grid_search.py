"""Setting alpha, the damping and K on training topics."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np

from rouge_tui.arrays import Floats
from rouge_tui.control import Control, Progress
from rouge_tui.methods.base import Task
from rouge_tui.methods.choosing import choose
from rouge_tui.methods.reduction import Reduction
from rouge_tui.scoring.model import Model
from rouge_tui.scoring.oracle import Example

GRID: dict[str, tuple[float, ...]] = {
    "alpha": (0.3, 0.1, 0.5),
    "damping": (0.9, 0.3, 0.1),
    "k": (50, 25),
}
"""The paper's value comes first, and wins a tie."""
_MOST_TOPICS = 60
_GAP = 1e-6
"""Not 0, so that a heavily damped trial ends at the node limit, not after minutes of proof."""


def grid_search(
    method: Reduction,
    model: Model,
    scores_of: Callable[[Task], Floats],
    examples: Sequence[Example],
    control: Control,
    *,
    is_rouge: bool,
) -> Model:
    """The model with the settings whose summaries reach the highest ROUGE-n. Given keys stay."""
    fixed = {key: (given,) for key in GRID if (given := getattr(method, key)) is not None}
    points: list[dict[str, Any]] = [
        dict(zip(GRID, values, strict=True)) for values in product(*(GRID | fixed).values())
    ]
    examples = examples[:: -(-len(examples) // _MOST_TOPICS)] if len(points) > 1 else ()
    recalls = np.zeros(len(points))
    for done, example in enumerate(examples):
        control.report(Progress("grid search", done, len(examples)))
        sources, truth = example.sources, example.references.truth(method.n)
        task = Task(sources, model, example.references, control)
        scores = scores_of(task)
        for index, point in enumerate(points):
            plan = replace(method, **point).plan_from(task, scores, is_rouge=is_rouge)
            chosen = choose(plan, sources.sentences, sources.topic.words, control, gap=_GAP)
            recalls[index] += truth.recall(chosen)
    return replace(model, settings={**model.settings, **points[recalls.argmax()]})
