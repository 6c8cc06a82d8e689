"""The 2016 paper's checks of its own framework, all on DUC 2003."""

from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np

from benchmarks.papers.report import Exhibit, Plot, beside
from benchmarks.papers.years import Year, recalls_of
from rouge_tui.arrays import Floats
from rouge_tui.methods import Task
from rouge_tui.methods.reduction import Reduction
from rouge_tui.pipeline.summarizer import Analysed, Summarizer
from rouge_tui.rouge import kendall_tau, ndcg, pearson
from rouge_tui.scoring.oracle import Truth
from rouge_tui.scoring.peyrard.equations import approximate_rouge

SETS = 1000
PAIR_TERMS = {
    "Heuristic, share of documents": ("freq=documents", "0.97"),
    "Heuristic, share of the highest count": ("freq=highest", "0.97"),
    "Learned": ("pair=learned", None),
    "True": ("pair=true", None),
    "None": (None, None),
}
MEASURES: dict[str, Callable[[Floats, Floats], float | None]] = {
    "r": pearson,
    "tau": kendall_tau,
    "nDCG@15": partial(ndcg, k=15),
}
TABLE_2 = {
    "tfidf": ("0.923", "0.788", "0.916", "0.607", "0.512", "0.580"),
    "lexrank": ("0.210", "0.120", "0.534", "0.286", "0.178", "0.379"),
    "svr-r1": ("0.940", "0.813", "0.951", "0.653", "0.545", "0.693"),
    "svr-r2": ("0.729", "0.496", "0.891", "0.743", "0.576", "0.752"),
}
FIGURE_TOPIC = "d30003"
CORRELATIONS = (0.0, 0.2, 0.4, 0.6, 0.7, 0.8, 0.9, 0.95, 1.0)
LEARNERS = 30


def random_sets(year: Year) -> Exhibit:
    """Equation 11, from true sentence scores, against the ROUGE of sets of 2 to 5 sentences."""
    random = np.random.default_rng(0)
    sets = [
        (topic, random.choice(len(topic.sources.sentences), random.integers(2, 6), replace=False))
        for topic in (year.topics[index] for index in random.integers(len(year.topics), size=SETS))
    ]

    def correlation(keys: str | None, n: int) -> str:
        summarizer = year.summarizer(f"oracle-r{n},{keys or 'pair=true'}")
        estimates = []
        for topic, rows in sets:
            task = Task(topic.sources, summarizer.loaded_model, topic.references)
            overlaps = _reduction(summarizer).overlaps(task, rows) * (keys is not None)
            estimates.append(approximate_rouge(_truth(topic, n).sentence_recall[rows], overlaps))
        recalls = [_truth(topic, n).recall(rows.tolist()) for topic, rows in sets]
        return f"{pearson(estimates, recalls):.2f}"

    rows = [
        [name, *(beside(correlation(keys, n), published) for n in (1, 2))]
        for name, (keys, published) in PAIR_TERMS.items()
    ]
    return Exhibit("2016, random sets", ["Pair term", "ROUGE-1", "ROUGE-2"], rows)


def sentence_correlations(year: Year) -> Exhibit:
    """Each measure within a topic, averaged over the topics."""
    columns, rows = list(product((1, 2), MEASURES)), []
    for method, published in TABLE_2.items():
        summarizer, values = year.summarizer(method), []
        for topic in year.topics:
            scores = summarizer.score(topic).scores
            values.append(
                [MEASURES[name](scores, _truth(topic, n).sentence_recall) for n, name in columns]
            )
        means = (f"{mean:.3f}" for mean in np.nanmean(np.array(values, float), axis=0))
        rows.append([f"`{method}`", *map(beside, means, published, strict=True)])
    return Exhibit("2016, Table 2", ["Scores", *(f"R{n} {name}" for n, name in columns)], rows)


def noisy_scores(year: Year) -> Exhibit:
    """ILP-R on made-up learners, whose scores have a chosen correlation with the true ones."""
    topic = next(t for t in year.topics if t.topic.id.lower().startswith(FIGURE_TOPIC))
    true, task = _truth(topic, 1).sentence_recall, Task(topic.sources)

    def reached(summarizer: Summarizer, correlation: float, seed: int) -> float:
        scores = with_correlation(true, correlation, np.random.default_rng(seed))
        plan = _reduction(summarizer).plan_from(task, scores, is_rouge=True)
        return recalls_of(summarizer.select(topic, plan).text, topic)["1"]

    means = {}
    for damping in (0.9, 0.1):
        summarizer = Summarizer(f"oracle-r1,damping={damping}")
        means[f"damping {damping}"] = [
            float(np.mean([reached(summarizer, correlation, seed) for seed in range(LEARNERS)]))
            for correlation in CORRELATIONS
        ]
    best = recalls_of(Summarizer("upper-bound,n=1").summarize(topic).text, topic)["1"]
    lines = {label: (CORRELATIONS, own) for label, own in means.items()}
    plot = Plot("correlation with the true scores", "ROUGE-1", lines, {"upper bound": best})
    rows = [[label, *(f"{mean:.1f}" for mean in own)] for label, own in means.items()]
    return Exhibit("2016, Figure 1", ["Pearson's r =", *map(str, CORRELATIONS)], rows, plot)


def with_correlation(true: Floats, correlation: float, random: np.random.Generator) -> Floats:
    """Scores with the same mean and spread, and exactly this correlation."""
    signal, noise = true - true.mean(), random.normal(size=len(true))
    noise -= noise.mean() + signal * (noise @ signal) / (signal @ signal)
    noise *= signal.std() / noise.std()
    return np.asarray(true.mean() + correlation * signal + np.sqrt(1 - correlation**2) * noise)


def _truth(topic: Analysed, n: int) -> Truth:
    assert topic.references
    return topic.references.truth(n)


def _reduction(summarizer: Summarizer) -> Reduction:
    assert isinstance(summarizer.scorer, Reduction)
    return summarizer.scorer
