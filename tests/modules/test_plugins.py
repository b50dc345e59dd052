"""The two modules as plugins: pairing, positions, refusals and what each player is shown."""

import random
import re
from pathlib import Path

import pytest

import playmat_anachrony
from playmat import IllegalMove, Match, Module, Rules, SetupError

BOTH = ["pioneers", "guardians"]


def start(position, **settings):
    return Match("anachrony", modules=BOTH, position=position, **settings)


def test_the_order_of_the_modules_changes_nothing():
    def story(modules):
        match, rng = Match("anachrony", 3, seed=4, modules=modules), random.Random(4)
        while not match.over:
            match.play(rng.choice(match.moves()))
        return match.history, match.facts()

    assert story(BOTH) == story(BOTH[::-1])


def test_the_base_game_has_no_word_for_either_module():
    files = [path for path in Path(playmat_anachrony.__file__).parent.rglob("*") if path.suffix in (".py", ".toml")]
    assert files
    assert [f.name for f in files if re.search("pioneer|guardian|adventure", f.read_text("utf-8"), re.I)] == []


@pytest.mark.parametrize("module", BOTH)
def test_a_module_goes_with_anachrony_only(module):
    with pytest.raises(SetupError, match=f"{module} extends anachrony, not innovation"):
        Rules.load("innovation", [module])


def test_a_forbidden_pairing_is_refused():
    """PIO-COMPAT-3, GUA-COMPAT-3."""
    other = type("Other", (Module,), {"name": "fractures_of_time", "extends": "anachrony"})
    with pytest.raises(SetupError, match="guardians cannot be combined with fractures_of_time"):
        Rules.load("anachrony", ["guardians", other])
    with pytest.raises(SetupError, match="chronobot cannot be combined with pioneers"):
        Rules.load("anachrony", ["pioneers", "chronobot"])


def test_a_module_finds_another_only_when_that_is_in_play():
    rules = Rules.load("anachrony", ["guardians"])
    assert (rules.module("guardians"), rules.module("pioneers")) == (rules.modules[0], None)


@pytest.mark.parametrize("draft", [False, True])
def test_the_end_game_cards_join_the_pool(draft):
    """PIO-SETUP-4, GUA-SETUP-2, and PIO-COMPAT-1 for the one variant of the three that can be played."""
    dealt = []
    for seed in range(16):
        match, rng = Match("anachrony", seed=seed, modules=BOTH, options={"endgame_draft": draft}), random.Random(seed)
        while match.state.phase in ("setup", "draft"):
            match.play(rng.choice(match.moves()))
        dealt.append(match.facts()["endgame_cards"])
    assert {len(cards) for cards in dealt} == {5}
    for card in ("most_successful_adventures", "most_guardians"):
        assert {card in cards for cards in dealt} == {True, False}


def test_each_deck_is_shuffled_by_the_seed():
    """PIO-SETUP-2."""
    first, second = (Match("anachrony", seed=seed, modules=BOTH).facts()["adventure_deck"] for seed in (1, 2))
    for deck in ("5+", "10+"):
        assert first[deck]["cards"] != second[deck]["cards"]
        assert sorted(first[deck]["cards"]) == sorted(second[deck]["cards"])


@pytest.mark.parametrize("name", ["Obrovský písečný červ", "obrovsky pisecny cerv", "giant_sandworm", "GIANT SANDWORM"])
def test_a_card_goes_by_any_of_its_names(name):
    assert start({"Ann.adventures": [name]}).facts()["Ann"]["adventures"] == ["Giant Sandworm"]


def test_only_the_adventurer_sees_the_cards_drawn():
    """PIO-ADV-14."""
    cards = ["Old Sewers", "Giant Sandworm", "Temporal Crack"]
    ann = {"sensors": ["circle", "square"], "water": 1, "active.scientist": 1, "exosuits": 1}
    match = start({"Ann": ann, "adventure_deck": {"5+": {"cards": cards}}, "rolls.adventure": [1]})

    def seen_by(player):
        told = repr(match.view(player)) + repr(match.log(player))
        return [card for card in cards if card in told]

    match.play("adventure with scientist")
    assert (seen_by("Ann"), seen_by("Bob"), seen_by(None)) == (cards, [], [])
    for move in ("Old Sewers", "Temporal Crack", "yes"):
        match.play(move)
        assert (seen_by("Ann"), seen_by("Bob"), seen_by(None)) == (cards, ["Old Sewers"], ["Old Sewers"])


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"Ann.adventures": ["Rogue AI"], "Bob.adventures": ["Rogue AI"]}, "two places"),
        ({"Ann.adventures": ["Rogue AI"], "adventure_deck": {"10+": {"cards": ["Rogue AI"]}}}, "two places"),
        ({"adventure_deck": {"5+": {"cards": ["Rogue AI"]}}}, r"belongs to the 10\+ deck"),
        ({"Ann.adventures": ["Rogue AI"], "adventure_deck": {"10+": {"size": 18}}}, "only 17"),
        ({"power_slots": ["Ann"] * 5}, "only 4"),
        ({"power_slots": ["Ann"], "phase": "warp"}, "starts with all of them free"),
        ({"rolls.adventure": [7]}, "rolls.adventure"),
        ({"Ann.upgrades": ["neutronium", "neutronium"]}, "no slot is left for neutronium"),
        ({"Ann.sensors": ["circle", "circle"]}, "one of each shape"),
        ({"Ann.sensors": ["circle"], "Ann.sensor_tiles": ["square warfare"]}, "sensor_tiles"),
        ({"Ann.sensor_tiles": ["square warfare"], "Bob.breakthroughs": ["square warfare"] * 3}, "square warfare"),
        ({"Ann.declined_benefits": ["Old Sewers"]}, "not a kept card"),
        ({"Ann.placed": ["use Deserted Carrier"]}, "kept that card"),
        ({"Ann.guardians": [1], "Bob.guardians": [1]}, "only one Guardian"),
        ({"Ann.guardians": [7]}, "between 1 and 6"),
        ({"Ann.guardians": [1], "Ann.powered_guardians": 2}, "only 1"),
        ({"Ann.guardians": [1], "Ann.powered_guardians": 1, "Ann.exosuits": 6}, "slots"),
        ({"Ann.guardians": [1], "Ann.powered_guardians": 1, "Ann.placed": ["purify with guardian"]}, "they own 1"),
        ({"Bob.guardians": [1], "Ann.guardians": [2], "Ann.placed": ["spot 1 with guardian"]}, "Path marker"),
        ({"Ann.guardians": [1], "Ann.placed": ["spot 1 with scientist"]}, "Guardian"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(SetupError, match=cause):
        start(position)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("adventure with scientist", "too little Water"),
        ("power upgrade with scientist", "needs an Engineer"),
        ("power upgrade with engineer", "no empty slot"),
        ("power upgrade", "Worker"),
        ("use Nuclear Winter", "gives no Free Action"),
        ("use Deserted Carrier", "kept that card"),
        ("spot 2 with guardian", "Path marker"),
        ("spot 9 with guardian", "spots 1 to 6"),
        ("spot 1 with guardian", "Water"),
        ("sensor upgrade with guardian", "Worker"),
    ],
)
def test_a_refusal_names_its_cause(move, cause):
    ann = {"active": {"scientist": 1, "engineer": 1}, "exosuits": 1, "guardians": [1], "powered_guardians": 1}
    with pytest.raises(IllegalMove) as refusal:
        start({"Ann": ann}).play(move)
    assert cause in refusal.value.reason.partition(": ")[2]
