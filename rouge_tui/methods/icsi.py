from dataclasses import dataclass, replace

from rouge_tui.arrays import Floats
from rouge_tui.control import Control
from rouge_tui.methods.base import Method, Plan, Task
from rouge_tui.methods.choosing import choose
from rouge_tui.methods.options import option
from rouge_tui.scoring.li.concepts import LEAST_DOCUMENTS, LEAST_WORDS, Concepts
from rouge_tui.scoring.li.features import Update
from rouge_tui.selection import Coverage
from rouge_tui.text.analysis import Sentences
from rouge_tui.text.sources import Sources

_OLD_SUMMARY_WORDS = 100


@dataclass(frozen=True)
class Icsi(Method):
    """Coverage of bigrams, weighted by the documents that hold them (Gillick and Favre)."""

    name = "icsi"

    documents: int = option(LEAST_DOCUMENTS, "the fewest documents that must hold a bigram", low=1)
    shortest: int = option(LEAST_WORDS, "the fewest words in a sentence")

    def plan(self, task: Task) -> Plan:
        concepts = Concepts.of(task.sources, self.documents, self.shortest)
        return concept_plan(task.sources.sentences, concepts, concepts.frequency)


def concept_plan(sentences: Sentences, concepts: Concepts, weights: Floats) -> Plan:
    """Equation 1 of Li, Liu and Zhao: each bigram earns its weight once."""
    objective = Coverage(sentences.ngrams(2).counts, weights)
    return Plan(objective.gains(()), objective, weights={2: weights}, set_aside=concepts.set_aside)


def update_of(sources: Sources, control: Control) -> Update:
    """A topic with the summary of its old set that features 8 and 17 need, made by `icsi`."""
    topic, texts = sources.topic, []
    if topic.background:
        old = Sources(replace(topic, documents=topic.background), ascii=sources.tokenizer.ascii)
        if old.sentences.written:
            chosen = choose(Icsi().plan(Task(old)), old.sentences, _OLD_SUMMARY_WORDS, control)
            texts = [old.sentences.texts[index] for index in chosen]
    return Update(sources, Concepts.of(sources), Sentences([texts], sources.tokenizer))
