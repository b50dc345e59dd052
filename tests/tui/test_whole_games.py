"""Whole games through the interface, by key and by click."""

from random import Random

import pytest

from playmat.scripts import open_game
from playmat.session import Seat, Session
from tui_driver import LARGE, SMALL, in_event_loop, playing

BOTH_MODULES = ("guardians", "pioneers")


@pytest.mark.parametrize(
    ("game", "modules", "by_click", "size"),
    [
        ("innovation", (), False, SMALL),
        ("innovation", (), True, LARGE),
        ("anachrony", BOTH_MODULES, False, LARGE),
        ("anachrony", BOTH_MODULES, True, SMALL),
        ("bazaar", ("alms",), True, SMALL),
    ],
)
@in_event_loop
async def test_a_whole_game(game, modules, by_click, size, monkeypatch):
    if by_click:  # The notes on moves take long to work out, and the games by key have them.
        monkeypatch.setattr(Seat, "notes", lambda seat: [])
    session = Session.start(
        game, ["Ann", "Bob"], {"Bob": "greedy" if game == "innovation" else "random"}, seed=4, modules=modules
    )
    match, random, clicks_on_the_table = session.match, Random(1), 0
    async with playing(session, size) as ann:
        while not match.over:
            question, played = match.question("Ann"), match.played
            assert (
                ann.words("#prompt")
                .replace(" ", "")
                .endswith(
                    (
                        question.prompt + ("Picked so far:" + ",".join(question.picked) if question.picked else "")
                    ).replace(" ", "")
                )
            )
            choice = random.choice(question.choices)
            if by_click:
                clicks_on_the_table += await ann.play_by_click(choice)
            else:
                await ann.play_by_key(choice)
            assert match.history[played] == choice.move
        assert "The game is over" in ann.text
        assert all(name in ann.words("#body") for name in match.winners)
        for label, points in match.scores()["Ann"].items():
            assert f"{label} {points}".lower() in ann.words("#body").lower()
    assert bool(clicks_on_the_table) == by_click
    assert open_game(session.path).match.history == match.history


@in_event_loop
async def test_two_people_play_a_game_without_secrets_by_clicking_its_board_and_need_no_hand_over():
    session = Session.start("tictactoe", ["Ann", "Bob"], {})
    async with playing(session, SMALL) as both:
        for square in ("a1", "b1", "a2", "b2", "a3"):
            assert await both.play_by_click(next(c for c in session.match.question().choices if c.about == (square,)))
        assert "Ann wins (three in a row)" in both.text


@in_event_loop
async def test_a_game_of_bots_alone_plays_itself():
    session = Session.start("bazaar", ["Ann", "Bob"], {"Ann": "random", "Bob": "random"}, seed=1)
    async with playing(session) as onlooker:
        assert session.match.over
        assert "The game is over" in onlooker.text
