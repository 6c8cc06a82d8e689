"""From each topic's scores to the figures that can be published."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from rouge_tui.errors import InputError
from rouge_tui.pipeline.batch import Failure
from rouge_tui.pipeline.evaluating import Correlation, Evaluating, TopicResult
from rouge_tui.pipeline.inputs import file_digests
from rouge_tui.pipeline.systems import Saved
from rouge_tui.rouge import (
    Rouge,
    Scores,
    bootstrap_interval,
    mean_scores,
    paired_permutation_test,
    paired_t_test,
)
from rouge_tui.rouge.scores import DECIMALS
lazy from rouge_tui.version import __version__


class Figures(NamedTuple):
    """A system's means on one metric. The interval and the tests are of the chosen measure."""

    r: float
    p: float
    f: float
    ci: tuple[float, float]
    t_test: float | None
    """The p-value against the baseline, which itself has None."""
    permutation_test: float | None


@dataclass(frozen=True)
class Evaluation:
    signature: str
    baseline: str
    measure: str
    systems: Mapping[str, Mapping[str, Figures]]
    """By system, then by metric."""
    topics: Mapping[str, Mapping[str, Scores]]
    """By topic, then by system. Every system has every topic."""
    correlations: Mapping[str, Mapping[str, Correlation]]
    """By method, then for "rouge-1" and "rouge-2": the means over the topics."""
    left_out: Mapping[str, str]
    """The topics that no system is scored on, each with the reason."""
    warnings: Sequence[str]
    """Those that bear on the evaluation as a whole."""

    @property
    def metrics(self) -> list[str]:
        return list(self.systems[self.baseline])


def conclude(work: Evaluating, outcomes: Iterable[TopicResult | Failure]) -> Evaluation:
    results, left_out = [], {}
    for outcome in outcomes:
        if reason := outcome.message if isinstance(outcome, Failure) else outcome.skipped:
            left_out[outcome.id] = reason
        elif isinstance(outcome, TopicResult):
            results.append(outcome)
    if not results:
        example = "".join(f"; {id}: {why}" for id, why in list(left_out.items())[:1])
        raise InputError(f"no topic has references and a summary from every system{example}")
    if repeated := [id for id, uses in Counter(one.id for one in results).items() if uses > 1]:
        raise InputError(f"several topics have the same id: {_a_few(repeated)}")
    baseline = work.baseline or next(iter(work.systems))
    return Evaluation(
        _signature(work, results),
        baseline,
        work.measure,
        {name: _figures(work, results, name, baseline) for name in work.systems},
        {result.id: result.scores for result in results},
        {name: _mean_correlations(results, name) for name in results[0].correlations},
        left_out,
        list(_warnings(work, results, left_out)),
    )


def _figures(
    work: Evaluating, results: Sequence[TopicResult], name: str, baseline: str
) -> dict[str, Figures]:
    figures = {}
    for metric, mean in mean_scores([result.scores[name] for result in results]).items():
        own, base = (
            [getattr(result.scores[system][metric], work.measure) for result in results]
            for system in (name, baseline)
        )
        low, high = (round(end, DECIMALS) for end in bootstrap_interval(own, seed=work.seed))
        t_test = permutation_test = None
        if name != baseline:
            t_test = _significant_digits(paired_t_test(own, base))
            permutation_test = _significant_digits(
                paired_permutation_test(own, base, seed=work.seed)
            )
        figures[metric] = Figures(*mean, (low, high), t_test, permutation_test)
    return figures


def _significant_digits(p_value: float) -> float:
    return float(f"{p_value:.{DECIMALS}g}")


def _mean_correlations(results: Sequence[TopicResult], name: str) -> dict[str, Correlation]:
    def mean(values: Iterable[float | None]) -> float | None:
        defined = [value for value in values if value is not None]
        return round(fmean(defined), 4) if defined else None

    return {
        metric: Correlation(
            *map(mean, zip(*(one.correlations[name][metric] for one in results), strict=True))
        )
        for metric in results[0].correlations[name]
    }


def _signature(work: Evaluating, results: Sequence[TopicResult]) -> str:
    rouge = Rouge(work.metrics, ascii=work.ascii, jackknife=work.jackknife).signature
    budgets = sorted({result.words for result in results})
    limit = f"{budgets[0]}w" if len(budgets) == 1 else f"{budgets[0]}-{budgets[-1]}w"
    methods = work.methods
    models = (method.loaded_model for method in methods if method.loaded_model)
    topics = hashlib.sha256("".join(result.digest for result in results).encode())
    parts = [
        f"rouge-tui:{__version__}",
        re.sub(r"limit:\w+", f"limit:{limit}", rouge),
        *(f"model:{model.method}@{model.digest}" for model in models),
        *(f"scores:{one}" for one in file_digests(work.score_files)),
        *(f"solver:{method.solver}" for method in methods if method.solver),
        *(f"time-limit:{method.time_limit:g}" for method in methods if method.time_limit),
        f"measure:{work.measure}",
        f"seed:{work.seed}",
        f"topics:{len(results)}@{topics.hexdigest()[:8]}",
    ]
    return "|".join(dict.fromkeys(parts))


def _warnings(
    work: Evaluating, results: Sequence[TopicResult], left_out: Mapping[str, str]
) -> Iterator[str]:
    if left_out:
        total = len(left_out) + len(results)
        yield f"{len(left_out):,} of {total:,} topics are left out for every system"
    ids = [*left_out, *(result.id for result in results)]
    for name, system in work.systems.items():
        if seen := [result.id for result in results if name in result.trained]:
            yield (
                f"{name}: its model trained on articles of {len(seen):,} of the"
                f" {len(results):,} topics ({_a_few(seen)}), so its scores may be too high"
            )
        if isinstance(system, Saved):
            used = set(map(system.find, ids))
            if unused := [key for key in system.summaries if key not in used]:
                yield f"{name}: not scored, as no topic read has that id: {_a_few(unused)}"


def _a_few(ids: Sequence[str]) -> str:
    return ", ".join(ids[:3]) + (f" and {len(ids) - 3:,} more" if len(ids) > 3 else "")
