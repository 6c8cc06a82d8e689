from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rouge_tui.corpus import Document, Topic
from rouge_tui.rouge import Rouge
from rouge_tui.scoring.oracle import References
from rouge_tui.selection import Coverage
from rouge_tui.text.sources import Sources

lines = st.lists(st.sampled_from(["tide", "tides", "turn", "low"]), min_size=2, max_size=9)
texts = st.lists(lines.map(" ".join), min_size=1, max_size=4)


def truth_of(sentences, references, n, words=100):
    sources = Sources(Topic("t", (Document("d", "\n".join(sentences)),), words=words))
    return References(sources, references).truth(n)


@settings(derandomize=True, deadline=None)
@given(texts, texts, st.sampled_from([1, 2]))
def test_true_scores_are_the_scorers(sentences, references, n):
    truth, rouge = truth_of(sentences, references, n), Rouge([str(n)])

    def recall(text):
        return pytest.approx(rouge.score(text, references)[f"rouge-{n}"].r, abs=1e-5)

    assert truth.sentence_recall.tolist() == [recall(sentence) for sentence in sentences]
    # A word that no reference holds keeps n-grams from matching across sentences.
    whole, chosen = recall(" gap ".join(sentences)), range(len(sentences))
    counts, caps, weights = truth.as_coverage
    assert truth.recall(chosen) == whole
    assert Coverage(counts, weights, caps).value(chosen) == whole
    assert 1 - truth.missed(chosen).total() / truth.total == whole


def test_references_are_cut_at_the_budget():
    truth = truth_of(["low tide", "neap ebb"], ["low tide then neap ebb"], 2, words=3)
    assert truth.sentence_recall.tolist() == [0.5, 0]
    assert truth.missed([0]) == Counter({("tide", "then"): 1})
