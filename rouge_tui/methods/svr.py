from collections.abc import Sequence
from dataclasses import dataclass, field

from rouge_tui.arrays import Floats
from rouge_tui.control import Control, Progress
from rouge_tui.methods.base import Plan, Task
from rouge_tui.methods.grid_search import grid_search
from rouge_tui.methods.reduction import Reduction, pair_arrays
from rouge_tui.scoring.model import Model
from rouge_tui.scoring.oracle import Example
from rouge_tui.scoring.peyrard.features import sentence_features
from rouge_tui.scoring.peyrard.tfidf import Idf
from rouge_tui.scoring.svr import Svr

_GAMMA = 0.03


@dataclass(frozen=True)
class SvrR2(Reduction):
    """Predicted ROUGE-2 of each sentence, less a term for each pair (Peyrard and Eckle-Kohler)."""

    name = "svr-r2"

    n: int = field(default=2, init=False)

    @property
    def model_name(self) -> str:
        return self.name

    def plan(self, task: Task) -> Plan:
        return self.plan_from(task, _scores(task), is_rouge=True)

    def train(self, examples: Sequence[Example], seed: int, control: Control) -> Model:
        pairs = pair_arrays(examples, [self.n], control)
        control.report(Progress("regression"))
        idf = Idf.fit([example.sources.sentences for example in examples])
        features = [sentence_features(example.sources, idf) for example in examples]
        recalls = [example.references.truth(self.n).sentence_recall for example in examples]
        svr = Svr.fit(features, recalls, _GAMMA, seed)
        model = Model(self.name, pairs | idf.to_arrays("idf") | svr.to_arrays("svr"))
        return grid_search(self, model, _scores, examples, control, is_rouge=True)


@dataclass(frozen=True)
class SvrR1(SvrR2):
    """Predicted ROUGE-1 of each sentence, less a term for each pair."""

    name = "svr-r1"

    n: int = field(default=1, init=False)


def _scores(task: Task) -> Floats:
    features = sentence_features(task.sources, Idf.from_model(task.model, "idf"))
    return Svr.from_model(task.model, "svr").predict(features).clip(min=0)
