"""Highlights, the reasons for a sentence, pins and bans, the gap, and comparisons."""


def words(text):
    return " ".join(text.split())


async def test_highlights_light_both_sides_and_can_be_cycled(launch):
    async with launch() as user:
        underlined = words(user.styled(lambda style: style.underline))
        assert underlined.count("The two keepers escaped by boat") == 2
        assert "Sunday" not in underlined and "in references" in underlined
        assert words(user.styled(lambda style: style.italic)) == "old lighthouse old news"
        await user.press("h", "h", "h", "h")
        assert not words(user.styled(lambda style: style.underline or style.italic))
        assert "highlights are off" in user.screen


async def test_repeats_within_the_summary_are_lit(launch):
    async with launch(method="icsi:greedy,documents=2") as user:
        wash = user.app.console.get_style("repeat").bgcolor
        repeated = words(user.styled(lambda style: style.bgcolor == wash))
        assert repeated.count("Cape Marrow") == 3 and "storm" not in repeated


async def test_chosen_sentences_stand_out_in_the_table_and_the_articles(launch):
    async with launch() as user:
        for view in "23":
            await user.press(view)
            bold = words(user.styled(lambda style: style.bold))
            assert "The two keepers escaped" in bold and "Engineers" not in bold
        assert "1 ● The two keepers" in user.screen


async def test_why_not_shows_what_leaves_and_what_that_costs(launch):
    async with launch(size=(80, 40)) as user:
        before = user.session.run
        await user.press("3", "right", "w")
        screen = words(user.screen)
        assert "Left out: it would add nothing to the objective." in screen
        assert "objective 0 (13 alone)" in screen and "D1:0 has 7 of its 14" in screen
        assert "Cape Marrow 3 ━━━━━━ 2/2 ━━━━━━ D1:0" in screen
        assert "With it forced in objective 31 → 27 −12.9%" in screen
        assert "− D1:0 A storm" in screen
        assert user.session.run is before
        await user.press("p")
        assert "D2:0" in user.chosen and "D1:0" not in user.chosen


async def test_why_shows_what_would_replace_a_chosen_sentence(launch):
    async with launch() as user:
        await user.press("enter")
        assert "Without it" in user.screen and "+ D2:0 The old lighthouse" in user.screen


async def test_pins_and_bans_solve_again_and_can_be_undone(launch):
    async with launch() as user:
        first = user.chosen
        await user.press("b")
        banned = user.chosen
        assert "D1:0" not in banned and "1 banned" in user.screen
        await user.press("slash", *"nobody", "enter", "p")
        assert "D1:2" in user.chosen and "◆ Pinned: by you." in user.screen
        await user.press("u")
        assert user.chosen == banned
        await user.press("u", "u")
        assert user.chosen == first and user.toasts == ["Nothing to undo."]
        await user.press("U", "right_square_bracket")
        assert "banned" not in user.screen
        await user.press("left_square_bracket")
        assert user.chosen == banned
        await user.press("x")
        assert user.chosen == first


async def test_a_pin_too_many_is_refused(launch):
    async with launch() as user:
        await user.press("3", "p", "down", "p", "down", "down", "p", "down", "p")
        assert user.toasts == [
            "Unchanged: the pinned sentences take 60 words, and the budget is 45."
        ]
        assert user.chosen == {"D1:0", "D1:1", "D1:3"}


async def test_the_gap_names_the_loss_and_leads_to_what_was_missed(launch):
    async with launch(method="upper-bound:greedy") as user:
        await user.press("b", "5")
        distance, screen = user.session.distances[2], words(user.screen)
        assert distance.pins > 0 and f"your pins and bans −{100 * distance.pins:.1f}" in screen
        assert "Upper bound 60.4" in screen and "scoring lost 0.0" in screen
        await user.press("home")
        assert "Banned: by you." in user.screen
        await user.press("tab", "enter")
        assert "sentences that match “" in user.screen
        await user.press("5", "tab", "end", "enter")
        assert user.toasts[0].startswith("No sentence has “")


async def test_compare_marks_the_differences_from_the_last_or_a_kept_run(launch):
    async with launch() as user:
        await user.press("6")
        assert "Nothing to compare with yet" in user.screen
        await user.press("equals_sign", "s", "g")
        assert "Kept · icsi:ilp" in user.screen and "Now · icsi:greedy" in user.screen
        assert "− D1:1" in user.screen and "+ D2:0" in user.screen
        assert user.screen.count("= D1:0") == 2 and "ROUGE-2 24.5 −35.8" in user.screen
        await user.press("equals_sign", "equals_sign")
        assert "Before · icsi:submodular" in user.screen


async def test_the_corpus_is_evaluated_worst_first_and_enter_opens_a_topic(launch):
    async with launch() as user:
        await user.press("e")
        order = [user.screen.index(name) for name in ("broken", "orchard", "lighthouse", "notes")]
        assert order == sorted(order)
        assert "evaluated 4 of 4 · 1 failed" in user.screen and " 60.4 " in user.screen
        await user.press("down", "enter")
        assert "orchard worst 2/4" in user.screen
        await user.press("right_square_bracket")
        assert "lighthouse worst 3/4" in user.screen


async def test_escape_stops_an_evaluation_and_e_goes_on(launch, slow_selection):
    async with launch() as user:
        slow_selection()
        await user.pilot.press("e")
        await user.until(lambda: user.session.evaluating.seconds > 0.1)
        await user.press("escape")
        assert user.session.survey.outcomes == [] and "4 topics" in user.screen
        await user.press("e")
        assert "evaluated 4 of 4" in user.screen
