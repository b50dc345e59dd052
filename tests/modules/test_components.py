"""The data files, their schemas, a player's corrections, and how stand-ins are marked."""

import json
import re
import tomllib
from collections import Counter
from pathlib import Path

import jsonschema
import pytest

from playmat import Match, Rules, SetupError
from playmat.scripts import dumps, open_game
from playmat_guardians._box.box import DATA as GUARDIANS
from playmat_pioneers._box.box import DATA as PIONEERS

ROOT = Path(__file__).parents[2]
BOTH = ["pioneers", "guardians"]
DATA = {"pioneers": PIONEERS, "guardians": GUARDIANS}
MY_BOX = (ROOT / "examples/anachrony/my-box.toml").read_text("utf-8")
FILLED_IN = tomllib.loads(re.sub(r"^#(?=\w)", "", MY_BOX, flags=re.MULTILINE))


def schema_file(name):
    return ROOT / f"schemas/{name}-components.schema.json"


def topics(components=None):
    return {topic.id: topic for topic in Rules.load("anachrony", BOTH, components=components).topics}


def stand_ins(components=None):
    figures = [topic for topic in topics(components).values() if topic.kind in ("upgrade board", "guardian spot")]
    return [topic.id for topic in figures if "stand-in" in topic.assumed]


def notices(components=None):
    match = Match("anachrony", modules=BOTH, components=components)
    for _ in range(30):
        match.play(match.moves()[0])
    return [line.text for line in match.log() if "stand-in" in line.text]


@pytest.mark.parametrize("name", DATA)
def test_the_data_is_valid_and_its_schema_current(name):
    DATA[name].validate()
    schema = json.loads(schema_file(name).read_text("utf-8"))
    assert schema == DATA[name].schema(), "run python tests/modules/test_components.py"
    jsonschema.validate(FILLED_IN, schema)
    jsonschema.validate(dict(DATA[name].load()), schema)


def test_the_box_of_pioneers():
    """PIO-COMP-1, PIO-COMP-3, PIO-COMP-4, PIO-RES-4."""
    data = PIONEERS.load()
    assert data["die"]["faces"] == [1, 2, 3, 4, 5, 6]
    assert [sum(slot["count"] for slot in board["slots"]) for board in data["upgrade_board"]] == [5] * 4
    kinds = Counter(card["success"][0]["do"] for card in data["card"])
    assert (kinds["permanent"], kinds["free_action"], kinds.total()) == (5, 4, 36)
    assert topics()["Ancient Gold Mine"].text.splitlines() == [
        "5+ deck, required Power 7.",
        "Success: gain 2 gold; gain 2 VP.",
        "Failure: lose 2 Water; gain 1 gold; gain 1 VP.",
    ]


def test_every_card_has_a_script_for_its_success_and_one_for_its_failure():
    expected = {f"{c['id'].replace('_', '-')}-{end}" for c in PIONEERS.load()["card"] for end in ("success", "failure")}
    assert {path.stem for path in (ROOT / "tests/rules/pioneers/cards").iterdir()} == expected


def test_stand_ins_are_marked_and_announced_once():
    assert len(stand_ins()) == 4 + 6
    assert len(notices()) == len(BOTH)
    assert stand_ins(tomllib.loads(MY_BOX)) == stand_ins()


def test_the_filled_in_example_leaves_no_stand_in():
    assert stand_ins(FILLED_IN) == notices(FILLED_IN) == []
    view = Match("anachrony", modules=BOTH, components=FILLED_IN, position={"era": 1}).view()
    assert "stand-in" not in repr(view)


def test_only_what_is_corrected_stops_being_a_stand_in():
    components = {
        "guardian": [{"spot": 1, "workers": ["engineer"], "assets": {"gold": 2}}, {"spot": 2, "assets": {"water": 1}}],
        "upgrade_board": [{"path": "harmony", "sensor": {"water_cost": 2}}],
    }
    found = topics(components)
    assert "1 Engineer and 2 gold." in found["spot 1"].text and not found["spot 1"].assumed
    assert "Workers" in found["spot 2"].assumed and "assets" not in found["spot 2"].assumed
    harmony = found["harmony upgrade board"]
    assert "2 Water" in harmony.text and "slots" in harmony.assumed and "Sensor" not in harmony.assumed
    assert any("spot 2" in notice and "spot 1" not in notice for notice in notices(components))


@pytest.mark.parametrize(
    ("components", "cause"),
    [
        ({"guardian": [{"spot": 7, "workers": ["any"]}]}, "no entry 7"),
        ({"guardian": [{"spot": 1, "workers": []}]}, "guardian.1.workers"),
        ({"guardian": [{"spot": 1, "workers": ["enginer"]}]}, "engineer"),
        ({"guardian": [{"spot": 1, "assets": {"water": -1}}]}, "guardian.1.assets.water"),
        ({"guardian": [{"spot": 1, "assets": {"wood": 1}}]}, "wood"),
        ({"upgrade_board": [{"path": "harmonie", "base_power": 1}]}, "harmony"),
        ({"upgrade_board": [{"path": "harmony", "slots": [{"resource": "gold", "power": 2}]}]}, "count"),
        ({"upgrade_board": [{"path": "harmony", "slots": [{"resource": "water", "count": 1, "power": 2}]}]}, "water"),
        ({"die": {"faces": []}}, "die.faces"),
        ({"card": [{"id": "old_sewers", "failure": [{"do": "permanent", "effect": "power", "n": 1}]}]}, "failure"),
        ({"card": [{"id": "old_sewers", "name": "Rogue AI"}]}, "two Adventure cards"),
    ],
)
def test_a_wrong_correction_is_refused_with_its_cause(components, cause):
    with pytest.raises(SetupError, match=cause):
        Rules.load("anachrony", BOTH, components=components)


def test_slots_for_any_of_three_and_unequal_slots_for_one_resource_are_a_choice():
    slots = [{"resource": "gold", "count": 2, "power": 3}, {"resource": "tug", "count": 1, "power": 1}]
    position = {"Ann": {"gold": 1, "uranium": 1, "active.engineer": 1}}
    components = {"upgrade_board": {"dominance": {"slots": slots}}}
    match = Match("anachrony", modules=BOTH, components=components, position=position)
    match.play("power upgrade with engineer")
    assert sorted(match.moves()) == ["Ann: gold on slot 1", "Ann: gold on slot 3", "Ann: uranium"]
    match.play("gold on slot 3")
    assert match.facts()["Ann"]["power"] == 2 + 1


def test_corrected_figures_travel_inside_a_save(tmp_path):
    components = {"guardian": [{"spot": 4, "workers": ["engineer"], "assets": {"energy": 2}}]}
    ann = {"water": 1, "energy": 2, "exosuits": 1, "active.scientist": 1, "tired.engineer": 1}
    (save := tmp_path / "save.toml").write_text(
        dumps(Match("anachrony", modules=BOTH, components=components, position={"Ann": ann})), "utf-8"
    )
    match = open_game(save).match
    match.play("council right with scientist")
    facts = match.facts()["Ann"]
    assert (facts["guardians"], facts["energy"], facts["tired"]["engineer"]) == ([4], 0, 0)


if __name__ == "__main__":
    for module, data in DATA.items():
        schema_file(module).write_text(json.dumps(data.schema(), indent=2) + "\n", "utf-8")
