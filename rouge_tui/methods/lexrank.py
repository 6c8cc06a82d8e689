from dataclasses import dataclass

from rouge_tui.methods.base import Plan, Task
from rouge_tui.methods.options import option
from rouge_tui.methods.reduction import Reduction
from rouge_tui.scoring.peyrard.lexrank import lexrank


@dataclass(frozen=True)
class LexRank(Reduction):
    """Centrality among similar sentences (Erkan and Radev); `lexrank:greedy` is the baseline."""

    name = "lexrank"

    threshold: float = option(0.1, "the cosine above which two sentences are linked", high=1)

    def plan(self, task: Task) -> Plan:
        ranks = lexrank(task.sources, self.threshold, task.control)
        return self.plan_from(task, ranks, is_rouge=False)
