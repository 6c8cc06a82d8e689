"""Which stretches of text to light. They are made of the scorer's tokens, clipped as it clips."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import reduce
from operator import or_
from typing import NamedTuple

from rouge_tui.pipeline.explain.run import Run
from rouge_tui.rouge.limits import first_words
from rouge_tui.text.tokens import Tokenizer

type Stems = tuple[str, ...]


class Mark(StrEnum):
    """In the order of painting: a later mark's colour covers an earlier one's."""

    OLD = "old"
    REPEAT = "repeat"
    ACROSS = "across"
    MATCH = "match"


_ORDER = {mark: at for at, mark in enumerate(Mark)}


class Span(NamedTuple):
    start: int
    end: int
    mark: Mark


class Gram(NamedTuple):
    """One occurrence of an n-gram, with its place in the text."""

    stems: Stems
    start: int
    end: int


def grams_of(text: str, tokenizer: Tokenizer, n: int) -> list[Gram]:
    stems, spans = tokenizer(text), tokenizer.spans(text)
    return [
        Gram(tuple(stems[at : at + n]), spans[at][0], spans[at + n - 1][1])
        for at in range(len(stems) - n + 1)
    ]


class Highlights:
    """One span for each n-gram, so spans overlap, and counting them counts ROUGE-n's hits."""

    def __init__(self, run: Run, n: int) -> None:
        self._run, self._n, self._measures = run, n, run.measures[n]
        references = run.analysed.references
        self.references = references.sentences.texts if references else []
        """Cut at the budget, as they are scored."""
        self._reference_grams = [self._grams(text) for text in self.references]
        counts = (Counter(gram.stems for gram in grams) for grams in self._reference_grams)
        self._wanted: Counter[Stems] = reduce(or_, counts, Counter())
        self._holders = Counter(
            column for index in run.chosen for column in set(self._columns(index))
        )
        self._read_summary()

    @property
    def possible(self) -> frozenset[Mark]:
        """The marks that this topic can have."""
        can = {
            Mark.MATCH: self.references,
            Mark.ACROSS: self.references and self._n > 1,
            Mark.OLD: self._run.topic.background,
        }
        return frozenset(mark for mark in Mark if can.get(mark, True))

    def sentence(self, index: int) -> list[Span]:
        """A sentence of the summary is matched as part of it, and any other by itself."""
        grams, chosen = self._grams(self._run.sentences.texts[index]), index in self._matches
        spans = list(self._matches[index] if chosen else _clipped(grams, self._wanted))
        for gram, column in zip(grams, self._columns(index), strict=True):
            if self._measures.bland[column]:
                continue
            if self._holders[column] > chosen:
                spans.append(Span(gram.start, gram.end, Mark.REPEAT))
            if self._measures.old[column]:
                spans.append(Span(gram.start, gram.end, Mark.OLD))
        return spans

    def reference(self, number: int) -> list[Span]:
        grams = self._reference_grams[number]
        within = list(_clipped(grams, self._within))
        counted = {span.start for span in within}
        whole = _clipped(grams, self._whole, Mark.ACROSS)
        return within + [span for span in whole if span.start not in counted]

    def recall_of(self, number: int) -> float:
        """The share of one reference's n-grams that the summary earns."""
        return len(self.reference(number)) / max(len(self._reference_grams[number]), 1)

    def background(self, text: str) -> list[Span]:
        """Where a sentence of the background says what the summary says again."""
        ngrams, bland = self._measures.ngrams, self._measures.bland
        said = {ngrams.stems_of(column) for column in self._holders if not bland[column]}
        return [Span(g.start, g.end, Mark.OLD) for g in self._grams(text) if g.stems in said]

    def _read_summary(self) -> None:
        """ROUGE reads a summary as one text, so an n-gram may straddle two sentences."""
        run = self._run
        texts = (run.sentences.texts[index] for index in run.chosen)
        lines = list(first_words(texts, run.budget, run.sentences.tokenizer.ascii))
        text = "\n".join(lines)
        grams = self._grams(text)
        within = [gram for gram in grams if "\n" not in text[gram.start : gram.end]]
        across = [gram for gram in grams if "\n" in text[gram.start : gram.end]]
        self._within = Counter(gram.stems for gram in within)
        self._whole = Counter(gram.stems for gram in grams)
        spans = [
            *_clipped(within, self._wanted),
            *_clipped(across, self._wanted - self._within, Mark.ACROSS),
        ]
        self._matches: dict[int, list[Span]] = {index: [] for index in run.chosen}
        offset = 0
        for index, line in zip(run.chosen, lines, strict=False):
            self._matches[index] = [
                Span(max(start - offset, 0), min(end - offset, len(line)), mark)
                for start, end, mark in spans
                if start < offset + len(line) and end > offset
            ]
            offset += len(line) + 1

    def _grams(self, text: str) -> list[Gram]:
        return grams_of(text, self._run.sentences.tokenizer, self._n)

    def _columns(self, index: int) -> list[int]:
        return list(self._measures.columns_of(index).tolist())


def merged(spans: Iterable[Span]) -> list[Span]:
    """Overlapping spans of a mark as one, in the order of painting."""
    joined: list[Span] = []
    for span in sorted(spans, key=lambda span: (_ORDER[span.mark], span.start)):
        if joined and joined[-1].mark is span.mark and joined[-1].end >= span.start:
            joined[-1] = joined[-1]._replace(end=max(joined[-1].end, span.end))
        else:
            joined.append(span)
    return joined


def _clipped(
    grams: Iterable[Gram], allowed: Counter[Stems], mark: Mark = Mark.MATCH
) -> Iterator[Span]:
    """Each n-gram's first occurrences, as many as the other side has."""
    seen: Counter[Stems] = Counter()
    for gram in grams:
        seen[gram.stems] += 1
        if seen[gram.stems] <= allowed[gram.stems]:
            yield Span(gram.start, gram.end, mark)
