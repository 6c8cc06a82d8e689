from collections import Counter

import pytest
import wordfreq
from hypothesis import given, settings
from hypothesis import strategies as st

from rouge_tui.text.analysis import Sentences
from rouge_tui.text.language import Lexicon, frequency_list
from rouge_tui.text.quotations import Quotations
from rouge_tui.text.sentences import split_run_on, split_sentences
from rouge_tui.text.tokens import Tokenizer

TOKENS = Tokenizer()
WORDS = ["tide", "Tides", "turn", "the", "7", "café", "—", "don't", "港", '"']
sentences = st.lists(st.sampled_from(WORDS), min_size=1, max_size=8).map(" ".join)
documents = st.lists(st.lists(sentences, max_size=4), max_size=4)


def plain_counts(text, n):
    stems = TOKENS(text)
    return Counter(tuple(stems[i : i + n]) for i in range(len(stems) - n + 1))


def row(ngrams, counts, index):
    span = counts.span(index)
    entries = zip(counts.columns[span], counts.counts[span], strict=True)
    return Counter({ngrams.stems_of(column): count for column, count in entries})


@settings(derandomize=True, deadline=None)
@given(documents, documents, st.integers(1, 5))
def test_counts_agree_with_counting_each_sentence_alone(own, other, n):
    own, other = Sentences(own, TOKENS), Sentences(other, TOKENS)
    ngrams = own.ngrams(n)
    for index, text in enumerate(own.texts):
        assert row(ngrams, ngrams.counts, index) == plain_counts(text, n)

    known = {ngram for text in own.texts for ngram in plain_counts(text, n)}
    for index, text in enumerate(other.texts):
        shared = {ngram: count for ngram, count in plain_counts(text, n).items() if ngram in known}
        assert row(ngrams, ngrams.counts_in(other), index) == shared


def test_positions_restart_in_each_document_and_skip_empty_ones():
    split = Sentences.split(["Gulls cried. Boats left.", "", "Nets dried."], TOKENS)
    assert split.document.tolist() == [0, 0, 2]
    assert split.position.tolist() == [0, 1, 0]


def test_a_script_without_spaces_has_a_word_for_each_character():
    assert Sentences.split(["渡轮在黎明离开。它很快。"], TOKENS).lengths.tolist() == [7, 3]


@pytest.mark.parametrize(
    "expected",
    [
        ["Dr. Vale opened the clinic.", "Marlow et al. [2011] measured it.", "They were high."],
        ["Lt. Gen. Orr spoke on Sept. 4.", "Nobody answered."],
        ["The Harbour Cos. said so.", "Its chief, J.P. van Aken, agreed."],
        ["Orr flew to New York.", "Talks lasted one day.", "Crews stayed in.", "Rain fell."],
        ["Pier No. 4 in Salem, Mass. was shut.", "Mr. and Mrs. Vale left at 5 p.m. on Friday."],
        ["Am 3. März standen ca. 300 Häuser im Wasser.", "Das kostet 4 Mio. Euro."],
    ],
)
def test_abbreviations_do_not_end_sentences(expected):
    assert split_sentences(" ".join(expected)) == expected


def test_a_transcript_is_cut_into_pieces_that_keep_every_word():
    transcript = " ".join(f"we moved crate {i} to the north shed and" for i in range(500))
    pieces = split_run_on(transcript)
    assert " ".join(pieces) == transcript
    assert max(len(piece.split()) for piece in pieces) <= 36
    assert all(piece.startswith("and ") for piece in pieces[1:])


@pytest.mark.parametrize(("left", "right"), ['""', "“”", ("``", "''")])
def test_a_quotation_is_followed_across_sentences(left, right):
    texts = [
        f"Orr said: {left}The wall is sound.",
        "It was built to last.",
        f"Nobody need leave.{right}",
        f"Vale called that {left}nonsense{right} and left.",
        "The tide rose.",
    ]
    split = Sentences([texts], TOKENS)
    quotations = Quotations.of(split)
    assert quotations.partial.tolist() == [True, True, True, False, False]
    quoted = [word for word, flag in zip(split.written, quotations.quoted, strict=True) if flag]
    assert " ".join(quoted) == "The wall is sound It was built to last Nobody need leave nonsense"


@pytest.mark.parametrize(
    ("language", "stop_word", "text"),
    [
        ("en", "the", "The ferry left the harbour at dawn and was not seen again. "),
        ("de", "die", "Die Fähre hat den Hafen am Morgen verlassen und ist nicht gekommen. "),
        ("ru", "на", "Паром ушёл на рассвете и не вернулся в порт до вечера. "),
    ],
)
def test_stop_words_follow_the_language(language, stop_word, text):
    split = Sentences.split([text * 4], TOKENS)
    lexicon = Lexicon.of(split)
    assert lexicon.language == language
    assert lexicon.stop[split.stems.number_of[stop_word]]
    assert not lexicon.stop.all()


@pytest.mark.parametrize("language", ["en", "fil"])
def test_frequencies_are_those_that_wordfreq_gives(language):
    assert frequency_list(language) == wordfreq.get_frequency_dict(language, "small")
