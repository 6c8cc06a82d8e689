import csv
import gzip
import json
from pathlib import Path

import pytest
from scipy import stats

import rouge_tui
from rouge_tui.pipeline.summarizer import Analysed

REFERENCE = "red green blue pink"


@pytest.fixture
def colours(write):
    """Four topics, on which `good` has recall 1, .75, .5, .75 and `poor` .25, .25, .25, .5."""
    topic = {"documents": ["Red and green paint."], "references": [REFERENCE]}
    write("c.jsonl", [topic | {"id": f"t{n}"} for n in range(4)])
    for name, sizes in ("good", [4, 3, 2, 3]), ("poor", [1, 1, 1, 2]):
        for number, size in enumerate(sizes):
            write(f"runs/{name}/t{number}.txt", " ".join(REFERENCE.split()[:size]))


@pytest.fixture
def report(cli):
    return lambda words, *more: json.loads(cli(f"evaluate --format json {words}", *more).out)


def test_means_intervals_and_tests(report, colours):
    found = report("c.jsonl --summaries runs")
    good, poor = (found["systems"][name]["rouge-1"] for name in ("good", "poor"))
    assert list(found["systems"]["good"]) == ["rouge-1", "rouge-2", "rouge-su4"]
    assert (good["r"], good["p"], good["t_test"], poor["r"]) == (0.75, 1, None, 0.3125)
    assert 0.5 <= good["ci"][0] < 0.75 < good["ci"][1] <= 1
    expected = stats.ttest_rel([4, 3, 2, 3], [1, 1, 1, 2]).pvalue
    assert (poor["t_test"], poor["permutation_test"]) == (pytest.approx(expected, 1e-4), 2 / 16)
    assert found["topics"]["t2"]["good"]["rouge-1"] == {"r": 0.5, "p": 1, "f": 0.66667}


def test_baseline_measure_and_words(report, colours):
    found = report("c.jsonl --summaries runs --baseline poor --measure p")["systems"]
    assert found["poor"]["rouge-1"]["t_test"] is None
    assert (found["good"]["rouge-1"]["ci"], found["good"]["rouge-1"]["t_test"]) == ([1, 1], 1)
    assert report("c.jsonl --summaries runs --words 2")["systems"]["good"]["rouge-1"]["r"] == 1


def test_jackknife_and_ascii(report, write):
    write("c.jsonl", [{"id": "t", "documents": ["x"], "references": ["red café", "red a b c"]}])
    write("s/t.txt", "red caf")
    options = ["", "--ascii", "--ascii --jackknife"]
    found = [report(f"c.jsonl --summaries s {one}")["systems"]["s"] for one in options]
    assert [one["rouge-1"]["r"] for one in found] == [0.33333, 0.5, 0.625]


def test_a_method_scores_as_its_saved_summaries_do(cli, report):
    cli("summarize --demo --format jsonl -o saved.jsonl")
    found = report("--demo -m expected --summaries saved.jsonl")
    assert all(topic["expected"] == topic["saved"] for topic in found["topics"].values())
    saved = found["systems"]["saved"]["rouge-2"]
    assert saved["t_test"] == saved["permutation_test"] == 1


def test_sentence_correlations(report):
    found = report("--demo --topic ferry-strike -m lead -m oracle-r2")["correlations"]
    analysed = Analysed.of(next(rouge_tui.read_topics(rouge_tui.demo_corpus() / "ferry-strike")))
    series = (
        1 / (1 + analysed.sources.sentences.position),
        analysed.references.truth(2).sentence_recall,
    )
    lead = found["lead"]["rouge-2"]
    assert lead["pearson"] == pytest.approx(stats.pearsonr(*series)[0], abs=1e-4)
    assert lead["kendall"] == pytest.approx(stats.kendalltau(*series)[0], abs=1e-4)
    assert found["oracle-r2"]["rouge-2"] == {"pearson": 1, "kendall": 1, "ndcg": 1}


def test_what_is_missing_is_named_and_left_out_for_all(cli, write, colours):
    Path("runs/poor/t0.txt").rename("runs/poor/t9.txt")
    write("runs/good/t1.txt", "")
    write("more.jsonl", [{"id": "bare", "documents": ["Rain fell."]}])
    result = cli("evaluate c.jsonl more.jsonl --summaries runs --format json")
    found = json.loads(result.out)
    assert result.status == 0 and list(found["topics"]) == ["t1", "t2", "t3"]
    assert found["left_out"] == {"t0": "no summary from poor", "bare": "no references"}
    assert found["systems"]["good"]["rouge-1"]["r"] == 0.41667
    for phrase in "t0: no summary from poor", "bare: no ref", "t1: good: the summary", ": t9":
        assert phrase in result.err


def test_a_failing_topic_leaves_the_rest_and_a_bad_status(cli, write, colours):
    write("runs/good/t1.txt", "%PDF-1.4")
    result = cli("evaluate c.jsonl --summaries runs --format json")
    assert result.status == 1 and "t1.txt: not a text file" in result.err
    assert list(json.loads(result.out)["topics"]) == ["t0", "t2", "t3"]


def test_summaries_as_people_save_them(report, colours):
    expected = report("c.jsonl --summaries runs/good")
    texts = [path.read_text() for path in sorted(Path("runs/good").iterdir())]
    for path in Path("runs/good").iterdir():
        path.unlink()
    Path("runs/good/T0.TXT").write_bytes(texts[0].encode("utf-16"))
    Path("runs/good/t1").write_bytes(texts[1].replace(" ", "\r\n").encode("utf-8-sig"))
    Path("runs/good/t2.txt.gz").write_bytes(gzip.compress(texts[2].encode()))
    Path("runs/good/t3.txt").write_text(f"<SUM>{texts[3]}</SUM>")
    Path("runs/good/.DS_Store").write_bytes(bytes(10))
    assert report("c.jsonl --summaries runs/good") == expected


def test_nists_layout_with_its_peers(report, write):
    write("docs/D0701A/D0701A-A/one", "<DOC><TEXT>Red and green paint.</TEXT></DOC>")
    write("topics.sgml", "<topic><num>D0701A</num><title>Paint</title></topic>")
    write("gold/D0701-A.M.100.A.C", REFERENCE)
    for author, summary in ("10", "red green"), ("9", "red"), ("C", REFERENCE):
        write(f"peers/D0701-A.M.100.A.{author}", summary)
    found = report("docs --refs gold --topics topics.sgml --summaries peers")["systems"]
    assert [(name, own["rouge-1"]["r"]) for name, own in found.items()] == [
        ("9", 0.25),
        ("10", 0.5),
    ]


def test_folders_with_one_name_stay_apart(report, write, colours):
    Path("other").mkdir()
    Path("runs/poor").rename("other/good")
    found = report("c.jsonl --summaries runs/good --summaries other/good")
    assert [Path(name) for name in found["systems"]] == [Path("runs/good"), Path("other/good")]


def test_the_signature_tells_every_change_apart(report, write, colours):
    changes = ["", "--ascii", "--jackknife", "--seed 1", "--words 3", "--topic t1", "-m expected"]
    signatures = [report(f"c.jsonl --summaries runs {one}")["signature"] for one in changes]
    assert signatures[0].startswith(f"rouge-tui:{rouge_tui.__version__}|")
    assert signatures[0] == report("c.jsonl --summaries runs")["signature"]
    write("c.jsonl", Path("c.jsonl").read_text().replace("pink", "grey", 1))
    assert len({*signatures, report("c.jsonl --summaries runs")["signature"]}) == len(changes) + 1


def test_the_table_fits_80_columns(cli, colours):
    Path("runs/poor").rename(f"runs/{'x' * 90}")
    *lines, signature = cli("evaluate c.jsonl -m lead --summaries runs").out.splitlines()
    assert max(map(len, lines)) <= 80 and signature.startswith("rouge-tui:")
    row = next(line for line in lines if line.startswith("good"))
    assert row.split()[1] == "75.00" and "…" not in "".join(lines)


def test_names_stay_text_in_every_format(cli, write, colours):
    name = "=1+[bold]a_b & \\input{x}%"
    for number in range(4):
        write(f"runs/{name}\x1b[2J/t{number}.txt", "red")
    table, rows, latex = (
        cli(f"evaluate c.jsonl --summaries runs --format {one}").out
        for one in ("table", "csv", "latex")
    )
    assert "=1+[bold]a_b" in table and "\x1b" not in table + rows + latex
    first = next(csv.DictReader(rows.splitlines()))
    assert (first["system"], first["baseline"], first["r"]) == (f"'{name}", f"'{name}", "0.25")
    assert r"=1+{[}bold]a\_b \& \textbackslash{}input\{x\}\% & 25.00 " in latex
    assert latex.startswith(f"% {first['signature']}\n")


@pytest.mark.parametrize("output_format", ["table", "csv"])
def test_output_holds_what_would_be_printed(cli, colours, output_format):
    command = f"evaluate c.jsonl --summaries runs --format {output_format}"
    assert cli(f"{command} -o out") == (0, "", "")
    assert Path("out").read_text("utf-8") == cli(command).out


@pytest.mark.parametrize(
    ("arguments", "status", "phrase"),
    [
        ("--baseline lead", 2, "no system 'lead'; choose from expected"),
        ("--metrics w", 2, "unknown metric"),
        ("--summaries nowhere", 1, "nowhere: cannot read"),
        ("--summaries empty", 1, "empty: no summaries"),
        ("--summaries c.jsonl", 1, "c.jsonl:1: expected a line"),
    ],
)
def test_mistakes_get_one_line(cli, colours, arguments, status, phrase):
    Path("empty").mkdir()
    assert cli(f"evaluate c.jsonl {arguments}").refused(status, phrase)


def test_nothing_to_score_is_an_error(cli):
    result = cli("evaluate -", stdin="Rain fell.")
    assert (result.status, result.out) == (1, "") and "no topic has references" in result.err
