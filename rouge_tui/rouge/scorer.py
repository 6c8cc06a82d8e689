"""The scorer: its settings, and the way from pairs of texts to scores."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from rouge_tui.arrays import Ints
from rouge_tui.errors import InputError, UsageError
from rouge_tui.rouge import pooling
from rouge_tui.rouge.encoding import Encoded, Text, Texts, Vocabulary, token_count
from rouge_tui.rouge.lcs import MAX_SENTENCE_TOKENS
from rouge_tui.rouge.limits import first_bytes, first_words
from rouge_tui.rouge.metrics import METRICS, Comparisons
from rouge_tui.rouge.scores import Score, Scores, TextError, TextWarning
from rouge_tui.text.tokens import Tokenizer

Pair: TypeAlias = tuple[Text, Sequence[Text]]
"""A summary and its references."""

_BATCH_TOKENS = 100_000  # Enough to hide numpy's cost per call, and still fit the CPU's cache.
_REMEMBERED_TEXTS = 4096


class _Prepared(NamedTuple):
    sentences: Encoded
    lcs_sentences: Encoded
    size: int
    warning: str | None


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
        vocabulary = Vocabulary(Tokenizer(self.ascii, self.stem), self.remove_stopwords)
        prepare = lru_cache(_REMEMBERED_TEXTS)(partial(self._prepare, vocabulary))
        for batch in self._batches(pairs, prepare):
            yield from self._score_batch(batch)

    def _batches(
        self, pairs: Iterable[Pair], prepare: Callable[[Text], _Prepared]
    ) -> Iterator[list[list[_Prepared]]]:
        """Lists of prepared pairs, each of which is a summary followed by its references."""
        batch, tokens = [], 0
        for summary, references in pairs:
            texts = [summary, *([references] if isinstance(references, str) else references)]
            if len(texts) == 1:
                raise InputError("a summary needs at least one reference")
            pair = [prepare(text if isinstance(text, str) else tuple(text)) for text in texts]
            size = sum(text.size + 1 for text in pair)
            if size > MAX_SENTENCE_TOKENS and "l" in self.metrics:
                _refuse_endless_sentences(pair)
            batch.append(pair)
            tokens += size
            if tokens >= _BATCH_TOKENS:
                yield batch
                batch, tokens = [], 0
        if batch:
            yield batch

    def _prepare(self, vocabulary: Vocabulary, text: Text) -> _Prepared:
        lines = text.splitlines() if isinstance(text, str) else text

        def encode(kept: Iterable[str]) -> Encoded:
            if isinstance(text, str) and "l" in self.metrics:
                # Imported late, because other metrics and ready sentences need no splitter.
                from rouge_tui.text.sentences import split_sentences

                kept = split_sentences("\n".join(kept))
            return vocabulary.encode(kept)

        if self.byte_limit:
            sentences = encode(first_bytes(lines, self.byte_limit))
            lcs_sentences = encode(first_bytes(lines, self.byte_limit, running_total=False))
        elif self.word_limit:
            sentences = lcs_sentences = encode(first_words(lines, self.word_limit, self.ascii))
        else:
            sentences = lcs_sentences = encode(lines)
        size = token_count(lcs_sentences)
        return _Prepared(sentences, lcs_sentences, size, self._warning(lines, any(sentences)))

    def _warning(self, lines: Sequence[str], has_tokens: bool) -> str | None:
        if self.ascii and not all(map(str.isascii, lines)):
            letters = "".join(filter(str.isalpha, "".join(lines)))
            if 2 * len(letters.encode("ascii", "ignore")) < len(letters):
                left = "few" if has_tokens else "no"
                return f"{left} tokens were left, because ASCII mode keeps only a-z and 0-9"
        return None if has_tokens else "no tokens were left to score"

    def _score_batch(self, batch: list[list[_Prepared]]) -> Iterator[Scores]:
        distinct = {id(text): text for pair in batch for text in pair}
        numbers = {identity: number for number, identity in enumerate(distinct)}
        set_sizes = np.array([len(pair) - 1 for pair in batch])
        texts = Texts.join([text.sentences for text in distinct.values()])
        comparisons = Comparisons(
            texts,
            Texts.join([t.lcs_sentences for t in distinct.values()]) if self.byte_limit else texts,
            np.repeat([numbers[id(pair[0])] for pair in batch], set_sizes),
            np.array([numbers[id(text)] for pair in batch for text in pair[1:]]),
        )
        columns = [self._score_metric(metric, comparisons, set_sizes) for metric in self.metrics]
        names = self.names
        for pair, *row in zip(batch, *columns, strict=True):
            scores = Scores(zip(names, row, strict=True))
            scores.warnings = tuple(
                TextWarning(position, text.warning)
                for position, text in enumerate(pair)
                if text.warning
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


def _refuse_endless_sentences(pair: list[_Prepared]) -> None:
    for position, text in enumerate(pair):
        longest = token_count([max(text.lcs_sentences, key=len, default=b"")])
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
