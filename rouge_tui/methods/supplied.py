from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from rouge_tui.methods.base import Plan, Task
from rouge_tui.methods.options import option
from rouge_tui.methods.reduction import Reduction
from rouge_tui.scoring.peyrard.supplied import supplied_scores


@dataclass(frozen=True)
class Supplied(Reduction):
    """Your own sentence scores, less a term for each pair: `scores,file=PATH`."""

    name = "scores"

    file: str = option("", "CSV, TSV or JSON Lines with score, and text or document and position")
    scale: bool = option(True, "map the scores onto ROUGE's scale; off if they are recalls")

    def plan(self, task: Task) -> Plan:
        scores = supplied_scores(Path(self.file).expanduser(), task.sources)
        unscored = np.flatnonzero(np.isnan(scores))
        scores[unscored] = np.nanmin(scores, initial=0)
        plan = self.plan_from(task, scores, is_rouge=not self.scale)
        left_out = dict.fromkeys(unscored.tolist(), "no score in the file")
        return replace(plan, set_aside={**plan.set_aside, **left_out})
