from collections.abc import Sequence
from dataclasses import dataclass

from rouge_tui.arrays import Floats
from rouge_tui.control import Control
from rouge_tui.methods.base import Plan, Task
from rouge_tui.methods.grid_search import grid_search
from rouge_tui.methods.reduction import Reduction
from rouge_tui.scoring.model import Model
from rouge_tui.scoring.oracle import Example
from rouge_tui.scoring.peyrard.tfidf import Idf, tfidf


@dataclass(frozen=True)
class TfIdf(Reduction):
    """The sum of TF*IDF over a sentence's words (Luhn); `tfidf:greedy` is the baseline."""

    name = "tfidf"

    @property
    def model_name(self) -> str:
        return self.name

    def plan(self, task: Task) -> Plan:
        return self.plan_from(task, _scores(task), is_rouge=False)

    def train(self, examples: Sequence[Example], seed: int, control: Control) -> Model:
        idf = Idf.fit([example.sources.sentences for example in examples])
        pairs = super().train(examples, seed, control)
        model = Model(self.name, {**pairs.arrays, **idf.to_arrays("idf")})
        return grid_search(self, model, _scores, examples, control, is_rouge=False)


def _scores(task: Task) -> Floats:
    return tfidf(task.sources, Idf.from_model(task.model, "idf"))
