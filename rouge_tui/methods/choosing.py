"""A summary made within a method: a first step, or a trial during training."""

from rouge_tui.control import Control
from rouge_tui.methods.base import Plan
from rouge_tui.selection import Problem, Selector, select
from rouge_tui.text.analysis import Sentences


def choose(
    plan: Plan,
    sentences: Sentences,
    words: int,
    control: Control,
    selector: Selector = "ilp",
    gap: float | None = None,
) -> tuple[int, ...]:
    """The plan's optimum as it stands: what is set aside stays out, however short the summary."""
    assert plan.objective is not None
    problem = Problem(plan.objective, sentences.lengths, words, banned=frozenset(plan.set_aside))
    # The caller reports its own stages, and a stopped search must not pass for a finished one.
    chosen = select(problem, selector, gap=gap, control=Control(cancelled=control.cancelled)).chosen
    control.check()
    return chosen
