"""The 2016 framework as methods: keys, top K, large topics and the grid search."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from rouge_tui.control import UNWATCHED
from rouge_tui.corpus import Document, Topic
from rouge_tui.errors import InputError, UsageError
from rouge_tui.methods import parse_method
from rouge_tui.methods.grid_search import grid_search
from rouge_tui.methods.oracle import OracleR2
from rouge_tui.pipeline.summarizer import Analysed, Summarizer
from rouge_tui.scoring.model import Model, shipped_model
from rouge_tui.scoring.oracle import Example
from rouge_tui.selection import Pairwise, Problem, select

# Two reports of one fact, and one of another.
REPEAT = Topic(
    "t",
    tuple(
        Document(name, text)
        for name, text in zip(
            "abc", ["Ash elm oak fir.", "Ash elm oak fir.", "Fog mud ice sun."], strict=True
        )
    ),
    references=("Ash elm oak fir and fog mud ice.",),
    words=8,
)


def documents_of(method, topic=REPEAT):
    return {sentence.document for sentence in Summarizer(method).summarize(topic).sentences}


@pytest.mark.parametrize("method", ["oracle-r2", "oracle-r1:submodular", "oracle-r2,pair=true"])
def test_the_pair_term_avoids_a_repeat(method):
    assert "c" in documents_of(method)


@pytest.mark.parametrize("keys", [":greedy", ",damping=0", ",damping=0.3", ",alpha=0.7"])
def test_without_enough_of_it_the_repeat_stays(keys):
    # The repeat earns 3/7 less the damped 3/7; the other fact earns 2/7.
    assert documents_of(f"oracle-r2{keys}") == {"a", "b"}


def test_ilp_r_finds_the_best_set_of_the_top_k(demo):
    topic, summarizer = demo["ferry-strike"], Summarizer("svr-r2,k=12")
    plan, lengths = summarizer.score(topic), topic.sources.sentences.lengths
    top = np.argsort(-plan.scores, kind="stable")[:12].tolist()
    assert set(range(len(lengths))) - plan.set_aside.keys() == set(top)
    sets = (list(own) for size in range(1, 8) for own in combinations(top, size))
    best = max(plan.objective.value(own) for own in sets if lengths[own].sum() <= 100)
    assert summarizer.summarize(topic).objective == pytest.approx(best)


def test_sentences_that_cannot_fit_take_no_place_in_the_top_k(demo):
    topic = Analysed.of(replace(demo["ferry-strike"].topic, words=15))
    plan = Summarizer("svr-r2,k=3").score(topic)
    kept = np.delete(topic.sources.sentences.lengths, list(plan.set_aside))
    assert len(kept) == 3 and kept.max() <= 15


def test_a_key_outranks_the_model_and_the_model_the_paper(demo):
    topic = demo["ship-burial"]
    model = replace(shipped_model("svr-r2"), settings={"damping": 0.45, "k": 7})
    own, paper = (Summarizer(m, model).score(topic) for m in ("svr-r2", "svr-r2,damping=0.9"))
    assert paper.objective.penalties == pytest.approx(2 * own.objective.penalties)
    assert own.objective.penalties.any()
    assert len(own.scores) - len(own.set_aside) == 7


def test_only_the_true_pair_term_needs_references():
    bare = replace(REPEAT, references=())
    assert documents_of("lexrank,pair=learned,n=3", bare)
    with pytest.raises(InputError, match="needs reference summaries"):
        documents_of("lexrank,pair=true", bare)


def test_a_regression_keeps_to_its_own_n():
    with pytest.raises(UsageError, match="svr-r2 has no key 'n'"):
        parse_method("svr-r2,n=1")


def test_a_large_topic_has_pair_terms_only_among_its_best():
    lines = [f"Depot d{i % 97} shipped c{i % 89} crates to port p{i % 83}." for i in range(2500)]
    topic = Analysed.of(Topic("t", (Document("a", "\n".join(lines)),), words=24))
    summarizer = Summarizer("tfidf,k=10")
    plan = summarizer.score(topic)
    assert plan.objective.penalties.shape == (500, 500)
    worst = int(plan.scores.argmin())
    assert worst in summarizer.select(topic, plan, pinned=[worst]).indices


@pytest.mark.parametrize("seed", range(5))
def test_penalties_among_some_are_a_full_matrix_with_zeros(seed):
    random = np.random.default_rng(seed)
    scores, lengths = random.random(12), random.integers(2, 6, 12)
    paired, among = np.sort(random.permutation(12)[:7]), random.random((7, 7))
    full = np.zeros((12, 12))
    full[np.ix_(paired, paired)] = among = among + among.T
    some, everyone = Pairwise(scores, among, paired), Pairwise(scores, full)
    assert some.gains([1, 5, 8]) == pytest.approx(everyone.gains([1, 5, 8]))
    first, second = (select(Problem(own, lengths, 18, frozenset([3]))) for own in (some, everyone))
    assert (first.chosen, first.value) == (second.chosen, pytest.approx(second.value))


def test_the_grid_search_finds_what_works_and_keeps_given_keys():
    topic = Analysed.of(replace(REPEAT, references=("Ash elm oak fir ash elm oak fir.",)))
    examples = [Example(topic.sources, topic.references)]

    def settings(method):
        # Only damping 0.1 lets in the repeat that this reference wants: 0.3 - 0.1 * 3/7 > 0.2.
        scores = np.array([0.3, 0.3, 0.2])
        model = Model("any", {})
        return grid_search(method, model, lambda _: scores, examples, UNWATCHED, is_rouge=True)

    assert settings(OracleR2()).settings == {"alpha": 0.3, "damping": 0.1, "k": 50}
    assert settings(OracleR2(damping=2, k=9)).settings == {"alpha": 0.3, "damping": 2, "k": 9}
