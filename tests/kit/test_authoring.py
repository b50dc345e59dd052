"""Tracebacks, the debugger, reloading, and examples that are not installed."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from playmat import Match
from playmat._ruleset import registry
from playmat.authoring import Watcher, example_projects
from playmat.scripts import open_game
from playmat.scripts._saves.opening import summarise
from playmat.session import Session
from playmat.testing import load_plugin

RULES = """
from enum import Enum
from pathlib import Path
from playmat import Action, Component, Game
from playmat.data import read_csv

class Mood(Enum):
    CALM = 1

class Step(Component):
    size: int

class Climb(Game):
    name = "climb"
    seats = 2
    components = read_csv(Path(__file__).with_name("steps.csv"), Step)
    height: int = 0
    mood: Mood = Mood.CALM

    def actions(self, player):
        return [Action(step.name, self.climb, step) for step in self.components]

    def climb(self, player, step):
        gain = step.size * 1
        self.height += gain
        if self.height >= 20:
            self.finish(player, "top")
        self.end_turn()
"""
PLUGIN = ("--plugin", "climb.py")


@pytest.fixture(autouse=True)
def climb(own_plugins_and_folder):
    Path("climb.py").write_text(RULES)
    Path("steps.csv").write_text("name,size\nhop,1\nleap,3\n")
    Path("hop.toml").write_text('game = "climb"\nplayers = 2\n[[step]]\nplay = ["Ann: hop"]\n')


def edit(old, new, file="climb.py"):
    """Within the same second as the last edit, as far as Python's bytecode can tell."""
    before = Path(file).stat().st_mtime_ns
    Path(file).write_text(Path(file).read_text().replace(old, new))
    os.utime(file, ns=(before, before + 1000))


@pytest.fixture
def session(monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    load_plugin("climb.py")
    session = Session.start("climb", bots={}, save="game.toml")
    for move in ("hop", "leap", "hop"):
        session.play(move)
    return session


@pytest.mark.parametrize(
    "words",
    [["check", "hop.toml"], ["run", "hop.toml"], ["verify", "climb"], ["simulate", "climb"], ["play", "climb"]],
    ids=lambda words: words[0],
)
def test_a_traceback_has_the_authors_frames_once(playmat, words):
    edit("size * 1", "size / 0")
    plain = playmat(*words, *PLUGIN, input="hop\n")
    assert "Add --traceback" in plain.stderr and "Traceback" not in plain.output
    told = playmat("--pdb", *words, *PLUGIN, input="hop\n").stderr
    assert told.count("Traceback") == told.count('  File "') == 1
    assert "gain = step.size / 0" in told and "--pdb needs a terminal" in told


def test_a_plugin_that_fails_to_load_has_a_traceback(playmat):
    edit("CALM = 1", "CALM = nothing")
    assert "in Mood\n    CALM = nothing" in playmat("rules", "climb", *PLUGIN, "--traceback").stderr


def test_a_breakpoint_without_a_terminal_eats_no_move(playmat):
    edit("self.height += gain", "breakpoint(); self.height += gain")
    result = playmat("play", "climb", "--players", "Ann,Bob", "--save", "game.toml", *PLUGIN, input="hop\nleap\n")
    assert result.stderr.count("needs a terminal") == 1
    assert summarise("game.toml").played == 2


def on_terminal(words, dialogue):
    """Types each answer once its cue has been shown."""
    pty = pytest.importorskip("pty", exc_type=ImportError)
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "playmat_cli", *words, *PLUGIN]
    environment = os.environ | {"TERM": "xterm", "PYTHONBREAKPOINT": ""}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        shown = b""
        heard = 0
        with suppress(OSError):
            while chunk := os.read(ours, 65536):
                shown += chunk
                if dialogue and dialogue[0][0].encode() in shown[heard:]:
                    heard = len(shown)
                    os.write(ours, dialogue.pop(0)[1].encode() + b"\n")
    os.close(ours)
    assert not dialogue
    return shown.decode()


def test_the_debugger_opens_at_the_authors_line_even_if_the_core_raised():
    edit("self.height += gain", "self.roll(None)")
    shown = on_terminal(["check", "hop.toml", "--pdb"], [("(Pdb)", "p gain + 41"), ("(Pdb)", "c")])
    assert "-> self.roll(None)" in shown and "\n42" in shown.replace("\r", "\n")


def test_a_breakpoint_stops_for_real_moves_and_not_for_a_bots_thoughts_or_an_undo():
    edit("self.height += gain", "breakpoint(); self.height += gain")
    a_round = [("Ann> ", "hop"), ("(Pdb)", "c"), ("(Pdb)", "c")]
    dialogue = [*a_round, *a_round, ("Ann> ", "undo"), ("Ann> ", "quit")]
    shown = on_terminal(["play", "climb", "--plain", "--players", "Ann,Bob=greedy"], dialogue)
    assert shown.count("A breakpoint") == 4


@pytest.mark.parametrize(("change", "height"), [(("* 1", "* 2"), 10), (("leap,3", "leap,5", "steps.csv"), 7)])
def test_an_edit_is_replayed_to_the_same_place(session, change, height):
    watcher = Watcher(session)
    session.save()
    assert not watcher.changed()
    edit(*change)
    assert watcher.changed()
    reload = watcher.reload()
    assert reload.ok and not watcher.changed()
    assert (reload.session.match.state.height, reload.session.path) == (height, session.path)
    assert open_game("game.toml").notices == []


def test_a_checkpoint_is_read_with_the_new_classes(session):
    old_save = Path("game.toml").read_text()
    watcher = Watcher(session)
    edit("* 1", "* 2")
    watcher.reload()
    Path("old.toml").write_text(old_save)
    assert open_game("old.toml").match.state.mood is sys.modules["climb"].Mood.CALM


@pytest.mark.parametrize(("fault", "cause"), [("* (", "SyntaxError"), ("/ 0", "ZeroDivisionError")])
def test_the_old_rules_go_on_after_a_bad_edit(session, fault, cause):
    watcher = Watcher(session)
    edit("* 1", fault)
    reload = watcher.reload()
    assert not reload.ok and cause in reload.message and reload.session is session
    session.play("hop")
    assert open_game("game.toml").match.state.height == 6
    edit(fault, "* 3")
    assert watcher.reload().session.match.state.height == 18


def test_a_move_that_no_longer_fits_is_kept_until_the_rule_is_mended(session):
    watcher = Watcher(session)
    saved = Path("game.toml").read_bytes()
    edit("leap", "jump", "steps.csv")
    cut = watcher.reload()
    assert "Move 2, 'Bob: leap'" in cut.message and cut.session.match.played == 1
    assert Path("game.toml").read_bytes() == saved
    edit("jump", "leap", "steps.csv")
    mended = watcher.reload().session
    assert (mended.match.played, mended.path) == (3, session.path)


def test_examples_are_listed_apart_and_played_by_name(playmat, monkeypatch):
    monkeypatch.setattr(registry, "_registered", [])
    listing = json.loads(playmat("games", "--json").stdout)
    assert {entry["name"] for entry in listing["examples"] if not entry["error"]} >= set(example_projects())
    assert not {entry["name"] for entry in listing["games"]} & set(example_projects())
    assert playmat("play", "tictactoe", "--players", "Ann,Bob", "--save", "t.toml", input="1\n").exit_code == 0
    assert "Bob> " in playmat("play", "t.toml").stdout
    assert "Shooting the moon" in playmat("rules", "hearts").stdout
    assert Match("innovation", modules=["fresh-ideas"]).rules.modules[0].name == "fresh-ideas"


def test_ones_own_game_wins_over_an_example_that_is_in_use(monkeypatch):
    monkeypatch.setattr(registry, "_registered", [])
    assert len(Match("hearts").players) == 4
    edit('"climb"', '"hearts"')
    load_plugin("climb.py")
    assert Match("hearts").moves() == ["Ann: hop", "Ann: leap"]


def test_an_example_leaves_ones_own_module_of_its_name_alone():
    Path("climb.py").rename("hearts.py")
    code = (
        "import playmat.testing as t, playmat as p, sys; t.load_plugin('hearts.py'); p.Match('hearts'); import hearts"
    )
    subprocess.run([sys.executable, "-c", f"{code}; hearts.Climb"], check=True)


def test_a_module_can_import_the_example_that_it_extends():
    Path("extra.py").write_text(
        "from hearts import Card\nfrom playmat import Module\nclass Extra(Module):\n name='extra'\n extends='hearts'"
    )
    plugin = ("--plugin", "extra.py")
    subprocess.run(
        [sys.executable, "-m", "playmat_cli", "simulate", "hearts", "-m", "extra", "-n", "1", *plugin], check=True
    )
