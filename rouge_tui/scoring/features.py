"""What the default model knows about each unigram and bigram. No feature names a word."""

import re
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from rouge_tui.arrays import Counts, Flags, Floats, Ints
from rouge_tui.scoring.closeness import WordVectors
from rouge_tui.scoring.signals import Features, earliness, relative, sentence_signals
from rouge_tui.text.analysis import Sentences
from rouge_tui.text.sources import Sources

_PAUSE = re.compile(r"[,;:()\"“”—]|--|''|``| [-_–] ")
_STRONGEST = ("early", "to centroid", "to leads", "to subject")
_VOTERS = ("to centroid", "to leads", "to subject", "to news", "document to centroid")


class Usage:
    """Where the n-grams of one order are used: sums and means over their occurrences."""

    def __init__(self, sentences: Sentences, n: int) -> None:
        self.ngrams = ngrams = sentences.ngrams(n)
        self.uses = np.bincount(ngrams.columns, minlength=len(ngrams))
        self._documents = Documents(sentences, ngrams.sentence_of, ngrams.columns, len(ngrams))
        self.documents = self._documents.share

    def mean(self, of_uses: Floats | Ints | Flags) -> Floats:
        return np.bincount(self.ngrams.columns, of_uses, len(self.uses)) / self.uses

    def sentence_mean(self, of_sentences: Floats) -> Floats:
        return self.mean(of_sentences[self.ngrams.sentence_of])

    def sentence_sum(self, of_sentences: Floats) -> Floats:
        sums: Floats = self.sentence_mean(of_sentences) * self.uses
        return sums

    def sentence_max(self, of_sentences: Floats) -> Floats:
        highest = np.zeros(len(self.uses))
        np.maximum.at(highest, self.ngrams.columns, of_sentences[self.ngrams.sentence_of])
        return highest


class Documents:
    """Document frequencies, in which a document's vote depends on the sentence of first use."""

    def __init__(self, sentences: Sentences, holders: Ints, columns: Ints, width: int) -> None:
        cells = columns * sentences.document_count + sentences.document[holders]
        _, first = np.unique(cells, return_index=True)
        self._first_use, self._columns = holders[first], columns[first]
        self._width, self._count = width, max(sentences.document_count, 1)

    def share(self, of_sentences: Floats | Flags) -> Floats:
        votes = np.bincount(self._columns, of_sentences[self._first_use], self._width)
        return np.sqrt(votes / self._count)


class TopicFeatures:
    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self.vectors = WordVectors(sources)
        self.signals = sentence_signals(sources, self.vectors)
        self.usage = {n: Usage(sources.sentences, n) for n in (1, 2)}

    def of(self, n: int) -> Features:
        size = len(self.usage[n].uses)
        of_topic = {name: np.broadcast_to(value, size) for name, value in self._of_topic.items()}
        return (self._of_words if n == 1 else self._of_bigrams) | of_topic

    @cached_property
    def _of_topic(self) -> dict[str, float]:
        topic, sentences = self.sources.topic, self.sources.sentences
        # Outside the range of the training corpora a network would only guess.
        return {
            "documents": np.log(min(sentences.document_count, 25)),
            "words": np.log(np.clip(sentences.lengths.sum(), 100, 25_000)),
            "budget": np.log(np.clip(topic.words, 100, 250)),
            "is update": bool(len(self.sources.background)),
            "has query": bool(topic.query),
            "has headlines": bool(len(self.sources.headlines.written)),
        }

    @cached_property
    def _of_words(self) -> Features:
        sentences, usage = self.sources.sentences, self.usage[1]
        spellings = sentences.spellings
        capital = spellings.spread(word[0].isupper() for word in spellings.distinct)
        inner = np.ones(len(capital))
        inner[sentences.starts[:-1][np.diff(sentences.starts) > 0]] = 0
        stems = sentences.stems.distinct
        return self._of_ngrams(1) | {
            "rarity": self.sources.lexicon.rarity,
            "stop": self.sources.lexicon.stop,
            "capital": usage.mean(capital * inner) / usage.mean(inner).clip(min=0.01),
            "digit": _flags(stem[0].isdigit() for stem in stems),
            "letters": np.fromiter(map(len, stems), int, len(stems)).clip(max=10),
        }

    @cached_property
    def _of_bigrams(self) -> Features:
        sentences, usage = self.sources.sentences, self.usage[2]
        gaps, second = sentences.gaps, usage.ngrams.starts + 1
        paused = gaps.spread(bool(_PAUSE.search(gap)) for gap in gaps.distinct)
        joined = gaps.spread(" " not in gap for gap in gaps.distinct)
        features = self._of_ngrams(2) | {
            "paused": usage.mean(paused[second]),
            "joined": usage.mean(joined[second]),
        }
        for side, offset in (("left", 0), ("right", 1)):
            stems = usage.ngrams.stem_at(offset)
            features[f"share of {side}"] = usage.uses / self.usage[1].uses[stems]
            for name in ("uses", "documents", "rarity", "stop", "capital", "digit", "letters",
                         "in query", "in title", "background documents"):  # fmt: skip
                features[f"{side} {name}"] = self._of_words[name][stems]
        return features

    def _of_ngrams(self, n: int) -> Features:
        sentences, usage, signals = self.sources.sentences, self.usage[n], self.signals
        ngrams, position = usage.ngrams, sentences.position
        title, query = ngrams.counts_in(self.sources.request).dense() > 0
        headlines = ngrams.counts_in(self.sources.headlines)
        place = ngrams.starts - sentences.starts[ngrams.sentence_of]
        scale = min(1.0, 25_000 / max(sentences.lengths.sum(), 1))
        return {
            "uses": np.log1p(usage.uses * scale),
            "votes": np.log1p(usage.sentence_sum(signals["vote"]) * scale),
            "documents": usage.documents(position >= 0),
            "documents by first": usage.documents(position < 1),
            "documents by third": usage.documents(position < 3),
            "documents by eighth": usage.documents(position < 8),
            "documents early": usage.documents(signals["early"] * signals["vote"]),
            "documents voting": usage.documents(signals["vote"]),
            "headlines": np.sqrt(_holders(headlines) / sentences.document_count),
            "in title": title,
            "in query": query,
            "in quotation": usage.mean(self.sources.quotations.quoted[ngrams.starts]),
            "place in sentence": usage.mean(np.log1p(place)),
            "tokens after": usage.mean(
                np.log1p(sentences.starts[ngrams.sentence_of + 1] - ngrams.starts - n)
            ),
            **{f"mean {name}": usage.sentence_mean(signal) for name, signal in signals.items()},
            **{f"most {name}": usage.sentence_max(signals[name]) for name in _STRONGEST},
            **{
                f"votes {name}": np.sqrt(
                    relative(usage.sentence_sum(signals[name] ** 2 * signals["vote"]))
                )
                for name in _VOTERS
            },
            **self._in_background(n),
        }

    def _in_background(self, n: int) -> Features:
        background, ngrams = self.sources.background, self.usage[n].ngrams
        counts = ngrams.counts_in(background)
        documents = Documents(background, counts.rows, counts.columns, len(ngrams))
        return {
            "background uses": np.log1p(counts.column_sums(counts.counts)),
            "background documents": documents.share(background.position >= 0),
            "background early": documents.share(earliness(background)),
        }


def _holders(counts: Counts) -> Floats:
    return counts.column_sums(counts.counts > 0)


def _flags(values: Iterable[bool]) -> Flags:
    return np.fromiter(values, bool)
