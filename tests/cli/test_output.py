"""Output files: written whole, never over an input, and resumed."""

import os
from pathlib import Path

import pytest

from rouge_tui.pipeline.summarizer import Summarizer
from rouge_tui.scoring.model import shipped_model

BATCH = "summarize corpus.jsonl --output out"
posix = pytest.mark.skipif(os.name != "posix", reason="needs links and devices")


@pytest.fixture
def worked_on(monkeypatch):
    """The ids of the topics summarized. Ctrl-C comes on the first attempt at t2."""
    ids, summarize = [], Summarizer.summarize

    def watched(self, topic, **settings):
        ids.append(topic.id)
        if ids.count("t2") == 1 and topic.id == "t2":
            raise KeyboardInterrupt
        return summarize(self, topic, **settings)

    monkeypatch.setattr(Summarizer, "summarize", watched)
    return ids


@pytest.mark.parametrize("output_format", ["text", "jsonl"])
def test_a_stopped_batch_resumes_to_the_same_bytes(cli, corpus, write, worked_on, output_format):
    out = write("out", "earlier results")
    stopped = cli(f"{BATCH} --format {output_format}")
    assert stopped.status == 130 and "out.partial; add --resume" in stopped.err
    assert out.read_text() == "earlier results"

    assert cli(f"{BATCH} --format {output_format} --resume") == (0, "", "")
    assert worked_on == ["t0", "t1", "t2", "t2", "t3"]
    assert out.read_text() == cli(f"summarize corpus.jsonl --format {output_format}").out
    assert sorted(path.name for path in out.parent.iterdir()) == ["corpus.jsonl", "out"]


@pytest.mark.parametrize(
    ("options", "phrase"),
    [
        ("", "add --resume"),
        ("--resume --words 9", "words null, not 9"),
        ("--resume --method lead", 'method "expected", not "lead"'),
        ("--resume --query why", "query"),
        ("--resume --ban document-1:0", "bans"),
        ("--resume --demo", "paths"),
    ],
)
def test_finished_work_is_neither_lost_nor_mixed(cli, corpus, worked_on, options, phrase):
    cli(BATCH)
    kept = Path("out.partial").read_bytes()
    assert cli(f"{BATCH} {options}").refused(2, "out.partial", phrase)
    assert Path("out.partial").read_bytes() == kept


def test_resuming_redoes_what_was_changed_or_cut_short(cli, corpus, write, worked_on):
    cli(BATCH)
    os.truncate("out.partial", Path("out.partial").stat().st_size - 20)
    write("corpus.jsonl", [{"id": "t0", "documents": ["All is new."]}, *corpus[1:]])
    worked_on[:] = ["t2"]
    assert cli(f"{BATCH} --resume").status == 0
    assert worked_on[1:] == ["t0", "t1", "t2", "t3"]
    assert Path("out").read_text() == cli("summarize corpus.jsonl").out


def test_a_damaged_summary_is_made_again(cli, corpus, write, worked_on):
    cli(BATCH)
    write("out.partial", Path("out.partial").read_text().replace('"text":', '"txt":', 1))
    assert cli(f"{BATCH} --resume").status == 0
    assert worked_on == ["t0", "t1", "t2", "t0", "t2", "t3"]


def test_a_topic_that_now_fails_loses_its_old_summary(cli, corpus, write, worked_on):
    cli(BATCH)
    write("corpus.jsonl", [{"id": "t0", "documents": []}, *corpus[1:]])
    assert cli(f"{BATCH} --resume").status == 1
    assert Path("out").read_text().startswith("# t1\n")


def test_another_file_with_the_journals_name_is_left_alone(cli, corpus, write):
    other = write("out.partial", "my notes")
    assert cli(f"{BATCH} --resume").refused(1, "out.partial:1: not a stopped batch")
    assert other.read_text() == "my notes"


def test_a_batch_with_no_results_keeps_the_earlier_output(cli, corpus, write):
    out = write("out", "earlier results")
    assert cli(f"{BATCH} --words 1").status == 1
    assert out.read_text() == "earlier results" and not Path("out.partial").exists()


@pytest.mark.parametrize(
    "command",
    [
        "summarize corpus.jsonl -o ./corpus.jsonl",
        "summarize folder -o folder/new.txt",
        "summarize corpus.jsonl --background folder -o folder/t0.txt",
        "summarize corpus.jsonl --refs folder -o folder/t0.txt",
        "summarize corpus.jsonl --model my.model -o my.model",
        "evaluate corpus.jsonl --summaries folder -o folder/t0.txt",
        "evaluate corpus.jsonl --model my.model -o my.model",
        "train corpus.jsonl -o corpus.jsonl",
        "summarize corpus.jsonl -m scores,file=folder/t0.txt -o folder/t0.txt",
        "evaluate corpus.jsonl -m scores,file=folder/t0.txt -o folder/t0.txt",
    ],
)
def test_no_command_writes_over_its_input(cli, corpus, write, command):
    write("folder/t0.txt", "Rain fell.")
    shipped_model("expected").save("my.model")
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    assert cli(command).refused(2, "is an input")
    assert before == {path: path.read_bytes() for path in Path().rglob("*.*")}


@pytest.mark.parametrize("command", ["summarize", "evaluate", "train"])
@pytest.mark.parametrize("output", ["nowhere/out", "corpus.jsonl/out", "."])
def test_an_unwritable_output_is_found_before_the_work(cli, corpus, worked_on, command, output):
    assert cli(f"{command} --demo -o {output}").refused(1, output, "cannot write")
    assert not worked_on


@posix
def test_a_link_and_a_files_permissions_survive(cli, corpus, write):
    real = write("real", "earlier results")
    real.chmod(0o600)
    Path("out").symlink_to(real)
    assert cli(BATCH).status == 0
    assert real.read_text().startswith("# t0") and real.stat().st_mode & 0o777 == 0o600


@posix
def test_devices_are_written_to_and_not_replaced(cli, corpus):
    assert cli("summarize corpus.jsonl -o /dev/null") == (0, "", "")
    assert Path("/dev/null").is_char_device()
    for output in "/dev/stdout", "-":
        assert cli(f"summarize corpus.jsonl -o {output}") == cli("summarize corpus.jsonl")
