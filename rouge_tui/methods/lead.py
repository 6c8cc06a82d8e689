from dataclasses import dataclass

from rouge_tui.methods.base import Method, Plan, Task


@dataclass(frozen=True)
class Lead(Method):
    """Each document's first sentence, then each one's second, while they fit."""

    name = "lead"
    selectors = ("greedy",)

    def plan(self, task: Task) -> Plan:
        return Plan(scores=1 / (1 + task.sources.sentences.position))
