"""Positions in which any sensible player would agree on the move."""

from random import Random

import pytest

from playmat import Match
from playmat.bots import Seat, create_bot, rank_moves
from playmat_anachrony._evaluation import standing

MODULES = ["pioneers", "guardians"]


def greedy_turn(match):
    """Ann's moves, up to the end of her next action."""
    bot, start = create_bot("greedy"), match.played
    while match.played == start or (match.mid_action and match.to_move == ["Ann"]):
        match.play(bot.choose(Seat(match, "Ann")))
    return [move.removeprefix("Ann: ") for move in match.history[start:]]


def anachrony(era, modules=(), **ann):
    return Match("anachrony", ["Ann", "Bob"], modules=modules, position={"era": era, "endgame_cards": [], "Ann": ann})


@pytest.mark.parametrize(
    ("ann", "move"),
    [
        ({"score_pile": ["Astronomy"], "hand": ["Sailing"]}, "achieve 1"),
        ({"hand": ["Sailing", "Banking"]}, "meld Banking"),
    ],
)
def test_innovation(ann, move):
    position = {"Ann": {"board": {"red": ["Archery"]}, **ann}, "Bob": {"board": {"green": ["The Wheel"]}}}
    assert greedy_turn(Match("innovation", ["Ann", "Bob"], position=position)) == [move]


def test_anachrony_builds_with_the_means_to():
    match = anachrony(1, titanium=3, uranium=1, gold=1, water=2, exosuits=1, active={"engineer": 1})
    assert greedy_turn(match)[0] == "construct upper with engineer"


def test_anachrony_repays_a_warp_tile_by_time_travel():
    match = anachrony(3, buildings=[102], warps={"1": ["gold"]}, gold=1, active={"engineer": 1})
    assert greedy_turn(match) == ["use 102 with engineer", "1", "gold"]


@pytest.mark.parametrize("era", [5, 7])
def test_anachrony_evacuates_for_a_good_reward(era):
    workers = {"active": {"engineer": 1}, "tired": {"scientist": 9}}
    match = anachrony(era, MODULES, evacuation="power_of_unity", morale=7, exosuits=1, **workers)
    assert greedy_turn(match) == ["evacuate with engineer"]


def test_anachrony_builds_towards_its_evacuation():
    means = {"titanium": 2, "uranium": 2, "gold": 2, "water": 3, "exosuits": 1, "active": {"scientist": 1}}
    match = anachrony(4, evacuation="industrial_revolution", buildings=[201, 202], **means)
    greedy_turn(match)
    assert "empty" not in match.facts()["Ann"]["spots"]["factory"]


def test_a_guardian_is_worth_its_price_early_and_not_in_the_last_era():
    means = {"water": 9, "exosuits": 1, "active": {"administrator": 1}, "tired": {"scientist": 6}, "morale": 7}
    early, late = (anachrony(era, ["guardians"], **means) for era in (1, 7))
    for match in (early, late):
        match.play("council left with administrator")
        greedy_turn(match)
    assert [len(match.facts()["Ann"]["guardians"]) for match in (early, late)] == [1, 0]


def test_a_strong_exosuit_goes_on_an_adventure():
    upgrades = ["titanium", "titanium", "neutronium", "uranium", "uranium"]
    workers = {"active": {"engineer": 1}, "tired": {"scientist": 6}}
    match = anachrony(3, ["pioneers"], upgrades=upgrades, water=2, exosuits=1, **workers)
    match.play("force workers")
    assert greedy_turn(match)[0].startswith("adventure")


def test_the_choice_of_path_changes_with_the_deal():
    matches = [Match("anachrony", seed=seed, modules=MODULES) for seed in range(8)]
    paths = {create_bot("search:16").choose(Seat(match, match.to_move[0])).split()[-1] for match in matches}
    assert len(paths) >= 3


def test_anachrony_gathers_the_price_of_a_building_that_evacuation_needs():
    """The third Lab takes 2 uranium and 1 gold, and Ann will hold one of each before she picks."""
    ann = {"evacuation": "technological_superiority", "buildings": [401, 405], "exosuits": 1, "active": {"engineer": 1}}
    ann |= {"titanium": 2, "gold": 1, "water": 2}
    position = {"era": 4, "endgame_cards": [], "mine_pool": ["uranium", "gold"], "Ann": ann}
    match = Match("anachrony", ["Ann", "Bob"], position=position)
    match.play("mine upper with engineer")
    worth = dict(rank_moves(Seat(match, "Ann"), "greedy"))
    assert worth["Ann: uranium"] > worth["Ann: gold"] + 1e-6


def test_anachrony_picks_a_leader_who_brings_something_every_era():
    match = Match("anachrony", ["Ann", "Bob"], options={"paths": ["dominance", "harmony"], "first_player": "Ann"})
    assert {create_bot("greedy", seed).choose(Seat(match, "Ann")) for seed in range(4)} == {"Ann: leader samira"}


def worth_to_ann(table=None, **ann):
    position = {"era": 2, "endgame_cards": [], **(table or {}), "Ann": {"active": {"scientist": 1}, **ann}}
    game = Match("anachrony", ["Ann", "Bob"], position=position).state
    return game.evaluate(game.players[0])


def test_water_is_worth_more_where_it_completes_the_price_of_a_leaders_ability():
    """Cornella's Research costs 3 Water."""
    cornella, valerian = (
        worth_to_ann(path="progress", leader=leader, water=3) - worth_to_ann(path="progress", leader=leader, water=2)
        for leader in ("cornella", "valerian")
    )
    assert cornella > valerian + 0.1


CLONING_VAT_NEXT = {"timeline": {"3": "cloning_vat"}}
CLONING_VAT_PRICE = {"titanium": 2, "uranium": 2, "water": 4}


def test_a_breakthrough_is_worth_more_if_the_next_superproject_takes_it():
    """The Cloning Vat takes two circles."""
    none, one, both = (
        worth_to_ann(CLONING_VAT_NEXT, breakthroughs=[f"{first} warfare", f"{second} society"], **CLONING_VAT_PRICE)
        for first, second in [("square", "square"), ("circle", "square"), ("circle", "circle")]
    )
    assert none < one < both


@pytest.mark.parametrize("era", [2, 4, 7])
def test_anachrony_builds_a_superproject_whose_price_it_can_spare(era):
    ann = {"breakthroughs": ["circle warfare", "circle society"], "exosuits": 1, "active": {"scientist": 1}}
    ann |= {asset: 2 * amount for asset, amount in CLONING_VAT_PRICE.items()}
    position = {"era": era, "endgame_cards": [], "timeline": {str(era): "cloning_vat"}, "Ann": ann}
    match = Match("anachrony", ["Ann", "Bob"], position=position)
    greedy_turn(match)
    assert match.facts()["Ann"]["superprojects"] == ["cloning_vat"]


def test_what_anachrony_remembers_of_other_positions_changes_no_evaluation(monkeypatch):
    random = Random(1)
    for seed in range(4):
        match = Match("anachrony", 2 + seed % 2, seed=seed, modules=MODULES)
        while not match.over:
            if not match.mid_action:
                game = match.state
                remembered = [game.evaluate(player) for player in game.players]
                with monkeypatch.context() as patch:
                    patch.setattr(standing, "_remembered", {})
                    assert [game.evaluate(player) for player in game.players] == remembered
            match.play(random.choice(match.moves()))
