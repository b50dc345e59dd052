"""Hooks where pluggy would surprise an author, deferred annotations, and the pytest plugin."""

import subprocess
import sys
from typing import Any

import pytest

from playmat import Action, Game, IllegalMove, Match, Module, Player, PluginError, hookimpl, hookspec
from playmat._ruleset.extras import install_hint
from playmat._table.declared_types import declared_types
from playmat.testing import load_plugin


class RaceHooks:
    @hookspec
    def race_bonus(self, player):
        pass


class Runner(Player):
    rival: "Runner | None" = None
    unknown: "Nowhere" = 0  # noqa: F821


class Race(Game[Runner]):
    name = "race"
    hookspecs = [RaceHooks]

    def actions(self, player):
        return [Action("run", print), Action("rest", print)]


def module(name, **body):
    return type(name, (Module,), {"name": name, "extends": "race", **body})


def test_declared_types():
    assert declared_types(Race)["winners"] == list[Runner]
    assert declared_types(Runner)["rival"] == Runner | None
    assert declared_types(Runner)["unknown"] is Any


@pytest.mark.parametrize("nothing", [False, ""])
def test_no_reason_leaves_later_reasons_standing(nothing):
    first = module("a", playmat_forbid=hookimpl(lambda self: nothing), playmat_why_not=hookimpl(lambda self: nothing))
    second = module(
        "b",
        playmat_forbid=hookimpl(lambda self, action: action.text == "run" and "it rains"),
        playmat_why_not=hookimpl(lambda self: "no wings"),
        notation=["fly"],
    )
    match = Match(Race, modules=[first, second])
    assert match.moves() == ["Ann: rest"]
    for move, reason in (("run", "it rains"), ("fly", "no wings")):
        with pytest.raises(IllegalMove, match=reason):
            match.play(move)


def test_an_unimplemented_hook():
    hooks = Match(Race).rules.hooks
    assert hooks.race_bonus(player=None) == []
    with pytest.raises(TypeError, match="no argument 'playr'"):
        hooks.race_bonus(playr=None)


@pytest.mark.parametrize(
    ("body", "mend"),
    [
        ({"race_bonus": hookimpl(lambda self, *, player: 1)}, "keyword-only argument 'player'"),
        ({"race_bonus": hookimpl(wrapper=True)(lambda self: 1)}, "wrapper without `yield`"),
        ({"playmat_forbid": hookimpl(lambda self: (yield))}, "must `return`"),
        ({"hookspecs": [RaceHooks]}, "already declared by race"),
        ({"hookspecs": [Runner]}, "declares no hook"),
        ({"hookspecs": RaceHooks}, "as a list"),
    ],
)
def test_a_hook_that_cannot_work_is_refused(body, mend):
    with pytest.raises(PluginError, match=f"^odd: .*{mend}"):
        Match(Race, modules=[module("odd", **body)])


DEFERRED = """
from typing import TYPE_CHECKING, ClassVar
from playmat import *
if TYPE_CHECKING:
    from collections.abc import Sequence
class Card(Component):
    pips: Sequence[int] = ()
class Seated(Player):
    rival: Seated | None = None
class Specs:
    @hookspec
    def deferred_bonus(self, player: Sequence) -> Sequence: ...
class Deferred(Game[Seated]):
    name = "deferred"
    hookspecs = [Specs]
    components = [Card("Ace")]
    rolled: Sequence[int] = ()
    def plays(self, player: Seated) -> Sequence[Action]:
        return [Action("win", self.finish)]
    phases = [Phase("play", plays)]
class Kept(State):
    seen: Sequence[int] = ()
class Later(Module):
    name = "later"
    extends = "deferred"
    state = Kept
    limits: ClassVar[Sequence[int]] = ()
    @hookimpl
    def playmat_actions(self, player: Seated) -> Sequence[Action]:
        return []
"""


@pytest.mark.skipif(sys.version_info < (3, 14), reason="annotations are deferred from Python 3.14 on")
def test_annotations_may_name_what_is_never_imported(tmp_path, monkeypatch):
    monkeypatch.setattr("playmat._ruleset.registry._registered", [])
    (tmp_path / "deferred.py").write_text(DEFERRED)
    game, later = load_plugin(tmp_path / "deferred.py")
    match = Match(game, modules=[later])
    match.play("win")
    assert match.winners == ["Ann"]
    assert declared_types(game)["rolled"] is Any


def run_pytest(folder, monkeypatch, plugin):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    command = [sys.executable, "-m", "pytest", "-p", plugin]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def test_the_pytest_plugin_imports_no_playmat_until_configured(tmp_path, monkeypatch):
    (tmp_path / "test_other.py").write_text("import sys\ndef test(): assert 'playmat' not in sys.modules")
    assert "1 passed" in run_pytest(tmp_path, monkeypatch, "playmat_pytest")


@pytest.mark.parametrize("plugin", ["playmat_pytest", "playmat.testing._pytest_plugin"])
def test_the_pytest_plugin_loads_by_either_name(tmp_path, monkeypatch, plugin):
    (tmp_path / "pytest.ini").write_text("[pytest]\nplaymat_scripts = .")
    (tmp_path / "deal.toml").write_text('game = "innovation"\n[[step]]\nexpect.over = false')
    assert "1 passed" in run_pytest(tmp_path, monkeypatch, plugin)


def test_an_install_hint_names_the_libraries_and_this_python():
    hint = install_hint("cluster")
    assert sys.executable in hint
    assert hint.partition(" -m pip install ")[2].startswith('"distributed>=')
    assert "playmat[" not in hint
