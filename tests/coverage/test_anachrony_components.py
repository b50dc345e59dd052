"""Every component with an effect has a script, named after its id, that puts it in play."""

import re
import tomllib
from importlib.resources import files
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[1] / "rules" / "anachrony"
COMPONENTS = tomllib.loads(files("playmat_anachrony").joinpath("components.toml").read_text("utf-8"))


def puts_in_play(path, component):
    return component in re.findall(r"\w+", str(tomllib.loads(path.read_text("utf-8"))["position"]))


@pytest.mark.parametrize(
    ("table", "count", "folder"),
    [
        ("building", 60, "buildings"),
        ("superproject", 18, "superprojects"),
        ("superproject", 18, "superprojects/costs"),
        ("leader", 8, "leaders"),
        ("collapsing_tile", 15, "collapsing"),
        ("evacuation", 8, "evacuations"),
        ("endgame_card", 8, "endgame"),
    ],
)
def test_no_component_lacks_a_script(table, count, folder):
    ids = [str(entry["id"]) for entry in COMPONENTS[table]]
    assert len(ids) == count
    scripts = {component: (SCRIPTS / folder).glob(f"{component}-*.toml") for component in ids}
    assert [component for component in ids if not any(puts_in_play(p, component) for p in scripts[component])] == []
