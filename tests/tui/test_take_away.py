"""Copying, saving, and the command that gives the same summary."""

import base64
import shlex
import sys

import pytest

from rouge_tui.cli import run
from rouge_tui.corpus import demo_corpus, find_topics


async def test_copy_goes_through_the_terminal(launch, monkeypatch):
    async with launch() as user:
        written = []
        monkeypatch.setattr(user.app._driver, "write", written.append)
        await user.press("c")
        text = base64.b64encode(user.session.run.summary.text.encode()).decode()
        assert f"\x1b]52;c;{text}\a" in written


async def test_save_asks_before_it_replaces_a_file(launch, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved = tmp_path / "lighthouse.summary.txt"
    async with launch() as user:
        await user.press("S", "enter")
        first = user.session.run.summary.text + "\n"
        assert saved.read_text() == first
        await user.press("g", "S", "enter")
        assert "That file exists" in user.screen and saved.read_text() == first
        await user.press("escape", "S", "enter")
        assert saved.read_text() == first
        await user.press("enter")
        assert saved.read_text() == user.session.run.summary.text + "\n" != first


async def test_save_never_touches_an_input(launch, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").mkdir()
    (tmp_path / "old").write_text("mine")
    async with launch(input_arguments=["in", "--background", "old"]) as user:
        for name, complaint in {
            "in/a": "among the inputs",
            "old": "among the inputs",
            "in": "Give the name of a file",
            "no/a": "cannot write",
        }.items():
            await user.press("S", *name, "enter", "enter")
            assert complaint in user.screen
            await user.press("escape")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["in", "old"]
    assert (tmp_path / "old").read_text() == "mine"


@pytest.mark.parametrize(
    "keys",
    [(), ("b", "2", "end", "p"), ("s", "l", "6", "0", "enter", "b")],
    ids=["as it opens", "pins and bans", "selector and length"],
)
async def test_the_command_chooses_the_same_sentences(launch, monkeypatch, capsys, keys):
    sources, given = find_topics([demo_corpus()]), ["--demo"]
    async with launch(sources, "expected", topic="volcano-update", input_arguments=given) as user:
        await user.press(*keys, "exclamation_mark", "enter")
        command, summary = user.app.clipboard, user.session.run.summary
    assert ("--ban" in command) == bool(keys)
    monkeypatch.setattr(sys, "argv", shlex.split(command))
    with pytest.raises(SystemExit) as stop:
        run()
    assert (stop.value.code, capsys.readouterr().out) == (0, summary.text + "\n")
