from itertools import combinations, count, islice

import pytest

from rouge_tui.errors import InputError, UsageError
from rouge_tui.rouge import Rouge, Score, TextError, mean_scores, score
from rouge_tui.rouge.limits import first_words

FERRY = "Паром ушёл на рассвете."
OWLS, LARKS = "Owls hunt at night.", "Larks sing at dawn."
COLOURS = "red green blue pink", ["red green", "red moss fern reed"]


@pytest.mark.parametrize(
    ("summary", "references", "settings", "expected"),
    [
        ("The children went home.", ["The child will go home."], {}, (0.8, 1, 0.88889)),
        ("tide tide tide turns", ["tide turns"], {}, (1, 0.5, 0.66667)),
        (*COLOURS, {}, (0.5, 0.375, 0.42857)),
        (*COLOURS, {"multi_ref": "best"}, (1, 0.5, 0.66667)),
        (*COLOURS, {"alpha": 1}, (0.5, 0.375, 0.375)),
        (*COLOURS, {"alpha": 0}, (0.5, 0.375, 0.5)),
        (FERRY, [FERRY.upper()], {}, (1, 1, 1)),
        (FERRY, [FERRY], {"ascii": True}, (0, 0, 0)),
        ("cafe\u0301", ["CAFÉ"], {}, (1, 1, 1)),
        ("渡轮在黎明离开。", ["渡轮离开了。"], {}, (0.8, 0.57143, 0.66667)),
        ("tide turns", "tide turns", {}, (1, 1, 1)),
        ("tide turns", ["tide"], {"word_limit": 0}, (1, 0.5, 0.66667)),
        ("tide turns", ["tide"], {"word_limit": 10**30}, (1, 0.5, 0.66667)),
        (
            "State-of-the-art sensors failed again today",
            ["State of the art sensors failed"],
            {"word_limit": 3},
            (1, 0.5, 0.66667),
        ),
    ],
)
def test_rouge_1(summary, references, settings, expected):
    assert score(summary, references, **settings)["rouge-1"] == expected


def test_running_text_is_split_for_rouge_l_but_a_list_is_not():
    assert score(f"{OWLS} {LARKS}", [f"{LARKS} {OWLS}"])["rouge-l"].f == 1
    assert score([f"{OWLS} {LARKS}"], [[f"{LARKS} {OWLS}"]])["rouge-l"].f == 0.5


def test_a_reference_sentence_without_a_match():
    scores = score("Bakers knead dough.", ["Bakers sell dough. Comets orbit stars."])
    assert scores["rouge-l"] == (0.33333, 0.66667, 0.44444)


@pytest.mark.parametrize("limit", [{"word_limit": 6}, {"byte_limit": 29}])
def test_asking_for_rouge_l_does_not_move_a_cut(limit):
    pair = f"{OWLS}   {LARKS}", [f"{LARKS}\n{OWLS}"]
    assert score(*pair, metrics="1", **limit)["rouge-1"] == score(*pair, **limit)["rouge-1"]


@pytest.mark.parametrize(
    ("text", "limit", "kept"),
    [
        ("渡轮在黎明离开。", 3, "渡轮在"),
        ("「渡轮」，在黎明离开。", 3, "「渡轮」，在"),
        ("新iPhone，上市了", 3, "新iPhone，上"),
        ("l'été-là finit tôt", 2, "l'été-là finit"),
        ("เรือออก", 3, "เรือ"),
    ],
)
def test_a_word_limit_counts_characters_where_there_are_no_spaces(text, limit, kept):
    assert score(text, [kept], word_limit=limit)["rouge-1"] == (1, 1, 1)
    assert list(first_words([text], limit, ascii=False)) == [kept]


@pytest.mark.parametrize("multi_ref", ["average", "best"])
def test_jackknife_is_the_mean_over_leaving_out_each_reference(multi_ref):
    summary, references = f"{OWLS} Larks fly.", [OWLS, LARKS, "Bats fly at night.", "Owls fly."]
    subsets = [score(summary, kept, multi_ref=multi_ref) for kept in combinations(references, 3)]
    rouge = Rouge(multi_ref=multi_ref, jackknife=True)
    lone, several = rouge.score_many([(summary, [OWLS]), (summary, references)])
    assert lone == score(summary, [OWLS])
    assert several != score(summary, references, multi_ref=multi_ref)
    for name, mean in mean_scores(subsets).items():
        assert several[name] == pytest.approx(mean, abs=1.1e-5)


def test_tokens_that_share_a_long_beginning_differ():
    scores = score("abcdefg abcdefgh abcdefghi", ["abcdefgh abcdefghj"], stem=False)
    assert scores["rouge-1"] == (0.5, 0.33333, 0.4)


def test_mean_scores():
    results = [{"rouge-1": Score(0.1, 0.2, 0.3)}, {"rouge-1": Score(0.2, 0.6, 0.3)}]
    assert mean_scores(results) == {"rouge-1": (0.15, 0.4, 0.3)}


def test_an_endless_stream_gives_results():
    pairs = ((f"tide {number} " * 50, ["tide turns"]) for number in count())
    assert [s["rouge-1"].r for s in islice(Rouge().score_many(pairs), 3)] == [0.5] * 3


def test_warnings_name_the_text_and_the_cause():
    warnings = score(FERRY, ["Café closed.", "?!", f"{FERRY} 2031"], ascii=True).warnings
    assert list(map(str, warnings)) == [
        "the summary: no tokens were left, because ASCII mode keeps only a-z and 0-9",
        "reference 2: no tokens were left to score",
        "reference 3: few tokens were left, because ASCII mode keeps only a-z and 0-9",
    ]
    assert not score(FERRY, [FERRY]).warnings


def test_no_references():
    with pytest.raises(InputError, match="at least one reference"):
        score(OWLS, [])


def test_rouge_l_refuses_an_endless_sentence():
    with pytest.raises(TextError, match="reference 1: a sentence has 30,000 tokens"):
        score(OWLS, ["owls " * 30_000])
    assert score(OWLS, ["owls " * 30_000], metrics="1")["rouge-1"].p == 0.25


def test_metrics_may_be_spelled_as_other_tools_do():
    assert Rouge("ROUGE-2, rougeL,su4,2") == Rouge([2, "l", "su4"])
    assert list(score(OWLS, [OWLS], metrics="su4,1")) == ["rouge-su4", "rouge-1"]


@pytest.mark.parametrize(
    "settings",
    [
        {"metrics": "w"},
        {"metrics": ()},
        {"word_limit": -1},
        {"byte_limit": 2.5},
        {"word_limit": 5, "byte_limit": 5},
        {"multi_ref": "max"},
        {"alpha": float("nan")},
    ],
    ids=str,
)
def test_bad_settings(settings):
    with pytest.raises(UsageError):
        Rouge(**settings)


def test_every_setting_shows_in_the_signature():
    changes = {
        "metrics": "2",
        "stem": False,
        "remove_stopwords": True,
        "ascii": True,
        "word_limit": 100,
        "byte_limit": 100,
        "multi_ref": "best",
        "alpha": 0.2,
        "jackknife": True,
    }
    signatures = {Rouge(**{name: value}).signature for name, value in changes.items()}
    assert changes.keys() == vars(Rouge()).keys()
    assert len(signatures | {Rouge().signature}) == len(changes) + 1
