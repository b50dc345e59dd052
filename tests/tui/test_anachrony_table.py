"""Anachrony's table fits the screen, and says what decides the game."""

from random import Random

import pytest

from playmat import Match
from playmat.session import Session
from playmat_draw.layout import Layout
from playmat_draw.spans import plain
from tui_driver import LARGE, SMALL, in_event_loop, playing

BOTH_MODULES = ("guardians", "pioneers")
HUGE = (200, 55)
TABLE_ON = {LARGE: (79, 38), HUGE: (142, 53)}


def words(match, size):
    lines = Layout().draw(match.view("Ann", compact=True), "Ann", [], *TABLE_ON[size]).lines
    return " ".join(plain(lines).split())


@pytest.mark.parametrize(("players", "size"), [(2, LARGE), (4, HUGE)])
def test_all_players_fit_from_the_deal_to_the_end_and_none_is_a_mere_heading(players, size):
    match, random, layout = Match("anachrony", players, seed=1, modules=BOTH_MODULES), Random(1), Layout()
    width, height = TABLE_ON[size]
    while not match.over:
        moves = match.moves()
        match.play(random.choice([move for move in moves if not move.endswith((": pass", " 0"))] or moves))
        if match.played % 20 == 0 or match.over:
            drawing = layout.draw(match.view("Ann", compact=True), "Ann", match.to_move, width, height)
            assert len(drawing.lines) <= height
            assert {panel.owner for panel, _ in drawing.panels if panel.items} == {None, *match.players}


@in_event_loop
async def test_the_screens_give_the_table_that_room_and_a_small_one_begins_with_one_s_own_board():
    match = Match("anachrony", 2, modules=BOTH_MODULES, position={"era": 2})
    async with playing(Session(match, {"Bob": "random"}), SMALL) as person:
        assert "Ann (you)" in person.text.splitlines()[1]
        assert "Evacuation" in person.words("#table")
        for size, room in TABLE_ON.items():
            await person.pilot.resize_terminal(*size)
            await person.settle()
            assert tuple(person.screen.table.scrollable_content_region.size) == room


@pytest.mark.parametrize(("size", "cost"), [(LARGE, "2T 2U 4W"), (HUGE, "2 titanium, 2 uranium, 4 Water")])
def test_the_table_gives_a_superproject_s_cost_the_way_to_evacuation_and_both_kinds_of_vp(size, cost):
    ann = {"evacuation": "overwhelming_power", "buildings": [101], "neutronium": 2, "vp": 5}
    match = Match("anachrony", 2, modules=BOTH_MODULES, position={"timeline": {"1": "cloning_vat"}, "Ann": ann})
    text = words(match, size)
    assert cost in text
    assert "Evacuation 1 of 3 Power Plants (9 VP now" in text, "3 VP, and 3 for each of 2 neutronium"
    assert "VP tokens 5" in text
    assert f"Total VP: Ann {sum(match.scores()['Ann'].values())}," in match.view().status
