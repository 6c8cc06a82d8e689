"""Topics, sentences, articles and the plot."""

from dataclasses import replace
from itertools import count

from rouge_tui.corpus import Document, Topic, TopicSource
from rouge_tui.tui.views.sentences import SentenceTable


def rows(user):
    return [
        user.session.run.place(index) for index in user.app.screen.query_one(SentenceTable).rows
    ]


async def test_topics_open_by_id_by_step_and_from_the_list(launch):
    async with launch(topic="orchard") as user:
        assert "orchard 2/4  Frost in the orchards" in user.screen
        await user.press("left_square_bracket", "left_square_bracket")
        assert (user.session.topic_id, user.toasts) == ("lighthouse", ["This is the first topic."])
        await user.press("t", "slash", "n", "o", "enter")
        assert "1 of 4 topics" in user.screen
        await user.press("enter")
        assert user.session.run.topic.id == "notes"


async def test_an_endless_corpus_is_listed_only_as_far_as_needed(launch, lighthouse):
    endless = (TopicSource(f"t{number}", lambda: lighthouse) for number in count())
    async with launch(endless, topic="t5") as user:
        assert "t5 6/206+" in user.screen


async def test_the_topic_view_leads_to_documents_and_background(launch):
    async with launch() as user:
        await user.press("7")
        assert "What happened, and what will replace it?" in user.screen
        assert "under 10 words ×1" in user.screen
        await user.press("down", "enter")
        assert user.cursor == "D2:0" and "herald · 2031-02-04" in user.screen
        await user.press("7", "end", "enter")
        assert "▌  0   Engineers had warned in March that the old lighthouse" in user.screen
        await user.press("p")
        assert not user.session.request.pinned


async def test_a_reference_shows_what_lies_past_the_budget(launch, lighthouse):
    async with launch([replace(lighthouse, words=20)], size=(100, 30)) as user:
        assert "[past 20 words, not scored] cliff was cracking." in " ".join(
            user.screen.replace("│", "").split()
        )


async def test_the_table_sorts_by_every_column(launch):
    async with launch(method="expected", size=(200, 50)) as user:
        run, measures = user.session.run, user.session.run.measures[2]
        sentences, table = run.sentences, user.app.screen.query_one(SentenceTable)
        await user.press("2")
        for title, values in {
            "Pred▾": -measures.predicted,
            "Oracle▾": -measures.oracle,
            "Diff▾": measures.oracle - measures.predicted,
            "Gain▾": -run.gains,
            "Sentence▴": sentences.texts,
            "Doc▴": sentences.document,
            "Pos▴": sentences.position,
            "Len▾": -sentences.lengths,
        }.items():
            assert title in user.screen
            assert [values[index] for index in table.rows] == sorted(values)
            await user.press("right")
        await user.click("Len")
        await user.press("o")
        assert rows(user)[0] == user.cursor == "D1:2"


async def test_r_switches_the_figures_between_rouge_2_and_rouge_1(launch):
    async with launch(method="upper-bound") as user:
        await user.press("2", "slash", *"nobody", "enter")
        assert "3  3.8 ╸     3.8 ╸      0.0 Nobody was hurt." in user.screen
        await user.press("r")
        assert "ROUGE-1 ─" in user.screen and " 7.3 " in user.screen


async def test_search_and_filters_narrow_the_table_until_escape(launch):
    async with launch() as user:
        await user.press("slash", *"KEEPERS", "enter")
        assert rows(user) == ["D1:1", "D3:2"]
        await user.press("f")
        assert rows(user) == ["D1:1"] and "1 of 12 sentences chosen with “KEEPERS”" in user.screen
        await user.press("f")
        assert "No sentence matches" in user.screen
        await user.press("p", "enter", "escape", "f", "f")
        assert "D1:2" in rows(user) and "under 10 words: Nobody was hurt." in user.screen
        assert not user.session.request.pinned
        await user.press("right_square_bracket")
        assert len(rows(user)) == 4


async def test_the_cursor_goes_from_the_table_to_the_article(launch):
    async with launch() as user:
        await user.press("slash", *"lens", "enter", "3")
        assert "▌  3 ⊘ The great lens" in user.screen and "One of the two keepers" in user.screen
        await user.press("n")
        assert user.cursor == "D1:0"
        await user.press("N")
        assert user.cursor == "D2:2"
        await user.press("right")
        assert user.cursor == "D3:0"


async def test_the_plot_steps_through_the_worst_predictions(launch):
    async with launch(method="expected") as user:
        agreement = user.session.run.measures[2].agreement
        await user.press("4")
        figures = agreement.pearson, agreement.kendall, agreement.ndcg
        assert "Pearson {:.2f} · Kendall {:.2f} · nDCG@15 {:.2f}".format(*figures) in user.screen
    async with launch() as user:
        agreement, seen = user.session.run.measures[2].agreement, []
        for key in "4", "plus", "plus", "minus", "minus":
            await user.press(key)
            seen.append(user.session.sentence)
        assert seen[1:] == [*agreement.over[:2], *agreement.under[:2]]
        await user.click("● ││")
        assert user.cursor == "D1:0"


async def test_without_references_all_else_works(launch):
    async with launch(topic="notes") as user:
        assert "objective" in user.screen and "references" not in user.screen
        for view in "45":
            await user.press(view)
            assert "This topic has no reference summaries." in user.screen
        await user.press("2", "end", "enter")
        assert "With it forced in" in user.screen and "ROUGE-2" not in user.screen


async def test_only_the_lines_in_sight_are_drawn(launch, monkeypatch):
    text = "\n".join(f"Report number {number} came in late that night." for number in range(3000))
    drawn, lit = set(), SentenceTable.lit
    monkeypatch.setattr(
        "rouge_tui.tui.views.panel.Panel.lit",
        lambda self, *args: drawn.add(args[0]) or lit(self, *args),
    )
    async with launch([Topic("long", (Document("log", text),))], "lead") as user:
        await user.press("2", "end", "pageup", "3", "pageup")
        assert "Report number 29" in user.screen and user.session.sentence > 2900
        await user.press("home")
        assert user.cursor == "D1:0"
    assert 20 < len(drawn) < 150
