"""Refused moves name their rule, typos are unreadable, and impossible positions and options give the reason."""

import re
from random import Random

import pytest

from anachrony.late_positions import box_of_breakthroughs, eager_move, late_position
from playmat import IllegalMove, Match, SetupError, UnreadableMove
from playmat.scripts import outcomes

READY = {"active": {"scientist": 1, "engineer": 1}, "exosuits": 1}


def table(ann=None, options=None, **position):
    return Match("anachrony", 2, options=options, position={"Ann": {**READY, **(ann or {})}, **position})


@pytest.mark.parametrize(
    ("move", "reason", "match"),
    [
        ("recruit upper with scientist", "a Scientist cannot Recruit (ANA-RECRUIT-1)", {}),
        ("recruit upper with engineer", "an Engineer cannot recruit a Genius", {"recruit_pool": ["genius"]}),
        ("construct upper with engineer", "everything on offer costs too much", {}),
        ("research middle with scientist", "the cost of 1 Water cannot be paid (ANA-TURN-7)", {}),
        ("research lower with scientist", "only with 4 players (ANA-SETUP-1)", {}),
        ("mine upper with scientist", "Bob has taken that space", {"Bob": {"placed": ["mine upper with genius"]}}),
        ("purify with genius", "there is no Active Genius (ANA-WORKER-1)", {}),
        ("purify with engineer", "there is no powered Exosuit", {"ann": {"exosuits": 0}}),
        ("purify", "it takes a Worker (ANA-TURN-2)", {}),
        ("council right with engineer", "no Capital Action is full", {"ann": {"water": 1}}),
        ("council right with engineer", "(ANA-VAR-2)", {"options": {"tight_council": True}}),
        ("evacuate with engineer", "only after the Impact (ANA-EVAC-1)", {}),
        ("evacuate with engineer", "The Power of Unity", {"era": 5, "ann": {"evacuation": "power_of_unity"}}),
        ("mine upper with engineer", "the Mine pool is empty", {"mine_pool": []}),
        ("recruit upper with engineer", "is gone (ANA-COLLAPSE-3)", {"era": 6, "collapsing": {"recruit": ["gone"]}}),
        ("supply with engineer", "Supply is a Free Action on this Player board", {"options": {"side": "B"}}),
        ("supply", "Supply takes a Worker (ANA-SUPPLY-1)", {}),
        ("anomaly with engineer", "there is no Anomaly", {}),
        ("force workers with engineer", "it is a Free Action, and takes no Worker", {}),
        ("force workers", "it has been used in this Era (ANA-FREE-1)", {"ann": {"placed": ["force workers"]}}),
        ("use 101 with engineer", "Power Plant 101 is not on Ann's board", {}),
        ("use 101 with engineer", "no past to travel to in Era 1 (ANA-TIME-3)", {"ann": {"buildings": [101]}}),
        ("use 307 with engineer", "it takes an Administrator", {"ann": {"buildings": [307]}}),
        ("use 311", "has no Worker space and no Free Action", {"ann": {"buildings": [311]}}),
        ("use Haulani", "that takes Patriarch Haulani as Leader", {}),
        ("use exocrawler", "no placement on the Main board", {"ann": {"superprojects": ["exocrawler"], "exosuits": 0}}),
        ("pass with engineer", "passing takes no Worker", {}),
        ("power 1", "no move of the Action rounds", {}),
        ("power 4", "cost of 1 Energy Core cannot be paid", {"phase": "power_up", "ann": {"exosuits": 0}}),
        ("power 5", "only 4 slots are uncovered", {"era": 5, "phase": "power_up", "ann": {"exosuits": 0}}),
        ("warp gold, gold", "only one tile of each kind", {"phase": "warp"}),
        ("warp gold, water, uranium", "no more than 2 tiles", {"phase": "warp"}),
        ("warp genius", "no such Warp tile", {"phase": "warp"}),
        ("warp engineer", "(ANA-WARP-5)", {"phase": "warp"}),
        ("warp gold", "still on Era 1", {"era": 2, "phase": "warp", "ann": {"warps": {"1": ["gold"]}}}),
    ],
)
def test_a_refused_move_names_the_rule(move, reason, match):
    with pytest.raises(IllegalMove, match=re.escape(reason)):
        table(**match).play(f"Ann: {move}")


@pytest.mark.parametrize(
    "move", ["purify with enginer", "construct with engineer", "mine top with engineer", "use 999", "warp silver"]
)
def test_a_typo_is_unreadable(move):
    with pytest.raises(UnreadableMove):
        table().play(f"Ann: {move}")


def test_the_set_up_explains_its_refusals():
    match = Match("anachrony", 2, options={"first_player": "ann"})
    match.play("path harmony")
    with pytest.raises(IllegalMove, match="another player follows Harmony"):
        match.play("path Path of Harmony")
    match.play("path progress")
    with pytest.raises(IllegalMove, match="not a Leader of Harmony"):
        match.play("leader Captain Wolfe")


@pytest.mark.parametrize("seed", range(2))
def test_every_move_that_is_not_on_offer_cites_a_rule_and_every_action_has_a_detail(seed):
    match = Match("anachrony", 3, options={"side": "AB"[seed]}, position=late_position(3, seed))
    random = Random(seed)
    while not match.over:
        question = match.question()
        assert all("(ANA-" in choice.detail for choice in question.unavailable), question.unavailable
        assert not any("no move of" in choice.detail for choice in question.unavailable)
        assert not question.top_level or all(choice.detail for choice in question.choices)
        match.play(eager_move(match, random))


@pytest.mark.parametrize("seed", range(4))
def test_research_ends_when_one_breakthrough_is_left(seed):
    held = list(box_of_breakthroughs())
    last = held.pop(seed * 11)
    match = Match("anachrony", 2, seed=seed, position={"Ann": READY, "Bob": {"breakthroughs": held}})
    match.play("research upper with scientist")
    assert [outcome.facts["Ann"]["breakthroughs"] for outcome in outcomes(match)] == [[last]]


def test_options_say_what_they_cost_and_give():
    match = table({"water": 1, "titanium": 1}, offer={"life_support": [305, 307]})
    details = {choice.text: choice.detail for choice in match.question().choices}
    assert details["purify with scientist"] == "gain 4 Water"
    assert details["research middle with scientist"] == "1 Water: a Breakthrough"
    assert details["mine upper with engineer"] == "gain 1 uranium and 1 Resource from the pool; the Worker is Motivated"
    match.play("construct upper with engineer")
    assert match.question().choices[0].detail == "Life Support, 3 VP, for 1 titanium. Any Worker: gain 3 Water. Motivated."


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ({"Ann": {"water": -1}}, "Ann.water: -1 is not between 0"),
        ({"Ann": {"buildings": [101]}, "Bob": {"buildings": [101]}}, "Power Plant 101 cannot be in two places"),
        ({"Ann": {"buildings": [101]}, "offer": {"power_plant": [101]}}, "Power Plant 101 cannot be in two places"),
        ({"timeline": {"1": "exocrawler", "2": "exocrawler"}}, "Exocrawler cannot be in two places"),
        ({"offer": {"lab": [101]}}, "offer.lab: 101 is not a value"),
        ({"offer": {"lab": [401, 402, 403]}}, "only the tops of two stacks"),
        ({"offer": {"lab": [401]}, "primary": {"lab": [402]}}, "does not agree"),
        ({"Ann": {"buildings": [101, 102, 103, 104]}}, "they do not fit"),
        ({"Ann": {"spots": {"lab": ["exocrawler", "empty", "exocrawler"]}}}, "two neighbouring spots"),
        ({"Ann": {"covered": [101]}}, "does not own Power Plant 101"),
        ({"Ann": {"path": "harmony"}, "Bob": {"path": "harmony"}}, "cannot both follow harmony"),
        ({"Ann": {"path": "harmony", "leader": "wolfe"}}, "Captain Wolfe belongs to Dominance"),
        ({"Ann": {"breakthroughs": ["circle warfare"] * 4}}, "There are 3 circle warfare Breakthroughs, not 4"),
        ({"Ann": {"paradoxes": 3}}, "would have become an Anomaly"),
        ({"Ann": {"focus": 2}}, "in the future"),
        ({"Ann": {"warps": {"2": ["gold"]}}}, "in the future"),
        ({"era": 2, "Ann": {"warps": {"1": ["gold"], "2": ["gold"]}}}, "only one gold tile"),
        ({"Ann": {"exosuits": 6, "placed": ["purify with genius"]}}, "own 6, but have 6 powered and 1 in use"),
        ({"Ann": {"placed": ["use 303"]}}, "Life Support 303 is not on Ann's board"),
        ({"Ann": {"placed": ["recruit upper with scientist"]}}, "a Scientist cannot Recruit"),
        ({"Ann": {"placed": ["mine upper with genius", "mine upper with engineer"]}}, "used only once in an Era"),
        ({"phase": "warp", "Ann": {"placed": ["force workers"]}}, "nothing is placed before the Action rounds"),
        ({"phase": "power_up", "Bob": {"exosuits": 1}}, "no Exosuit is powered before their Power-up"),
        ({"phase": "setup"}, "a position lies in power_up, warp or actions"),
        ({"phase": "warp", "turn": "Ann"}, "nobody has the turn during Warp"),
        ({"passed": ["Ann", "Bob"]}, "once all have passed"),
        ({"passed": ["Ann"], "turn": "Ann"}, "a player who has not passed"),
        ({"collapsing": {"recruit": ["recruit_again"]}}, "only at the Impact"),
        ({"era": 5, "collapsing": {"recruit": ["gone"] * 3}}, "it has 2 spaces with 2 players"),
        ({"evacuated": ["Ann"]}, "only after the Impact"),
        ({"recruit_pool": ["genius"] * 5}, "the pool holds at most 4"),
    ],
)
def test_an_impossible_position_is_refused(position, reason):
    with pytest.raises(SetupError, match=re.escape(reason)):
        Match("anachrony", 2, position=position)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"first_player": "Anne"}, "Did you mean 'Ann'?"),
        ({"paths": "harmony,harmony"}, "each takes a different Path"),
        ({"leaders": "wolfe,samira"}, "each takes a different Path"),
        ({"paths": "harmony", "leaders": "wolfe"}, "wolfe leads dominance, not harmony"),
        ({"paths": "harmony,progress,dominance,salvation"}, "it names 4, for 3 players"),
        ({"tight_council": True}, "for two players"),
    ],
)
def test_impossible_options_are_refused(options, reason):
    with pytest.raises(SetupError, match=re.escape(reason)):
        Match("anachrony", 3, options=options)


@pytest.mark.parametrize(
    ("ann", "line", "reason"),
    [
        ({"exosuits": 2, "tired": {"genius": 1}}, "place a Worker", "no Worker is Active; Force Workers wakes"),
        ({"exosuits": 0, "active": {"genius": 1}}, "go to the Main board", "there is no powered Exosuit"),
    ],
)
def test_one_line_stands_for_all_the_moves_that_lack_a_worker_or_an_exosuit(ann, line, reason):
    first, *others = Match("anachrony", 2, position={"Ann": ann}).question().unavailable
    assert (first.text, first.detail[: len(reason)]) == (line, reason)
    assert not any(choice.text.startswith(("construct", "mine", "purify")) for choice in others)
