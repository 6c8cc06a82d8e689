import pytest

from rouge_tui import __version__
from rouge_tui.cli import launcher
from rouge_tui.methods import METHODS, options_of


@pytest.fixture
def opened(monkeypatch):
    """What the app would have been given."""
    given = {}
    monkeypatch.setattr(
        launcher, "run_app", lambda sources, **rest: given.update(rest, sources=sources)
    )
    monkeypatch.setattr(launcher, "_has_terminal", lambda: True)
    return given


def test_no_path_opens_the_demo_corpus(cli, opened):
    assert cli("").status == 0
    assert "ferry-strike" in [source.id for source in opened["sources"]]
    assert opened["input_arguments"] == ["--demo"] and opened["summarizer"].isolated


def test_the_app_gets_the_input_that_summarize_would(cli, corpus, write, opened):
    write("old.txt", "Rain fell.")
    assert cli("-m icsi --topic t1 corpus.jsonl -w 12 --background old.txt -q why").status == 0
    topic = list(opened["sources"])[1].load()
    assert (opened["topic"], topic.words, topic.query, len(topic.background)) == (
        "t1",
        12,
        "why",
        1,
    )
    printed = cli("summarize -m icsi --topic t1", *opened["input_arguments"]).out
    assert printed == opened["summarizer"].summarize(topic).text + "\n"


@pytest.mark.parametrize(
    ("arguments", "status", "phrase"),
    [
        ("", 2, "use rouge-tui summarize"),
        ("summarise a.txt --format jsonl", 2, "did you mean summarize?"),
        ("xyzzy", 2, "the commands are summarize, evaluate"),
        ("-m lead summarize a.txt", 2, "the command comes first"),
        ("missing.txt", 1, "missing.txt: cannot read"),
        ("--method best", 2, "unknown method"),
    ],
)
def test_what_cannot_open_says_why(cli, arguments, status, phrase):
    assert cli(arguments).refused(status, phrase)


def test_version_and_help(cli):
    assert cli("--version").out == f"rouge-tui {__version__}\n"
    assert "--background" in cli("--help").out
    for command in "", "summarize", "evaluate", "train", "methods":
        shown = cli(f"{command} --help").out
        assert "Examples:" in shown and max(map(len, shown.splitlines())) <= 80


def test_methods_lists_every_method_with_its_keys(cli):
    sections = cli("methods").out.split("\n\n")
    for (name, kind), section in zip(METHODS.items(), sections, strict=False):
        assert section.startswith(name)
        assert all(f" {key}=" in section for key in options_of(kind).keys() - {"gap"})
    assert len(sections) == len(METHODS) + 1


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("su", "plain,summarize"),
        ("--que", "plain,--query"),
        ("articl", "file,articl"),
        ("--method ic", "plain,icsi"),
        ("evaluate -m icsi:s", "plain,icsi:submodular"),
        ("summarize -m icsi:ilp,ga", "plain,icsi:ilp,gap="),
    ],
)
def test_shell_completion(cli, monkeypatch, typed, offered):
    monkeypatch.setenv("_ROUGE_TUI_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"rouge-tui {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert cli("").out.splitlines() == [offered]
