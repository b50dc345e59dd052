"""The data file, its schema, a player's corrections, and what each Adventure card gives."""

import json
import math
import tomllib
from importlib.resources import files
from pathlib import Path

import pytest

from playmat import Match, Rules, SetupError
from playmat_solo._box.box import DATA

SCHEMA = Path(__file__).parents[2] / "schemas/solo-components.schema.json"
CARDS = tomllib.loads(files("playmat_pioneers").joinpath("components.toml").read_text("utf-8"))["card"]
ONE_TURN = {"Ann": {"active": {"scientist": 1}, "exosuits": 1}}


def test_the_data_is_valid_and_its_schema_current():
    DATA.validate()
    assert json.loads(SCHEMA.read_text("utf-8")) == DATA.schema(), "run python tests/solo/test_components.py"


def test_a_correction_is_played():
    components = {"ai_die": {"faces": [3]}, "vp": {"failed_action": 4}, "token_start": {"3": "anomaly"}}
    position = {**ONE_TURN, "Chronobot.exosuits": 1}
    match = Match("anachrony", modules=["chronobot"], components=components, position=position)
    match.play("purify with scientist")
    assert match.facts()["Chronobot"]["vp"] == 4


@pytest.mark.parametrize(
    ("components", "cause"),
    [
        ({"ai_die": {"faces": [6]}}, "ai_die.faces"),
        ({"loops": {"2": ["I", "II"]}}, "might never stop"),
        ({"loop": {"short": {"spaces": ["mine", "anomaly", "life_support"]}}}, "one loop only"),
        ({"priority": {"mine": ["gold"] * 4}}, "twice"),
        ({"objective": {"water": {"vp": [1]}}}, "each of its levels"),
        ({"layout": {"base": {"tiles": {"I": "C11"}}}}, "needs a module"),
    ],
)
def test_a_correction_that_would_break_play_is_refused(components, cause):
    with pytest.raises(SetupError, match=cause):
        Rules.load("anachrony", ["chronossus"], components=components)


def expected_points(card):
    """The VP of a Success box, converted by SUS-PIO-6. A granted Recruit gives 1 (SUS-PIO-7)."""
    points = 0
    for step in card["success"]:
        if step["do"] in ("permanent", "free_action"):
            points += 3
        elif step["do"] == "gain":
            points += {"vp": step["n"], "water": math.ceil(step["n"] / 2), "morale": 2 * step["n"]}.get(step["what"], 0)
        elif step.get("one_of") == ["recruit"]:
            points += step["n"]
    return points


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card["id"])
def test_each_card_gives_the_points_of_its_success_box(card):
    # The card is alone in its deck. Nothing is left for a granted Adventure, which then gives 1 VP.
    components = {"adventure": {"A": {"base_power": 20}, "power_for_10_deck": 0 if card["deck"] == "10+" else 99}}
    bot = {"exosuits": 1, "tokens": {"3": "II"}}
    deck = {card["deck"]: {"cards": [card["name"]], "size": 1}}
    position = {**ONE_TURN, "Chronossus": bot, "rolls.ai": [3], "adventure_deck": deck}
    match = Match("anachrony", modules=["chronossus", "pioneers"], components=components, position=position)
    match.play("purify with scientist")
    facts = match.facts()["Chronossus"]
    besides = {"adrenaline_shots": 1 + 1, "asteroid_debris": 5}  # the second gives a full set of Resources
    assert facts["adventures"] == [card["name"]]
    assert facts["vp"] == expected_points(card) + besides.get(card["id"], 0)


if __name__ == "__main__":
    SCHEMA.write_text(json.dumps(DATA.schema(), indent=2) + "\n", "utf-8")
