"""Peyrard and Eckle-Kohler (2016), on DUC 2002 and 2003."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path

from benchmarks.papers import validity
from benchmarks.papers.report import Exhibit, beside
from benchmarks.papers.years import Year

COLUMNS = ("1", "2")
UNPUBLISHED = (None,) * 4
AS_PUBLISHED = "alpha=0.3,damping=0.9,k=50"

# In each row: ROUGE-1 and ROUGE-2 on DUC 2002, then on DUC 2003. {n} is the column's.
TABLE_1 = {
    "Greedy": ("oracle-r{n}:greedy", (59.7, 41.4, 39.1, 14.8)),
    "SBL-R": ("oracle-r{n}:submodular", (63.0, 48.4, 42.4, 16.0)),
    "ILP-R": ("oracle-r{n}", (64.4, 49.5, 44.7, 17.8)),
    "ILP-R, less damped": ("oracle-r{n},damping=0.1", UNPUBLISHED),
    "ILP-R, true pair term": ("oracle-r{n},pair=true,damping=1", UNPUBLISHED),
    "Upper bound": ("upper-bound,n={n}", (64.8, 49.7, 45.2, 18.1)),
}
BASELINES = {
    "TFIDF": ("tfidf:greedy", (40.3, 12.0, 32.2, 6.6)),
    "LexRank": ("lexrank:greedy", (44.6, 15.8, 35.4, 7.7)),
    "ICSI": ("icsi", (44.5, 15.5, 37.5, 9.4)),
    "SFOUR": ("sfour", (44.2, 18.1, 36.5, 8.7)),
}
TABLE_3 = BASELINES | {
    "Greedy-R1": ("svr-r1:greedy", (48.0, 11.5, 35.3, 8.4)),
    "Greedy-R2": ("svr-r2:greedy", (49.9, 13.2, 36.9, 9.3)),
    "TFIDF+ILP": ("tfidf", (41.5, 13.5, 33.5, 7.5)),
    "R1+ILP": ("svr-r1", (50.9, 18.7, 37.8, 10.1)),
    "R2+ILP": ("svr-r2", ("51.6*", "19.2*", 37.9, 10.2)),
    "LexRank+ILP": ("lexrank", UNPUBLISHED),
}
VARIANTS = (
    "svr-r2",
    f"svr-r2,{AS_PUBLISHED}",
    "svr-r2:submodular",
    "svr-r2,freq=highest",
    "svr-r2,pair=learned,damping=1",
    "svr-r2,pair=true,damping=1",
)
SWEEPS = {
    "alpha": (0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 0.9),
    "damping": (0, 0.1, 0.3, 0.6, 0.9),
    "k": (10, 25, 50, 70, 100),
}


def exhibits(root: Path) -> Iterator[Exhibit]:
    years = [
        Year(root, "duc2002", "DUC 2002", training="duc2003"),
        Year(root, "duc2003", "DUC 2003", training="duc2002"),
    ]
    yield systems("2016, Table 1", TABLE_1, years)
    yield validity.random_sets(years[1])
    yield validity.noisy_scores(years[1])
    yield validity.sentence_correlations(years[1])
    yield systems("2016, Table 3", TABLE_3, years, marked=True)
    yield grid_choices(years)
    yield variants(years)
    for key in SWEEPS:
        yield sweep(key, years)


def systems(
    title: str,
    table: Mapping[str, tuple[str, Sequence[object]]],
    years: Sequence[Year],
    *,
    marked: bool = False,
) -> Exhibit:
    def cell(year: Year, method: str, n: str) -> str:
        if not marked:
            return year.mean(method, n)
        baselines = (baseline for baseline, _ in BASELINES.values())
        best = max(baselines, key=lambda baseline: year.recalls(baseline, n).mean())
        return year.mean(method, n) + year.mark(method, best, n)

    rows = []
    for name, (method, published) in table.items():
        cells = (cell(year, method.format(n=n), n) for year, n in product(years, COLUMNS))
        rows.append(
            [name, f"`{method.format(n='N')}`", *map(beside, cells, published, strict=True)]
        )
    return Exhibit(title, ["System", "Method", *_headings(years)], rows)


def grid_choices(years: Sequence[Year]) -> Exhibit:
    def chosen(year: Year, method: str) -> str:
        model = year.summarizer(method).loaded_model
        assert model
        return ", ".join(f"{key} {value}" for key, value in model.settings.items())

    methods = ("tfidf", "svr-r1", "svr-r2")
    rows = [[f"`{method}`", *(chosen(year, method) for year in years)] for method in methods]
    return Exhibit("2016, grid search", ["Method", *(f"For {year.label}" for year in years)], rows)


def variants(years: Sequence[Year]) -> Exhibit:
    rows = [
        [f"`{method}`", *(year.mean(method, n) for year, n in product(years, COLUMNS))]
        for method in VARIANTS
    ]
    return Exhibit("2016, variants of R2+ILP", ["Method", *_headings(years)], rows)


def sweep(key: str, years: Sequence[Year]) -> Exhibit:
    """ROUGE-2 of R2+ILP as one setting moves, and the grid search's others stay."""
    values = SWEEPS[key]
    rows = [
        [year.label, *(year.mean(f"svr-r2,{key}={value}", "2") for value in values)]
        for year in years
    ]
    return Exhibit(f"2016, sensitivity to {key}", [f"{key} =", *map(str, values)], rows)


def _headings(years: Sequence[Year]) -> list[str]:
    return [f"{year.label} R{n}" for year, n in product(years, COLUMNS)]
