"""The data file, its schema, and a player's corrections. Run this file to write the schema anew."""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from random import Random

import jsonschema
import pytest

from playmat import Match, Rules, SetupError
from playmat.scripts import dumps, open_game
from playmat_anachrony import Anachrony
from playmat_anachrony._box.catalogue import DATA

SCHEMA = Path(__file__).parents[2] / "schemas/anachrony-components.schema.json"


def corrected(text, **position):
    return Match("anachrony", 2, components=tomllib.loads(text), position={"endgame_cards": [], **position})


def test_the_data_is_valid_and_every_table_can_be_corrected():
    DATA.validate()
    assert set(Anachrony.component_tables) == set(DATA.load())


def test_the_schema_is_current_and_takes_both_shapes():
    schema = json.loads(SCHEMA.read_text("utf-8"))
    assert schema == DATA.schema(), "run python tests/anachrony/test_components.py"
    for valid in (dict(DATA.load()), {"building": [{"id": 101, "vp": 5}]}, {"building": {"101": {"vp": 5}}}):
        jsonschema.validate(valid, schema)
    for invalid in ({"building": [{"vp": 5}]}, {"building": {"101": {"points": 5}}}, {"anomaly": {"vp": "few"}}):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(invalid, schema)


@pytest.mark.parametrize(
    "text",
    [
        "[[building]]\nid = 101\nvp = 5",
        "[building.101]\nvp = 5",
        "[building]\nid = 101\nvp = 5",
        '[[Building]]\nID = " 101 "\n" VP" = "5"',
        "[building.101]\nid = 101\nvp = 5.0",
    ],
)
def test_every_way_of_writing_a_correction_changes_that_figure_alone(text):
    # 102 keeps its 3 VP.
    assert corrected(text, Ann={"buildings": [101, 102]}).scores()["Ann"]["Buildings"] == 5 + 3


def test_a_correction_does_not_reach_other_games():
    corrected("[building.101]\nvp = 5")
    assert corrected("", Ann={"buildings": [101]}).scores()["Ann"]["Buildings"] == 4


def test_a_cost_is_replaced_whole_and_a_board_field_by_field():
    text = """
    building.208.cost = { Energy = 1 }
    player_board.a.spot_cost.lab = [{ water = 1 }, { water = 2 }, { water = 3 }]
    """
    ann = {"buildings": [208], "energy": 1, "water": 1, "active": {"scientist": 2}, "exosuits": 1}
    match = corrected(text, Ann=ann, passed=["Bob"], offer={"lab": [401, 402]})
    match.play("use 208 with scientist")
    match.play("construct upper with scientist")
    assert match.moves() == ["Ann: 401", "Ann: 402"]
    match.play("401")
    assert [match.facts()["Ann"][fact] for fact in ("energy", "water", "neutronium")] == [0, 0, 1]


def test_a_tile_can_be_given_another_ability():
    text = 'building.401.passive = { id = "Mine Extra", assets = { energy = 2 } }'
    match = corrected(text, Ann={"buildings": [401], "active": {"genius": 1}, "exosuits": 1}, mine_pool=["gold"])
    match.play("mine lower with genius")
    assert match.facts()["Ann"]["energy"] == 2


def test_the_rulebook_words_the_corrected_figures():
    text = """
    building.305.effect = [{ op = "gain", assets = { water = 9 } }]
    superproject."Cloning Vat".breakthrough_options = [[{ shape = "square", icon = "warfare" }]]
    """
    topics = {topic.id: topic for topic in corrected(text).rules.topics}
    assert "gain 9 Water" in topics["305"].text
    assert "Corrected by your components file: effect." in topics["305"].rulings
    assert "square warfare" in topics["cloning_vat"].text
    assert not topics["cloning_vat"].assumed
    assert topics["exocrawler"].assumed


def test_corrections_travel_inside_a_save(tmp_path):
    save = tmp_path / "game.toml"
    save.write_text(dumps(corrected("[building.101]\nvp = 9", Ann={"buildings": [101]})), "utf-8")
    assert open_game(save).match.scores()["Ann"]["Buildings"] == 9


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[buildings.101]\nvp = 1", "no table of components 'buildings'. Did you mean 'building'?"),
        ("[building.1010]\nvp = 1", "building: there is no entry '1010'. Did you mean '101'?"),
        ("[building.101]\nvps = 1", "building.101: there is no field 'vps'. Did you mean 'vp'?"),
        ("[[building]]\nvp = 1", "building: each entry must be a table with its `id`"),
        ("building = 3", "building: each entry must be a table with its `id`"),
        ("building.101 = 3", "building.101: it must be a table, not 3"),
        ("[building.101]\nid = 102", "building.101.id: it names the entry"),
        ("building.101.vp = 'many'", "building.101.vp: 'many' is not a whole number"),
        ("building.101.vp = true", "building.101.vp: True is not a whole number"),
        ("building = [{ id = 101, vp = 1 }, { id = 101, vp = 2 }]", "building.101.vp: it is given twice"),
        ("building.101.cost = { watr = 1 }", "building.101.cost: there is no field 'watr'. Did you mean 'water'?"),
        ("building.101.cost = { water = -1 }", "building.101.cost.water: it should be greater than or equal to 0"),
        ("building.101.cost = { any_worker = 1 }", "building.101: the cost of a Worker space cannot hold a Worker"),
        ("building.101.effect = [{ op = 'set_focus' }]", "set_focus needs `range`"),
        ("building.311.kind = 'worker'", "building.311: a tile of kind worker needs `worker`"),
        ("main_action.mine.water = 1", "main_action.mine: mine has no use for `water`"),
        ("player_board.A.morale_vp = [1, 2]", "player_board.A.morale_vp: list should have at least 7 items"),
        ("dice.research_shape.faces = ['circle']", "dice.research_shape: every shape must be on it"),
        ("game.eras = 12", "game.eras: it should be less than or equal to 11, not 12"),
        ("leader.wolfe.path = 'harmony'", "path.harmony.leaders must list those whose `path` it is"),
        ("endgame_condition_draft.dealt_by_players.4 = 3", "too few cards to deal 3 to 4 players"),
    ],
)
def test_a_bad_correction_is_refused_with_its_place(text, message):
    with pytest.raises(SetupError, match=re.escape(message)):
        corrected(text)


def with_other_figures(value, random):
    if isinstance(value, dict):
        return {key: item if key == "id" else with_other_figures(item, random) for key, item in value.items()}
    if isinstance(value, list):
        return [with_other_figures(item, random) for item in value]
    return random.choice((value, value, 1, 2, 3)) if type(value) is int else value


@pytest.mark.parametrize("seed", range(3))
def test_games_finish_with_every_cost_and_yield_changed(seed):
    from anachrony.late_positions import eager_move

    random, data = Random(seed), DATA.load()
    tables = ("building", "superproject", "player_board", "evacuation", "leader", "anomaly", "path")
    components = {table: with_other_figures(data[table], random) for table in tables}
    match = Match("anachrony", 3, seed=seed, options={"side": "AB"[seed % 2]}, components=components)
    while not match.over:
        match.play(eager_move(match, random))
    match.state.check()
    assert match.rules.box.data["building"] != Rules.load("anachrony").box.data["building"]


def test_a_game_without_corrections_does_not_import_pydantic():
    code = "import sys, playmat; playmat.Match('anachrony').moves(); print('pydantic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "False\n"


if __name__ == "__main__":
    SCHEMA.write_text(json.dumps(DATA.schema(), indent=2) + "\n", "utf-8")
