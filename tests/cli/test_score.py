import io
import json
import sys
from pathlib import Path

import pytest

from rouge_tui.cli import run

GOOD_PAIR = '{"summary": "tide tide tide turns", "references": ["tide turns"]}'


@pytest.fixture
def score(tmp_path, monkeypatch, capsys):
    """Run the command in an empty folder, and give its status, output and messages."""
    monkeypatch.chdir(tmp_path)

    def score(arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["rouge-tui", "score", *arguments.split()])
        monkeypatch.setattr(
            sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin.encode())))
        )
        with pytest.raises(SystemExit) as stop:
            run()
        return stop.value.code, *capsys.readouterr()

    return score


def write(**texts):
    for name, text in texts.items():
        Path(name).write_text(text, "utf-8")


def write_config(systems):
    """An EVAL for each of the summaries that a system has, all with the same reference."""
    write(model="a b c d e f g h")
    evaluations = []
    for s, (system, summaries) in enumerate(systems.items()):
        for number, summary in enumerate(summaries, 1):
            write(**{f"peer{s}-{number}": summary})
            evaluations.append(
                f'<EVAL ID="{number}"><PEER-ROOT>.</PEER-ROOT><MODEL-ROOT>.</MODEL-ROOT>'
                f'<INPUT-FORMAT TYPE="SPL"/><PEERS><P ID="{system}">peer{s}-{number}</P></PEERS>'
                '<MODELS><M ID="A">model</M></MODELS></EVAL>'
            )
    write(config=f"<ROUGE-EVAL>{''.join(evaluations)}</ROUGE-EVAL>")


def rows(table):
    return [line.split() for line in table.splitlines()]


def test_files_give_a_table_in_percent(score):
    write(summary="<SUM TYPE='X'>The children went home.</SUM>", ref="The child will go home.")
    status, table, messages = score("summary ref")
    assert (status, messages) == (0, "")
    assert ["ROUGE-1", "80.00", "100.00", "88.89", "1"] in rows(table)
    assert "stem:yes" in table


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", (0.44444, 0.4, 0.42105)),
        ("--no-stem", (0.33333, 0.3, 0.31579)),
        ("--remove-stopwords", (0.375, 0.375, 0.375)),
        ("--multi-ref best", (1, 0.6, 0.75)),
        ("--word-limit 2", (0.75, 0.75, 0.75)),
        ("--byte-limit 3", (0.5, 0.5, 0.5)),
        ("--alpha 1", (0.44444, 0.4, 0.4)),
        ("--jackknife", (0.58333, 0.4, 0.46591)),
    ],
)
def test_options(score, options, expected):
    write(a="The red boats", b="Red moss fern reed oak elm")
    _, line, _ = score(f"- a b --metrics 1 --format jsonl {options}", "The red boat sank today")
    assert json.loads(line).keys() == {"rouge-1"}
    assert tuple(json.loads(line)["rouge-1"].values()) == pytest.approx(expected, abs=1.1e-5)


def test_pairs_give_a_line_each(score):
    listed = {"id": "owls", "summary": ["Owls hunt. Larks sing."], "references": [["Larks sing."]]}
    _, lines, _ = score(
        "--pairs - --metrics l --format jsonl", f"{GOOD_PAIR}\n\n{json.dumps(listed)}"
    )
    assert list(map(json.loads, lines.splitlines())) == [
        {"rouge-l": {"r": 1, "p": 0.5, "f": 0.66667}},
        {"id": "owls", "rouge-l": {"r": 1, "p": 0.5, "f": 0.66667}},
    ]


def test_pairs_are_averaged_in_the_table(score):
    _, table, _ = score("--pairs -", GOOD_PAIR + '\n{"summary": "ebb", "references": ["flow"]}')
    assert ["ROUGE-1", "50.00", "25.00", "33.33", "2"] in rows(table)


def test_ascii_warns_when_no_tokens_are_left(score):
    write(ferry="Паром ушёл на рассвете.")
    assert ["ROUGE-1", "100.00", "100.00", "100.00", "1"] in rows(score("ferry ferry")[1])
    status, table, messages = score("ferry ferry --ascii")
    assert status == 0
    assert ["ROUGE-1", "0.00", "0.00", "0.00", "1"] in rows(table)
    assert messages.startswith("warning: ferry: no tokens were left")
    assert messages.count("\n") == 1


def test_warnings_name_the_line_and_do_not_flood(score):
    messages = score("--pairs -", '{"summary": "a", "references": ["a", ""]}\n' * 25)[
        2
    ].splitlines()
    assert messages[1] == "warning: standard input:2: reference 2: no tokens were left to score"
    assert messages[10:] == ["warning: and 15 more texts with few or no tokens"]


def test_config_averages_each_system_and_shows_names_as_text(score):
    write_config({"[/b]:smile:": ["a b", "a b c d"], "accents": ["aébé"]})
    _, table, _ = score("--config config --metrics 1")
    assert ["[/b]:smile:", "ROUGE-1", "37.50", "100.00", "53.33", "2"] in rows(table)
    assert ["accents", "ROUGE-1", "25.00", "100.00", "40.00", "1"] in rows(table)


def test_config_lines_name_the_eval_and_the_system(score):
    write_config({"lead": ["a b"]})
    _, line, _ = score("--config config --metrics 1 --format jsonl")
    assert json.loads(line) == {
        "id": "1",
        "system": "lead",
        "rouge-1": {"r": 0.25, "p": 1, "f": 0.4},
    }


def test_the_report_of_the_script(score):
    write_config({"lead": ["a b c d e f g h"[:size] + " z" for size in range(1, 13)]})
    report = score("--config config --metrics 1 --format script")[1].splitlines()
    # As ROUGE-1.5.5 printed them; the plain mean of recall is 0.4375.
    assert report[1:4] == [
        "lead ROUGE-1 Average_R: 0.43752 (95%-conf.int. 0.31250 - 0.56250)",
        "lead ROUGE-1 Average_P: 0.73448 (95%-conf.int. 0.65893 - 0.79782)",
        "lead ROUGE-1 Average_F: 0.53221 (95%-conf.int. 0.41241 - 0.64358)",
    ]
    assert report[5] == "lead ROUGE-1 Eval 1.lead R:0.12500 P:0.50000 F:0.20000"
    assert report[-1] == "lead ROUGE-1 Eval 12.lead R:0.75000 P:0.85714 F:0.80000"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"summary": "a"', "not valid JSON at column 16"),
        ("[]", 'no "summary"'),
        ('{"summary": "a", "reference": "a"}', 'no "references"'),
        ('{"summary": null, "references": ["a"]}', '"summary" must be'),
        ('{"summary": "a", "references": []}', '"references" must'),
        ('{"summary": "a", "references": [["a", 1]]}', '"references" must'),
        ("[" * 100_000, "the JSON is nested too deeply"),
        (json.dumps({"summary": "a " * 20_001, "references": ["a"]}), "the summary: a sentence"),
    ],
    ids=range(8),
)
def test_a_bad_pair_is_one_line(score, line, cause):
    write(pairs=f"{GOOD_PAIR}\n{line}\n{GOOD_PAIR}\n")
    status, _, messages = score("--pairs pairs")
    assert status == 1
    assert messages.startswith(f"error: pairs:2: {cause}")
    assert messages.count("\n") == 1


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("text missing", 1, "missing: cannot read"),
        ("--pairs empty", 1, "empty: no pairs"),
        ("--config text", 1, "text:1: not valid XML"),
        ("", 2, "exactly one"),
        ("text text --pairs text", 2, "exactly one"),
        ("text", 2, "at least one reference"),
        ("- -", 2, "standard input"),
        ("text text --peer-root .", 2, "go with --config"),
        ("text text --metrics 1,w", 2, "unknown metric 'w'"),
        ("text text --word-limit 5 --byte-limit 5", 2, "not both"),
    ],
)
def test_failures(score, arguments, status, cause):
    write(text="The tide turns.", empty="")
    result, output, messages = score(arguments)
    assert (result, output) == (status, "")
    assert cause in messages
    assert messages.count("\n") == 1
