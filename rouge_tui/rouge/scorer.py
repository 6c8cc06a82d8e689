"""The scorer: its settings, and the way from pairs of texts to scores."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Any

import numpy as np

from rouge_tui.arrays import Ints
from rouge_tui.errors import InputError, UsageError
from rouge_tui.rouge import pooling
from rouge_tui.rouge.encoding import Vocabulary
from rouge_tui.rouge.lcs import MAX_SENTENCE_TOKENS
from rouge_tui.rouge.metrics import METRICS, Comparisons
from rouge_tui.rouge.preparation import Preparation, Prepared, Text
from rouge_tui.rouge.scores import Score, Scores, TextError, TextWarning
from rouge_tui.text.tokens import Tokenizer

type Pair = tuple[Text, Sequence[Text]]
"""A summary and its references."""

_BATCH_BYTES = 1_000_000  # Enough to hide numpy's cost per call, and still fit the CPU's cache.
_REMEMBERED_TEXTS = 4096


@dataclass(frozen=True)
class Rouge:
    """A scorer. With `ascii`, and texts given as sentences, its numbers are ROUGE-1.5.5's.

    `alpha` is the weight of precision in F. With `jackknife`, a score is the mean over the ways
    to leave out one reference, as in NIST's evaluations.
    """

    metrics: Sequence[str] = ("1", "2", "l")
    stem: bool = True
    remove_stopwords: bool = False
    ascii: bool = False
    word_limit: int | None = None
    byte_limit: int | None = None
    multi_ref: str = "average"
    alpha: float = 0.5
    jackknife: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "metrics", _metric_names(self.metrics))
        for unit, limit in ("word", self.word_limit), ("byte", self.byte_limit):
            if limit is not None and not (isinstance(limit, int | np.integer) and limit >= 0):
                raise UsageError(f"the {unit} limit must be a whole number from 0, not {limit!r}")
        if self.word_limit and self.byte_limit:
            raise UsageError("give a word limit or a byte limit, not both")
        if self.multi_ref not in ("average", "best"):
            raise UsageError(f"multi_ref must be 'average' or 'best', not {self.multi_ref!r}")
        if not (isinstance(self.alpha, int | float) and 0 <= self.alpha <= 1):
            raise UsageError(f"alpha must be between 0 and 1, not {self.alpha!r}")

    @property
    def names(self) -> list[str]:
        """The keys of a result, such as "rouge-2"."""
        return [f"rouge-{metric}" for metric in self.metrics]

    @property
    def signature(self) -> str:
        """Every setting that changes a score, to be published beside it."""
        limit = f"{self.word_limit}w" if self.word_limit else f"{self.byte_limit}b"
        settings = {
            "rouge": "1.5.5",
            "metrics": ",".join(self.metrics),
            "tokens": "ascii" if self.ascii else "unicode",
            "stem": "yes" if self.stem else "no",
            "stopwords": "removed" if self.remove_stopwords else "kept",
            "limit": limit if self.word_limit or self.byte_limit else "none",
            "refs": self.multi_ref,
            "jackknife": "yes" if self.jackknife else "no",
            "alpha": f"{self.alpha:g}",
        }
        return "|".join(f"{name}:{value}" for name, value in settings.items())

    def score(self, summary: Text, references: Sequence[Text]) -> Scores:
        """Score one summary. For many, `score_many` is far quicker than a loop."""
        return next(self.score_many([(summary, references)]))

    def score_many(self, pairs: Iterable[Pair]) -> Iterator[Scores]:
        """The scores of each pair in turn. Pairs are read in batches, so they may be a stream."""
        vocabulary = Vocabulary(self.stem, self.remove_stopwords)
        for batch in self._batches(pairs):
            yield from self._score_batch(batch, vocabulary)

    def _batches(self, pairs: Iterable[Pair]) -> Iterator[list[list[Prepared]]]:
        """Lists of prepared pairs, each of which is a summary followed by its references."""
        needs_sentences = "l" in self.metrics
        prepare = lru_cache(_REMEMBERED_TEXTS)(
            Preparation(Tokenizer(self.ascii), self.word_limit, self.byte_limit, needs_sentences)
        )
        batch, batch_size = [], 0
        for summary, references in pairs:
            texts = [summary, *([references] if isinstance(references, str) else references)]
            if len(texts) == 1:
                raise InputError("a summary needs at least one reference")
            pair = [prepare(text if isinstance(text, str) else tuple(text)) for text in texts]
            size = sum(text.size for text in pair)
            if needs_sentences and size > MAX_SENTENCE_TOKENS:
                _refuse_endless_sentences(pair)
            batch.append(pair)
            batch_size += size
            if batch_size >= _BATCH_BYTES:
                yield batch
                batch, batch_size = [], 0
        if batch:
            yield batch

    def _score_batch(self, batch: list[list[Prepared]], vocabulary: Vocabulary) -> Iterator[Scores]:
        distinct = list(dict.fromkeys(chain.from_iterable(batch)))
        numbers = {text: number for number, text in enumerate(distinct)}
        set_sizes = np.array([len(pair) - 1 for pair in batch])
        # ROUGE-L's texts go first, so that the others' vocabulary size covers their tokens too.
        texts = lcs_texts = vocabulary.encode([text.lcs_sentences for text in distinct])
        if self.byte_limit:
            texts = vocabulary.encode([text.sentences for text in distinct])
        comparisons = Comparisons(
            texts,
            lcs_texts,
            np.repeat([numbers[pair[0]] for pair in batch], set_sizes),
            np.array([numbers[text] for pair in batch for text in pair[1:]]),
        )
        columns = [self._score_metric(metric, comparisons, set_sizes) for metric in self.metrics]
        causes = dict(_warnings(distinct, texts.lengths.tolist()))
        names = self.names
        for pair, *row in zip(batch, *columns, strict=True):
            scores = Scores(zip(names, row, strict=True))
            if causes:
                scores.warnings = tuple(
                    TextWarning(position, causes[text])
                    for position, text in enumerate(pair)
                    if text in causes
                )
            yield scores

    def _score_metric(self, metric: str, comparisons: Comparisons, set_sizes: Ints) -> list[Score]:
        overlap, sizes = METRICS[metric](comparisons), set_sizes
        if self.jackknife:
            overlap, sizes = pooling.leave_one_out(overlap, set_sizes)
        if self.multi_ref == "best":
            overlap = pooling.best(overlap, sizes, round_first=metric != "l")
        else:
            overlap = pooling.pooled(overlap, sizes)
        rows = pooling.measures(overlap, self.alpha)
        return pooling.as_scores(pooling.averaged(rows, set_sizes) if self.jackknife else rows)


def score(summary: Text, references: Sequence[Text], **settings: Any) -> Scores:
    """Score a summary against its references, with any of the settings of `Rouge`.

    >>> score("The children went home.", ["The child will go home."])["rouge-1"]
    Score(r=0.8, p=1.0, f=0.88889)
    """
    return Rouge(**settings).score(summary, references)


def _warnings(texts: list[Prepared], lengths: list[int]) -> Iterator[tuple[Prepared, str]]:
    for text, length in zip(texts, lengths, strict=True):
        if text.mostly_lost:
            left = "few" if length else "no"
            yield text, f"{left} tokens were left, because ASCII mode keeps only a-z and 0-9"
        elif not length:
            yield text, "no tokens were left to score"


def _refuse_endless_sentences(pair: list[Prepared]) -> None:
    for position, text in enumerate(pair):
        longest = max((len(sentence.split()) for sentence in text.lcs_sentences), default=0)
        if longest > MAX_SENTENCE_TOKENS:
            cause = (
                f"a sentence has {longest:,} tokens, and ROUGE-L takes {MAX_SENTENCE_TOKENS:,};"
                " split it, or leave out metric l"
            )
            raise TextError(TextWarning(position, cause))


def _metric_names(metrics: Iterable[str]) -> tuple[str, ...]:
    typed = metrics.split(",") if isinstance(metrics, str) else map(str, metrics)
    names = [name.strip().lower().removeprefix("rouge").lstrip("-") for name in typed]
    for name in names or [""]:
        if name not in METRICS:
            raise UsageError(f"unknown metric {name!r}; choose from {', '.join(METRICS)}")
    return tuple(dict.fromkeys(names))
