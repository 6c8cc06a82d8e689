from dataclasses import dataclass

from rouge_tui.methods.base import Method, Plan, Task
from rouge_tui.methods.options import option
from rouge_tui.selection import Coverage


@dataclass(frozen=True)
class UpperBound(Method):
    """The highest ROUGE that whole sentences can reach, not counting matches across them."""

    name = "upper-bound"

    n: int = option(2, "maximise ROUGE-n", low=1, high=4)

    @property
    def reads_references(self) -> bool:
        return True

    def plan(self, task: Task) -> Plan:
        truth = task.references.truth(self.n)
        counts, caps, weights = truth.as_coverage
        return Plan(
            truth.sentence_recall,
            Coverage(counts, weights, caps),
            predicted={self.n: truth.sentence_recall},
            weights={self.n: truth.shares},
        )
