"""Plugins that break, and disks that cannot be written."""

import os
from pathlib import Path

import pytest

from playmat import Action, Game, register
from playmat.scripts import SaveFile, ScriptError, check_file
from playmat.session import Session
from playmat.view import Grid, Panel, Pile, View
from tui_driver import SMALL, in_event_loop, playing


class Fragile(Game):
    name = "fragile"
    count: int = 0

    def actions(self, player):
        return (
            [Action("break", self.crash, about=[7]), Action("count", self.add)]
            if player.seat == 0
            else [Action("break", self.crash)]
        )

    def crash(self, player):
        self.count += 100
        raise ValueError("no [/b] good")

    def add(self, player):
        self.count += 1
        if self.count == 2:
            self.end_turn()


def sit_at(game):
    register(game)
    return Session.start(game.name, ["Ann", "Bob"], {"Bob": "random"})


def reports():
    return sorted((Path(os.environ["PLAYMAT_HOME"]) / "reports").glob("*.toml"))


@in_event_loop
async def test_a_move_that_breaks_returns_to_the_decision_and_leaves_a_script_that_reproduces_it():
    async with playing(sit_at(Fragile), SMALL) as ann:
        await ann.press("down", "enter", "enter")
        assert "ValueError: no [/b] good" in ann.words("#body")
        [script] = reports()
        assert script.name in ann.words("#body").replace(" ", "")
        await ann.press("enter")
        assert "Count 1" in ann.text
        assert ann.listed == ["break", "count"]
    assert "no [/b] good" in " ".join(check_file(script).errors)


@in_event_loop
async def test_a_bot_whose_every_move_breaks_returns_the_game_to_the_person():
    session = sit_at(Fragile)
    async with playing(session, SMALL) as ann:
        await ann.press("down", "enter", "down", "enter")
        assert "The game's rules broke" in ann.text
        await ann.press("escape")
        assert "Ann to decide" in ann.text
        assert session.match.history == ["Ann: count"]


def raising(self, *args):
    raise KeyError("oops")


@pytest.mark.parametrize(
    ("faults", "complaint"),
    [
        ({"view": raising}, "could not describe its table"),
        ({"view": lambda self, viewer: View([Panel("Table", [Grid(7)])])}, "could not describe its table"),
        ({"view": lambda self, viewer: View([Panel("Table", [], width="wide")])}, "cannot be drawn"),
        ({"view": lambda self, viewer: View([Panel("Table", [Pile("7", ref="7", splay="down")])])}, "KeyError"),
        ({"topics": classmethod(raising)}, "oops"),
    ],
)
@in_event_loop
async def test_a_game_that_cannot_describe_itself_can_still_be_played(faults, complaint):
    session = sit_at(type("Blind", (Fragile,), faults))
    async with playing(session) as ann:
        assert complaint in ann.words()
        await ann.press("down", "enter")
        assert session.match.history == ["Ann: count"]


@in_event_loop
async def test_a_game_that_cannot_be_saved_says_so_and_is_not_left_unasked(monkeypatch):
    def full(*args):
        raise ScriptError("The disk is full.")

    async with playing(sit_at(Fragile)) as ann:
        monkeypatch.setattr(SaveFile, "write", full)
        await ann.press("down", "enter")
        assert "NOT SAVED" in ann.text
        assert "The disk is full." in ann.text
        await ann.press("ctrl+n")
        await ann.click("Start screen")
        assert "The game is not saved" in ann.text
