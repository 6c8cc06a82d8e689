"""Two runs of one topic set against each other, and the run that answers "why not this one?"."""

from dataclasses import dataclass, replace

from rouge_tui.control import UNWATCHED, Control
from rouge_tui.pipeline.explain.run import Run


@dataclass(frozen=True)
class Difference:
    before: Run
    after: Run

    @property
    def leaving(self) -> list[int]:
        return [index for index in self.before.chosen if index not in self.after.chosen]

    @property
    def entering(self) -> list[int]:
        return [index for index in self.after.chosen if index not in self.before.chosen]

    @property
    def rouge(self) -> dict[int, float]:
        """For n, the change in recall."""
        before, after = self.before.rouge, self.after.rouge
        return {n: after[n] - before[n] for n in before if n in after}


def what_if(run: Run, index: int, control: Control = UNWATCHED) -> Difference:
    """Solve again with a sentence forced in or, if the summary has it, kept out."""
    request = run.request
    pinned, banned = request.pinned - {index}, request.banned - {index}
    if index in run.chosen:
        banned |= {index}
    else:
        pinned |= {index}
    return Difference(run, run.solved(replace(request, pinned=pinned, banned=banned), control))
