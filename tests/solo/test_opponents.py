"""The solo opponents as plugins: pairing, the deal, positions, and what the player is shown."""

import re
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest

from playmat import IllegalMove, Match, Rules, SetupError
from playmat.view import Grid

ALL = ["chronossus", "pioneers", "guardians"]
ONE_TURN = {"Ann": {"active": {"scientist": 1}, "exosuits": 1}}


def start(modules, position=None, **settings):
    return Match("anachrony", ["Ann", "Bot"], modules=modules, position=position, **settings)


@pytest.mark.parametrize("module", ["chronobot", "chronossus"])
def test_one_person_sits_against_it_with_no_further_settings(module):
    match = Match("anachrony", modules=[module])
    assert list(match.players) == ["Ann", module.title()]
    with pytest.raises(IllegalMove, match="played by the rules"):
        match.play(f"{module}: path harmony")
    with pytest.raises(SetupError, match="for 2 players"):
        Match("anachrony", 3, modules=[module])


@pytest.mark.parametrize(
    ("rival", "reason"), [("pioneers", "base game alone"), ("guardians", "base game alone"), ("chronossus", "one opp")]
)
def test_the_chronobot_refuses_other_modules_with_the_reason(rival, reason):
    """BOT-SETUP-7."""
    with pytest.raises(SetupError, match=f"chronobot cannot be combined with {rival}: .*{reason}"):
        Rules.load("anachrony", [rival, "chronobot"])


@pytest.mark.parametrize("package", ["playmat_anachrony", "playmat_pioneers", "playmat_guardians"])
def test_the_game_and_its_other_modules_have_no_word_for_either_opponent(package):
    paths = [path for path in Path(str(files(package))).rglob("*") if path.suffix in (".py", ".toml")]
    assert paths
    assert [path.name for path in paths if re.search("chronobot|chronossus", path.read_text("utf-8"), re.I)] == []


def test_the_chronossus_loads_no_module_that_is_not_in_play():
    program = "import sys, playmat; playmat.Match('anachrony', modules=['chronossus']).view(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "playmat_solo" in loaded
    assert not {"playmat_pioneers", "playmat_guardians"} & set(loaded)


@pytest.mark.parametrize(("modules", "extra"), [(["chronossus"], set()), (ALL, {"adventures", "guardians"})])
def test_three_objectives_are_drawn_from_those_of_the_modules_in_play(modules, extra):
    """SUS-SETUP-5."""
    drawn = [set(start(modules, seed=seed).facts()["objectives"]) for seed in range(25)]
    assert {len(objectives) for objectives in drawn} == {3}
    base = {"workers", "breakthroughs", "water", "occupied_spots", "morale", "time_travel_range"}
    assert set().union(*drawn) == base | {"superprojects", "time_travels"} | extra


def test_tiles_are_shuffled_only_with_no_other_module():
    """SUS-OPT-2."""

    def layouts(modules):
        matches = (start(modules, seed=seed, options={"shuffle_tiles": True}) for seed in range(30))
        return {tuple(match.facts()["Bot"]["tiles"].values())[:3] for match in matches}

    shuffled = layouts(["chronossus"])
    assert len(shuffled) == 6
    assert {tuple(sorted(layout)) for layout in shuffled} == {("C01A", "C02A", "C03A")}
    assert layouts(["chronossus", "guardians"]) == {("C02A", "C11A", "C03A")}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"endgame_draft": True}, "no End-game card"),
        ({"first_player": "Ann"}, "Bot is the First Player"),
        ({"paths": ["harmony", "progress"]}, "Bot has no Path"),
        ({"min_actions": 4}, "min_actions"),
    ],
)
def test_an_option_that_cannot_be_played_is_refused(options, cause):
    """BOT-OPT-6."""
    with pytest.raises(SetupError, match=cause):
        start(["chronobot"], options=options)


@pytest.mark.parametrize(
    ("modules", "position", "cause"),
    [
        (["chronobot"], {"Bot.water": 1}, "no Path and no Player board"),
        (["chronobot"], {"Bot.active.genius": 1}, "no Path and no Player board"),
        (["chronobot"], {"Bot.energy": 1}, "never holds Energy"),
        (["chronobot"], {"Ann.tokens.2": "mine"}, "only the second seat"),
        (["chronobot"], {"Ann.placed": ["mine upper"]}, "say who is there"),
        (["chronobot"], {"Bot.placed": ["mine upper with genius"]}, "places no Worker"),
        (["chronobot"], {"Bot.placed": ["purify"]}, "none of its Actions"),
        (["chronobot"], {"Bot.placed": ["construct lower"]}, "4 players"),
        (["chronobot"], {"Bot.placed": ["mine upper"], "Bot.exosuits": 6}, "they own 6"),
        (["chronobot"], {"Bot.tokens": {"2": "research", "3": "research"}}, "2 tokens at most"),
        (["chronobot"], {"Bot.stack": [2, 3, 4]}, "each of the tokens"),
        (["chronobot"], {"Bot.warp_tiles.1": 9}, "only 8"),
        (["chronobot"], {"Bot.warp_tiles.2": 1}, "future"),
        (["chronobot"], {"Bot.time_travel": 7}, "6 steps"),
        (["chronobot"], {"Bot.paradoxes": 3}, "become an Anomaly"),
        (["chronobot"], {"Bot.anomalies": 4}, "at most 3"),
        (["chronobot"], {"Bot.buildings": [101, 102, 103, 104]}, "at most 3"),
        (["chronobot"], {"endgame_cards": ["water"]}, "none is in play"),
        (["chronobot"], {"era": 5, "evacuated": ["Bot"]}, "never evacuates"),
        (["chronossus"], {"Bot.stack": [2, 3, 4, 5]}, "no fact"),
        (["chronossus"], {"Bot.tokens.2": "factory"}, "tokens.2"),
        (["chronossus"], {"Bot.tiles.I": "C09A"}, "tiles.I"),
        (["chronossus"], {"objectives": ["adventures"]}, "objectives"),
        (["chronossus"], {"objectives": ["water", "water"]}, "different"),
        (ALL, {"Bot.tokens.5": "III"}, "Autoleap"),
        (ALL, {"Bot.upgrades": ["gold", "gold"]}, "one slot for each"),
        (ALL, {"Bot.sensors": ["circle"]}, "only a Path's"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(modules, position, cause):
    with pytest.raises(SetupError, match=cause):
        start(modules, position)


def test_its_board_tells_what_each_roll_would_do_and_how_likely_it_is():
    """BOT-TURN-2."""
    bot = {"exosuits": 6, "tokens": {"3": "time_travel", "5": "mine"}, "buildings": [201, 202, 203]}
    match = start(["chronobot"], {"Bot": bot, "offer.power_plant": [101, 105], "mine_pool": ["neutronium"]})
    [panel] = [panel for panel in match.view("Ann").panels if panel.owner == "Bot"]
    [forecast] = [item for item in panel.items if isinstance(item, Grid)]
    assert forecast.rows == [
        [2, "17%", "Factory", "construct upper: fails, +1 VP"],
        [3, "33%", "Time Travel", "fails, +1 VP"],
        [4, "33%", "Power Plant", "construct upper: 101 (4 VP)"],
        [5, "17%", "Mine", "mine upper: 1U 1N"],
    ]


def test_the_log_says_why_it_chose_as_it_did():
    match = start(["chronobot"], {**ONE_TURN, "Bot.exosuits": 6, "rolls.ai": [4], "offer.power_plant": [101, 105]})
    match.play("purify with scientist")
    log = [line.text for line in match.log("Ann")]
    assert log[log.index("Bot rolls 4: Power Plant") :][1:4] == [
        "Bot goes to the upper Construct space, the topmost free space",
        "Power Plant 101 has more VP than Power Plant 105: 4 against 2 (BOT-BUILD-1)",
        "Bot builds Power Plant 101",
    ]


def test_the_rulebook_marks_what_is_assumed():
    topics = {topic.id: topic for topic in Rules.load("anachrony", ALL).topics}
    assert not topics["BOT-TIME-1"].assumed
    assert "end of it" in topics["BOT-TIME-3"].assumed
    assert "does not apply" in topics["BOT-PASS-3"].rulings[0]
    assert "Adrenaline Shots: 2 VP, 2 adventure (assumed)" in topics["card results"].text
