"""What must hold in any game, for each combination of the modules."""

import pytest
from hypothesis import given, settings

from playmat.testing import check_match, verify
from playmat.testing.strategies import matches

COMBINATIONS = [["pioneers"], ["guardians"], ["pioneers", "guardians"]]
RICH = {"water": 14, "energy": 4, "titanium": 4, "uranium": 3, "gold": 3, "neutronium": 2, "exosuits": 3}
WORKERS = {"active": {"scientist": 2, "engineer": 2, "administrator": 1, "genius": 1}}


def late_position(modules):
    """Random play from the deal seldom earns sensors, lasting cards or a second Guardian."""
    ann = RICH | WORKERS | {"superprojects": ["exocrawler", "grand_reservoir"], "breakthroughs": ["square society"]}
    bob = RICH | WORKERS | {"path": "salvation", "breakthroughs": ["circle warfare"], "warps": {"2": ["exosuit"]}}
    if "pioneers" in modules:
        ann |= {"sensors": ["circle", "triangle"], "adventures": ["Giant Sandworm", "Deserted Carrier"]}
        bob |= {"upgrades": ["neutronium", "gold", "gold"], "adventures": ["Tribes of the Outback"]}
    if "guardians" in modules:
        ann |= {"guardians": [1, 2], "powered_guardians": 2}
        bob |= {"guardians": [3], "powered_guardians": 1}
    return {"era": 6, "Ann": ann, "Bob": bob}


@pytest.mark.parametrize("modules", COMBINATIONS, ids="+".join)
def test_whole_games(modules):
    assert verify("anachrony", 3, modules=modules, games=1, skip=["processes"]).games == 1


@pytest.mark.parametrize("modules", COMBINATIONS, ids="+".join)
def test_games_from_a_rich_late_position(modules):
    skip = [] if len(modules) == 2 else ["processes"]
    assert verify("anachrony", 2, modules=modules, position=late_position(modules), games=2, skip=skip).games == 2


@pytest.mark.parametrize("modules", COMBINATIONS, ids="+".join)
def test_any_moment_of_a_game(modules):
    @settings(max_examples=8, derandomize=True, deadline=None, database=None)
    @given(matches("anachrony", 2, modules=modules, position=late_position(modules), max_moves=60))
    def holds(match):
        check_match(match)

    holds()
