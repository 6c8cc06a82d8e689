"""Help, the palette, sizes, colours, odd text and bad topics."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from textual.events import Key
from textual.widgets import Input

from rouge_tui.corpus import Document, Topic, TopicSource, topic_from_record
from rouge_tui.tui.screens.main import MainScreen

ODD = "[/b] [sic] [red]x[/]"


async def test_help_the_palette_and_the_docs_have_every_key(launch):
    reference = (Path(__file__).parents[2] / "docs/app.md").read_text("utf-8")
    async with launch(size=(100, 80)) as user:
        for view in "12347":
            await user.press(view)
            screen = user.app.screen
            own = [one for one in screen.active_bindings.values() if one.node is not user.app]
            bindings = [one.binding for one in own if one.binding.tooltip]
            titles = " ".join(command.title for command in user.app.get_system_commands(screen))
            await user.press("question_mark")
            for binding in bindings:
                assert binding.tooltip in user.screen and binding.tooltip in titles
                key = user.app.get_key_display(binding).replace("⏎", "enter")
                assert f"`{key}`" in reference
            await user.press("escape")


async def test_the_palette_runs_a_command_of_the_focused_panel(launch):
    async with launch() as user:
        await user.press("ctrl+p")
        await user.type("Ban this")
        await user.press("enter")
        assert "D1:0" not in user.chosen


async def test_escape_leaves_everything_and_no_cursor_blinks(launch):
    async with launch() as user:
        for key in "m", "l", "S", "exclamation_mark", "question_mark", "w", "t", "ctrl+p", "slash":
            await user.press(key)
            focused = user.app.focused
            assert isinstance(focused, Input) or not isinstance(user.app.screen, MainScreen)
            assert not (isinstance(focused, Input) and focused.cursor_blink)
            await user.press("escape")
            assert isinstance(user.app.screen, MainScreen)
            assert not isinstance(user.app.focused, Input)
        await user.press("q")
        assert user.app.return_code == 0


@pytest.mark.parametrize(
    ("burst", "shown"), [("/boat", "sentences with “boat”"), ("l30", " 30 "), ("t/orch", "1 of 4")]
)
async def test_keys_that_come_in_a_burst_all_arrive(launch, burst, shown):
    async with launch() as user:
        for character in burst:
            user.app.post_message(Key(character.replace("/", "slash"), character))
        await user.press("end", "end")
        assert shown in user.screen and not user.session.request.banned


@pytest.mark.parametrize("typed", ["4 9 backspace 0", "9 ctrl+u 4 0", "0 home 4"])
async def test_a_burst_of_edits_keeps_its_order(launch, typed):
    async with launch() as user:
        await user.press("l")
        for key in [*typed.split(), "enter"]:
            user.app.post_message(Key(key, key if key.isdigit() else None))
        await user.press("end", "end")
        assert user.session.request.words == 40


async def test_the_footer_and_the_tabs_can_be_clicked(launch):
    async with launch() as user:
        await user.click("Ban")
        assert "1 banned" in user.screen
        await user.click("Articles")
        await user.click("Nobody was hurt", times=2)
        assert "Set aside: under 10 words." in user.screen


async def test_every_view_is_whole_after_a_resize(launch):
    async with launch() as user:
        for view in "1234567":
            await user.press(view)
            for width, height in (200, 50), (20, 6), (80, 24):
                await user.pilot.resize_terminal(width, height)
                await user.pilot.pause()
                lines = [strip.text for strip in user.strips]
                assert {len(line) for line in lines} == {width} and len(lines) == height
                if width >= 80:
                    assert lines[-1].endswith("? Help  q Quit ") and "ROUGE-2" in lines[-2]
                    assert all(line[0] in "╭│╰" and line[-1] in "╮│╯" for line in lines[2:-2])
                    assert "▌" in user.screen


@pytest.mark.parametrize("variable", ["NO_COLOR", "TERM"])
async def test_with_few_colours_or_none_the_marks_still_differ(launch, monkeypatch, variable):
    monkeypatch.delenv("COLORTERM")
    monkeypatch.setenv(variable, "xterm")
    async with launch(method="icsi:greedy,documents=2") as user:
        styles = {segment.style for strip in user.strips for segment in strip if segment.style}
        colours = {colour for style in styles for colour in (style.color, style.bgcolor) if colour}
        allowed = {"DEFAULT"} if variable == "NO_COLOR" else {"DEFAULT", "STANDARD"}
        assert {colour.type.name for colour in colours} == allowed
        assert "storm toppled" in user.styled(lambda style: style.underline)
        assert "coast guard" in user.styled(lambda style: style.reverse)
        assert "old lighthouse" in user.styled(lambda style: style.italic)
        assert "1 Summary" in user.styled(lambda style: style.reverse)


async def test_brackets_and_escape_codes_stay_text(launch):
    text = f"The {ODD} sign \x1b[2J\x1b]0;title\x07fell down on Sunday."
    document = {"id": ODD, "title": ODD, "text": text}
    record = {"title": ODD, "query": text, "documents": [document], "references": [text]}
    source = TopicSource(ODD, lambda: topic_from_record(record), (ODD,))
    async with launch([source], "lead", size=(200, 50)) as user:
        for keys in *"1234567", ["1", "w"], ["escape", "exclamation_mark"], ["escape", "e"]:
            await user.press(*keys)
            assert ODD in user.screen and not re.search("[\x00-\x09\x0b-\x1f]", user.screen)
        await user.press("escape", "slash", *"[/b]")
        assert "1 of 1 sentences with “[/b]”" in user.screen


async def test_a_bad_topic_shows_its_error_and_the_others_stay_usable(launch, lighthouse):
    topics = [
        TopicSource("bug", lambda: 1 / 0),
        Topic("blank", (Document("a", "?!"),)),
        replace(lighthouse, id="tight", words=2),
        lighthouse,
    ]
    async with launch(topics) as user:
        for error in "ZeroDivisionError", "the documents hold no words", "no sentence fits in 2":
            assert error in user.screen
            await user.press(*"2p45w6c1", "right_square_bracket")
        assert "✓ optimal" in user.screen
        await user.press("e")
        assert "evaluated 4 of 4 · 3 failed" in user.screen


async def test_a_panel_can_be_painted_while_the_next_topic_is_read(launch):
    async with launch() as user:
        await user.press("2")
        table = user.app.focused
        user.session.open(1)
        table.reset(table.count)
        assert "A storm toppled" in "".join(
            line.text for line in table.render_lines(table.size.region)
        )


async def test_an_unknown_topic_is_named(launch):
    async with launch(topic="absent") as user:
        assert "there is no topic 'absent'" in user.screen
        await user.press("t", "enter")
        assert "✓ optimal" in user.screen
