"""Saves that earlier releases wrote. Every later release must open them, so never rewrite one: add another.

Beside each save, a JSON file holds the facts at its checkpoint. Each save must open with every move and no
notice. It must also open from its checkpoint, as it would after a correction to the rules, with the same facts.
"""

import json
import tomllib
from pathlib import Path
from random import Random

import pytest

from playmat import installed
from playmat.scripts import dumps, open_game
from playmat.scripts._saves.opening import summarise

SAVES = sorted(Path(__file__).parent.glob("format-*/*.toml"))


def recorded_part(facts, recorded):
    """Later releases may add facts."""
    if not isinstance(recorded, dict):
        return facts
    return {name: recorded_part(facts[name], value) for name, value in recorded.items()}


@pytest.mark.parametrize("route", ["moves", "checkpoint"])
@pytest.mark.parametrize("save", SAVES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_released_save_opens_and_plays_on(save, route, tmp_path):
    recorded = json.loads(save.with_suffix(".json").read_text("utf-8"))
    text = save.read_text("utf-8")
    if route == "checkpoint":  # With another deal, the moves cannot lead to it.
        text = text.replace("\nseed = ", "\nseed = 999", 1)
    (path := tmp_path / save.name).write_text(text, "utf-8")

    opened = open_game(path)
    match = opened.match
    assert recorded_part(match.at(recorded["checkpoint"]).facts(), recorded["facts"]) == recorded["facts"]
    assert opened.bots == {"Zoë": "random"} and opened.is_save
    if route == "moves":
        assert opened.notices == []
        assert match.played == recorded["played"]
        assert match.history == tomllib.loads(text)["step"][0]["play"]
    else:
        assert "checkpoint" in opened.notices[0]
        assert match.played == recorded["played"] or "dropped" in opened.notices[1]

    random = Random(0)
    while not match.over and match.played < recorded["played"] + 40:
        match.play(random.choice(match.moves()))
    assert match.view("Ann").panels
    opened.save.write(match)
    assert dumps(open_game(path).match) == dumps(match)


def test_every_bundled_game_and_module_has_a_mid_game_and_a_finished_save():
    bundled = [p.name for kind in ("game", "module") for p in installed(kind) if p.origin.startswith("playmat ")]
    saved = {(name, save.over) for save in map(summarise, SAVES) for name in save.modules or [save.game]}
    assert bundled and saved >= {(name, over) for name in bundled for over in (False, True)}
