"""Li, Liu and Zhao (2015), on the updates of TAC 2009 and 2010."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.papers.report import Exhibit, Plot, beside
from benchmarks.papers.years import Year, recalls_of
from rouge_tui.pipeline.summarizer import Analysed, Summarizer

BASELINE = "icsi"
PUBLISHED = {
    BASELINE: {"2": ("8.84", "7.04"), "su4": ("12.54", "10.57")},
    "supervised-ilp,novelty=off": {"2": ("9.06", "7.39"), "su4": ("12.94", "11.01")},
    "supervised-ilp": {"2": ("9.28", "7.76"), "su4": ("13.21", "11.61")},
    "rerank,novelty=off": {"2": ("9.47", "7.97"), "su4": ("13.65", "11.98")},
    "rerank": {"2": ("9.61", "8.11"), "su4": ("13.77", "12.20")},
    "mmr,novelty=off": {"2": ("9.10", "7.41"), "su4": ("12.99", "11.25")},
    "mmr": {"2": ("9.32", "7.70"), "su4": ("13.31", "11.50")},
}
TAC_BEST = {"2": ("10.41", "8.00"), "su4": ("13.95", "11.97")}
FIRST_STEP_WORDS = range(150, 401, 50)


def exhibits(root: Path) -> Iterator[Exhibit]:
    years = [
        Year(root, "tac2009-b", "TAC 2009", training="tac2010-b"),
        Year(root, "tac2010-b", "TAC 2010", training="tac2009-b"),
    ]
    yield systems("2015, Table 2", "2", years)
    yield systems("2015, Table 3", "su4", years)
    yield first_step_lengths(years)
    yield second_steps(years)


def systems(title: str, metric: str, years: Sequence[Year]) -> Exhibit:
    def cell(year: Year, method: str, published: str) -> str:
        return beside(year.mean(method, metric, 2) + year.mark(method, BASELINE, metric), published)

    rows = [
        [f"`{method}`", *map(cell, years, [method] * len(years), published[metric], strict=True)]
        for method, published in PUBLISHED.items()
    ]
    rows.append(["TAC's best system", *(f"({figure})" for figure in TAC_BEST[metric])])
    return Exhibit(title, [f"ROUGE-{metric.upper()}", *(year.label for year in years)], rows)


def first_step_lengths(years: Sequence[Year]) -> Exhibit:
    lengths = FIRST_STEP_WORDS
    means = {
        year.label: [float(year.recalls(f"rerank,n={n}", "2").mean()) for n in lengths]
        for year in years
    }
    plot = Plot(
        "words in the first summary",
        "ROUGE-2",
        {label: (lengths, own) for label, own in means.items()},
        {f"{year.label}, icsi": float(year.recalls(BASELINE, "2").mean()) for year in years},
    )
    rows = [[label, *(f"{mean:.2f}" for mean in own)] for label, own in means.items()]
    return Exhibit("2015, Figure 1", ["`rerank`, n =", *map(str, lengths)], rows, plot)


def second_steps(years: Sequence[Year]) -> Exhibit:
    """Where `rerank` loses: its own candidates, under other second steps."""
    by_year = []
    for year in years:
        summarizer = year.summarizer("rerank")
        by_year.append([_second_steps(summarizer, topic) for topic in year.topics])
    rows = [
        [step, *(f"{np.mean([topic[step] for topic in topics]):.2f}" for topics in by_year)]
        for step in by_year[0][0]
    ]
    return Exhibit("2015, second steps", ["ROUGE-2", *(year.label for year in years)], rows)


def _second_steps(summarizer: Summarizer, topic: Analysed) -> dict[str, float]:
    assert topic.references
    plan, texts = summarizer.score(topic), topic.sources.sentences.texts
    perfect = replace(plan, scores=topic.references.truth(2).sentence_recall)
    ranked = [index for index in np.argsort(-plan.scores) if index not in plan.set_aside]
    summaries = {
        "Whole sentences that fit (`rerank`)": summarizer.select(topic, plan).text,
        "All candidates by rank, cut at 100 words": "\n".join(texts[index] for index in ranked),
        "Whole sentences, ranked by true ROUGE-2": summarizer.select(topic, perfect).text,
    }
    return {step: recalls_of(text, topic)["2"] for step, text in summaries.items()}
