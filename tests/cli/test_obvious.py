"""Questions with an obvious answer: who is spared them, and who is still asked."""

from pathlib import Path

import pytest

from foresight_games import Farm
from playmat import Match, register
from playmat.scripts import open_game
from playmat.session import Session

HARVEST = ["Ann: harvest", "Ann: yes", "Bob: yes"]
PLAY = ("play", "farm", "--players", "Ann,Bob", "--save", "game.toml")


@pytest.fixture(autouse=True)
def farm(toy_plugins):
    register(Farm)


def history():
    return open_game("game.toml").match.history


def test_a_match_and_a_seat_still_ask():
    session = Session(Match(Farm, 2), {})
    ann = session.seat("Ann")
    assert ann.question().obvious == ""
    ann.play("harvest")
    assert (ann.question().obvious, ann.moves(), ann.obvious_move()) == ("Ann: yes", ["Ann: yes", "Ann: no"], "")
    ann.takes_obvious = True
    assert ann.obvious_move() == "Ann: yes"


@pytest.mark.parametrize(("takes_obvious", "left"), [(True, []), (False, ["Ann: harvest"])])
def test_undo_steps_over_an_answer_that_was_not_asked_for_even_after_a_break(takes_obvious, left):
    session = Session.start("farm", ["Ann", "Bob"], {}, save="game.toml")
    for move in HARVEST:
        session.play(move)
    session = Session.resume("game.toml")
    ann = session.seat("Ann")
    ann.takes_obvious = takes_obvious
    assert ann.log(ann.news_since())[0].text == "Ann: harvest"
    ann.undo()
    assert session.match.history == left


@pytest.mark.parametrize(("bots", "is_marked"), [({"Bob": "random"}, True), ({}, False)])
def test_among_people_a_hidden_option_is_not_given_away_by_a_quick_answer(bots, is_marked):
    ann = Session(Match(Farm, 2), bots).seat("Ann")
    ann.play("sell")
    assert ann.question().obvious == (ann.moves()[0] if is_marked else "")


def test_a_person_at_a_terminal_just_gets_the_reward(playmat, monkeypatch):
    monkeypatch.setattr("playmat_cli._plain.seated.is_terminal", lambda stream: True)
    output = playmat(*PLAY, typed=["harvest"]).stdout
    assert "Gain 1 gold?" not in output
    assert "Ann gains 1 gold" in output
    assert history() == HARVEST
    assert "Gain 1 gold?" in playmat("play", "game.toml", "--ask-all", typed=["harvest"]).stdout


def test_a_pipe_is_asked_unless_it_says_otherwise(playmat):
    playmat(*PLAY, typed=["harvest", "no", "obvious", "yes", "harvest"])
    assert history() == ["Ann: harvest", "Ann: no", "Bob: yes", "Bob: harvest", "Bob: yes", "Ann: yes"]
    playmat("play", "game.toml", "--take-obvious", typed=["harvest"])
    assert history()[6:] == HARVEST


def test_a_lesson_asks_what_its_script_answers(playmat, monkeypatch):
    monkeypatch.setattr("playmat_cli._plain.seated.is_terminal", lambda stream: True)
    steps = 'say = "Harvest."\nplay = ["harvest"]\n[[step]]\nsay = "Be modest."\nplay = ["no", "yes"]'
    Path("lesson.toml").write_text(f'game = "farm"\nplayers = ["Ann", "Bob"]\n[[step]]\n{steps}')
    output = playmat("learn", "lesson.toml", typed=["harvest", "no"]).stdout
    assert "Be modest." in output
    assert "The lesson is over." in output
