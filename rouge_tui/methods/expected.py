from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from rouge_tui.arrays import Floats
from rouge_tui.control import Control
from rouge_tui.methods.base import Method, Plan, Task
from rouge_tui.methods.options import option
from rouge_tui.scoring.chances import ORDERS, ChanceModel, reference_size
from rouge_tui.scoring.features import TopicFeatures
from rouge_tui.scoring.model import Model
from rouge_tui.scoring.oracle import Example
from rouge_tui.scoring.repeats import Repeats
from rouge_tui.scoring.strain import strain
from rouge_tui.selection import Coverage
from rouge_tui.text.readability import Readability
from rouge_tui.text.sources import Sources
lazy from rouge_tui.scoring.training import Recipe, train_chances


@dataclass(frozen=True)
class Expected(Method):
    """The summary with the highest expected ROUGE, among those that are fit to read."""

    name = "expected"

    unigrams: float = option(0.05, "the weight of ROUGE-1 beside ROUGE-2", high=100)
    readable: bool = option(True, "keep out fragments, repeats and sentences that dangle")
    strain: float = option(0.4, "the cost, in matched bigrams, of each lesser flaw", high=100)

    @property
    def model_name(self) -> str:
        return self.name

    def plan(self, task: Task) -> Plan:
        chances = _unpacked(task.model).predict(TopicFeatures(task.sources))
        return self.plan_from(task.sources, chances)

    def plan_from(self, sources: Sources, chances: Mapping[int, Floats]) -> Plan:
        counts = {n: sources.sentences.ngrams(n).counts for n in ORDERS}
        recall = {n: chances[n] / reference_size(sources) for n in ORDERS}
        predicted = {n: counts[n].row_sums(recall[n][counts[n].columns]) for n in ORDERS}
        weights = np.concatenate([self.unigrams * recall[1], recall[2]])
        objective = Coverage(counts[1].beside(counts[2]), weights)
        if not self.readable:
            return Plan(predicted[2], objective, predicted, chances)
        readability = Readability.of(sources)
        strains = strain(sources, chances[1])
        return Plan(
            predicted[2],
            replace(objective, bonus=-self.strain * strains / reference_size(sources)),
            predicted,
            chances,
            set_aside=readability.set_aside,
            unfit=readability.unfit,
            dependent=readability.dependent,
            strain=strains,
            repeats=Repeats(sources).pairs,
        )

    def train(self, examples: Sequence[Example], seed: int, control: Control) -> Model:
        return Model(self.name, train_chances(examples, Recipe(seed=seed), control).to_arrays())


@lru_cache(maxsize=4)
def _unpacked(model: Model) -> ChanceModel:
    return ChanceModel.from_arrays(model.arrays)
