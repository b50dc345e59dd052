import inspect
import re
from pathlib import Path

import pytest

from playmat import Match
from playmat._game.hooks import CoreHooks
from playmat._ruleset.registry import _entry_points
from playmat.authoring import example_projects
from playmat.testing import CHECKS, VerificationError, load_plugin, verify

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


def test_hearts_tells_why_a_card_cannot_be_played():
    load_plugin(EXAMPLES)
    hands = {"Ann.hand": ["2C", "3C"], "Bob.hand": ["4C", "2H"]}
    match = Match("hearts", position={"phase": "play", "turn": "Ann", **hands})
    assert [(c.text, c.detail) for c in match.question().unavailable] == [("play 3C", "the two of clubs leads")]
    match.play("play 2C")
    assert [c.detail for c in match.question().unavailable] == ["clubs were led, and Bob can follow suit"]


def test_the_recipes_list_every_example():
    assert [name for name in example_projects() if f"| [{name}](" not in page("recipes")] == []


def test_the_tutorial_shows_tic_tac_toe_whole():
    assert (EXAMPLES / "tictactoe/tictactoe.py").read_text("utf-8") in page("tutorial")


def test_the_fault_that_the_tutorial_invites_is_found():
    code = re.search(r"# orchard\.py\n(.*?)```", page("tutorial"), re.DOTALL)[1]
    Path("orchard.py").write_text(code.replace(", shown=True", ""))
    load_plugin("orchard.py")
    with pytest.raises(VerificationError, match="'hidden' failed"):
        verify("orchard", games=10)


def test_every_hook_is_documented_with_its_arguments():
    bundled = [entry.load() for entry in _entry_points() if entry.kind != "bot" and entry.origin.startswith("playmat ")]
    classes = [CoreHooks, *(specs for plugin in bundled for specs in plugin.hookspecs)]
    declared = {
        f"{name}({', '.join(list(inspect.signature(hook).parameters)[1:])})": hook.playmat_spec["firstresult"]
        for specs in classes
        for name, hook in vars(specs).items()
        if hasattr(hook, "playmat_spec")
    }
    rows = re.findall(r"^\| `(\w+\(.*?\))` \|(.*?)\|", page("hooks"), re.MULTILINE)
    assert {hook: "*first*" in returns for hook, returns in rows} == declared


def test_every_check_is_documented():
    section = page("plugins").partition("## Verify")[2]
    assert re.findall(r"^\| `(\w+)` \|", section, re.MULTILINE) == list(CHECKS)
