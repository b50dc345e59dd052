"""The session that both front ends share."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from playmat import MoveError, RuleError
from playmat.scripts import open_game
from playmat.session import Session, autosaves, home


def play(session, *moves):
    for move in moves:
        session.play(move)
        while bot := session.bot_to_move():
            session.play_bot(session.think(bot)())


def saved_history(path):
    return open_game(path).match.history


def test_each_move_and_undo_is_saved():
    session = Session.start("count", bots={"bob": "jumper"})
    play(session, "add", "2")
    assert saved_history(session.path) == ["Ann: add", "Ann: 2", "Bob: jump"]
    session.seat("Ann").undo()
    assert saved_history(session.path) == session.match.history == ["Ann: add"]
    assert (session.seat("Ann").news_since(), session.seat("Bob").undo_point()) == (1, None)
    with pytest.raises(MoveError, match="no decision"):
        session.seat("Bob").undo()


def test_undo_warns_of_another_persons_move_but_not_of_a_bots():
    people, against_bot = Session.start("count", bots={}), Session.start("count", bots={"Bob": "jumper"})
    play(people, "jump", "jump")
    play(against_bot, "jump")
    assert people.seat("Ann").undo_warning() == "Undoing takes back a move of Bob."
    assert people.seat("Bob").undo_warning() == against_bot.seat("Ann").undo_warning() == ""


def test_a_seed_decides_the_bots_moves_on_any_thread():
    histories = []
    for call in (lambda job: job(), lambda job: ThreadPoolExecutor(1).submit(job).result()):
        session = Session.start("bazaar", bots={"Ann": "random", "Bob": "greedy"}, seed=4)
        while bot := session.bot_to_move():
            session.play_bot(call(session.think(bot)))
        assert session.take_notices() == []
        histories.append(session.match.history)
    assert histories[0] == histories[1]


def test_a_broken_bot_is_named_once_and_moves_all_the_same():
    session = Session.start("bazaar", bots={"Ann": "dizzy", "Bob": "random"}, seed=1)
    while bot := session.bot_to_move():
        session.play_bot(session.think(bot)())
    assert session.match.over
    assert session.take_notices() == ["Ann's bot dizzy broke, and moves at random: ValueError: no idea"]


def test_a_bot_whose_move_breaks_makes_another():
    session = Session.start("count", bots={"Bob": "jumper"}, options={"trap": "move"})
    play(session, "add", "2")
    assert session.match.history[2] == "Bob: add"
    assert "reproduces it" in session.take_notices()[0]


def test_if_all_a_bots_moves_break_the_person_decides_again():
    session = Session.start("count", bots={"Bob": "jumper"}, options={"trap": "all of Bob"})
    with pytest.raises(RuleError, match="reproduces it"):
        play(session, "add", "2")
    assert saved_history(session.path) == ["Ann: add"]
    assert len(list((home() / "reports").iterdir())) == 1


def test_a_save_that_fails_goes_to_the_autosaves_until_it_works_again():
    obstacle, wanted = Path("folder"), Path("folder", "game.toml")
    obstacle.write_text("a file, where a folder is needed")
    session = Session.start("count", bots={}, save=wanted)
    play(session, "jump")
    (notice,) = session.take_notices()
    assert str(wanted) in notice
    assert str(session.path) in notice
    assert [saved_history(entry.path) for entry in autosaves()] == [["Ann: jump"]]
    obstacle.unlink()
    play(session, "jump")
    assert (session.path, len(saved_history(wanted))) == (wanted, 2)
    assert autosaves() == []


def test_an_unusable_home_loses_no_game(monkeypatch, tmp_path):
    Path("home").write_text("not a folder")
    monkeypatch.setenv("PLAYMAT_HOME", "home")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    session = Session.start("count", bots={})
    play(session, "jump")
    assert (session.path.parent, saved_history(session.path)) == (tmp_path, ["Ann: jump"])
    assert autosaves() == []


def test_two_windows_on_one_save_keep_both_games():
    path = Session.start("count", bots={}, save=Path("game.toml")).path
    first, second = Session.resume(path), Session.resume(path)
    play(first, "jump")
    play(second, "add")
    assert (saved_history(path), saved_history(second.path)) == (["Ann: jump"], ["Ann: add"])
    assert "another window" in second.take_notices()[0]


def test_autosaves_are_listed_newest_first_without_the_unreadable():
    old, new = Session.start("count", ["Eve", "Fay"], {"Fay": "jumper"}), Session.start("count", bots={})
    play(new, "add", "50")
    os.utime(old.path, (0, 1_000_000_000))
    old.path.with_name("cut.toml").write_text('game = "cou')
    listed = [(entry.players, entry.bots, entry.played, entry.over) for entry in autosaves()]
    assert listed == [(["Ann", "Bob"], {}, 2, True), (["Eve", "Fay"], {"Fay": "jumper"}, 0, False)]
