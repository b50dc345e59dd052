"""Lessons, how to play and purposes on the screens, and solo play on the start screen."""

from playmat.session import Session, autosaves
from tui_driver import SMALL, in_event_loop, opened, playing


@in_event_loop
async def test_a_lesson_is_started_and_followed_by_enter_alone():
    async with opened(size=SMALL) as person:
        await person.click("+ Guardians of the Council")
        await person.click("Start the lesson")
        assert "Choose council right with engineer." in person.words("#lesson")
        await person.press("up", "enter")
        assert "the lesson goes on with" in person.words("Toast")
        await person.press("down")
        for _ in range(7):
            await person.press("enter")
        assert "There are only six Guardians" in person.words("#lesson")
        assert autosaves() == []
        await person.press("enter")
        assert person.app.session.match.facts()["Ann"]["guardians"] == [1]


@in_event_loop
async def test_help_and_the_rules_open_with_how_to_play_and_details_give_the_purpose():
    options = {"paths": ["harmony", "dominance"], "leaders": ["haulani", "wolfe"], "first_player": "Ann"}
    async with playing(Session.start("anachrony", ["Ann", "Bob"], seed=1, options=options)) as person:
        assert "An Exosuit carries one Worker" in person.words("#details")
        for key in ("question_mark", "slash"):
            await person.press(key)
            assert "Goal: the most victory points" in person.words()
            await person.press("escape")


@in_event_loop
async def test_solo_play_is_an_entry_of_its_own_and_its_opponent_is_no_person():
    async with opened() as person:
        await person.click("Anachrony: Chronobot")
        await person.press("ctrl+g")
        assert person.app.session.match.players == ("Ann", "Chronobot")
    async with opened() as person:
        await person.until(lambda: "to move" in person.words("#pane"))
        assert "Ann (person)" in person.words("#pane")
        assert "Chronobot (played by the rules)" in person.words("#pane")
