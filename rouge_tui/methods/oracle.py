from dataclasses import dataclass

from rouge_tui.methods.base import Plan, Task
from rouge_tui.methods.options import option
from rouge_tui.methods.reduction import Reduction
from rouge_tui.scoring.peyrard.learned_pairs import HIGHEST_N


@dataclass(frozen=True)
class OracleR2(Reduction):
    """Each sentence's true ROUGE-2, less a term for each pair: the 2016 framework at its best."""

    name = "oracle-r2"

    @property
    def reads_references(self) -> bool:
        return True

    def plan(self, task: Task) -> Plan:
        return self.plan_from(task, task.references.truth(self.n).sentence_recall, is_rouge=True)


@dataclass(frozen=True)
class OracleR1(OracleR2):
    """Each sentence's true ROUGE-1, less a term for each pair."""

    name = "oracle-r1"

    n: int = option(1, "approximate ROUGE-n", low=1, high=HIGHEST_N)
