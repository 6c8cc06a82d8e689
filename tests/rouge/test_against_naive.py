"""The batched, bit-parallel scorer against the definitions, written as plainly as possible."""

import random
from collections import Counter
from itertools import chain

import pytest

from rouge_tui.rouge import METRICS, Rouge, lcs, scorer


def units(metric, sentences):
    tokens = list(chain(*sentences))
    if metric == "su4":
        pairs = [(a, b) for i, a in enumerate(tokens) for b in tokens[i + 1 : i + 6]]
        return Counter(pairs + tokens[:-1])
    n = int(metric)
    return Counter(tuple(tokens[i : i + n]) for i in range(len(tokens) - n + 1))


def lcs_positions(reference, summary):
    table = [[0] * (len(summary) + 1) for _ in range(len(reference) + 1)]
    for i, a in enumerate(reference):
        for j, b in enumerate(summary):
            longest = table[i][j] + 1 if a == b else max(table[i][j + 1], table[i + 1][j])
            table[i + 1][j + 1] = longest
    i, j = len(reference), len(summary)
    while i and j:
        if reference[i - 1] == summary[j - 1]:
            i, j = i - 1, j - 1
            yield i
        elif table[i][j - 1] > table[i - 1][j]:
            j -= 1
        else:
            i -= 1


def counts(metric, summary, reference):
    if metric != "l":
        ours, theirs = units(metric, summary), units(metric, reference)
        return (ours & theirs).total(), theirs.total(), ours.total()
    found = Counter(
        sentence[position]
        for sentence in reference
        for position in set(chain(*(lcs_positions(sentence, other) for other in summary)))
    )
    ours = Counter(chain(*summary))
    return (found & ours).total(), sum(map(len, reference)), ours.total()


def ratio(a, b):
    return float(f"{a / b:.5f}") if b else 0.0


def naive(metric, summary, references, multi_ref):
    rows = [counts(metric, summary, reference) for reference in references]
    if multi_ref == "best":
        rows = [max(rows, key=lambda row: ratio(row[0], row[1]))]
    hits, wanted, given = map(sum, zip(*rows, strict=True))
    r, p = ratio(hits, wanted), ratio(hits, given)
    return r, p, ratio(p * r, 0.5 * p + 0.5 * r)


def random_pairs(seed, count, lengths):
    draw = random.Random(seed)

    def text():
        words = "abcdefghijklmnop"[: draw.choice([1, 2, 4, 16])]
        return [draw.choices(words, k=draw.choice(lengths)) for _ in range(draw.randrange(4))]

    texts = [text() for _ in range(2 * count)]
    return [(draw.choice(texts), draw.choices(texts, k=draw.randint(1, 4))) for _ in range(count)]


def check(pairs, metrics=tuple(METRICS), multi_ref="average"):
    def lines(text):
        return list(map(" ".join, text))

    results = Rouge(metrics, multi_ref=multi_ref).score_many(
        (lines(summary), list(map(lines, references))) for summary, references in pairs
    )
    for pair, scores in zip(pairs, results, strict=True):
        assert scores == {f"rouge-{m}": naive(m, *pair, multi_ref) for m in metrics}, pair


@pytest.mark.parametrize("multi_ref", ["average", "best"])
def test_short_sentences(multi_ref):
    check(random_pairs(0, 300, range(12)), multi_ref=multi_ref)


def test_one_pair_at_a_time():
    for pair in random_pairs(1, 100, range(4)):
        check([pair])


def test_sentences_around_the_width_of_a_machine_word():
    check(random_pairs(2, 40, [5, 53, 54, 61, 62, 63, 64, 65, 130]), ["l"])


def test_batch_and_block_boundaries_change_nothing(monkeypatch):
    monkeypatch.setattr(scorer, "_BATCH_BYTES", 400)
    monkeypatch.setattr(lcs, "_BLOCK_WORDS", 30)
    check(random_pairs(3, 60, [0, 3, 8, 70]))


def test_a_vocabulary_whose_four_grams_overflow_an_integer():
    words = [str(number) for number in range(2**16)]
    summary = [words[:4], words[100:200], ["x", *words[1:4]]]
    check([(summary, [[words]])], ["4"])
