"""Notes, a hint's reasons and obvious answers, on the screen."""

from foresight_games import Cellar, Farm
from playmat import Match
from playmat.session import Session
from tui_driver import SMALL, in_event_loop, playing


@in_event_loop
async def test_notes_join_the_list_and_the_details():
    session = Session(Match(Cellar, 2), {"Bob": "random"})
    async with playing(session) as ann:
        await ann.until(lambda: "tax the rich does nothing" in ann.words())
        await ann.type("gam")
        assert "gamble may lose the game" in ann.words()
        assert "This may lose the game." in ann.words("#details")


@in_event_loop
async def test_a_hint_says_why(monkeypatch):
    monkeypatch.setattr("playmat.session._seat.HINT_BOT", "greedy")
    match = Match("tictactoe")
    for move in ("a1", "b1", "a2", "b2"):
        match.play(f"mark {move}")
    async with playing(Session(match, {"Bob": "random"}), SMALL) as ann:
        await ann.press("ctrl+t")
        await ann.until(lambda: "Hint: It wins the game." in ann.words("#details"))


@in_event_loop
async def test_a_reward_comes_unasked_until_the_menu_says_otherwise():
    session = Session(Match(Farm, 2), {})
    async with playing(session) as people:
        await people.press("space", "enter")
        assert session.match.history == ["Ann: harvest", "Ann: yes", "Bob: yes"]
        await people.press("ctrl+z")
        await people.click("Undo anyway")
        assert session.match.history == []
        await people.press("space", "ctrl+n")
        await people.click("Ask me every question")
        await people.press("enter")
        assert people.listed == ["yes", "no"]
