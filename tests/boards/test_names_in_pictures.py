"""Pieces whose names have spaces, and the way to lay one on a board."""

import pytest

from playmat import Action, Component, Game, Match, RuleError, SetupError, Zone
from playmat.boards import SquareBoard

TILES = [Component("Old Pear"), Component("Pond")]


class Orchard(Game):
    name = "orchard"
    seats = 2
    components = TILES
    tiles: Zone[Component] = Zone()
    farm: SquareBoard[Component] = SquareBoard(3, 1)

    def setup(self):
        self.put(TILES, self.tiles)

    def actions(self, player):
        yield Action("lay", lambda player: self.move(TILES[0], self.tiles, self.farm["a1"]))


@pytest.mark.parametrize("picture", ["Old Pear . .", "Old Pear .", "OldPear . ."])
def test_the_error_says_how_to_write_a_name_with_a_space(picture):
    with pytest.raises(SetupError, match="write Old Pear as Old_Pear"):
        Match(Orchard, position={"farm": picture})


def test_an_underscore_stands_for_the_space():
    assert Match(Orchard, position={"farm": "Old_Pear Pond ."}).state.farm.pieces() == {"a1": TILES[0], "b1": TILES[1]}


def test_a_move_to_a_cell_is_told_how_to_lay_a_component():
    with pytest.raises(RuleError, match=r"board\[cell\] = tile"):
        Match(Orchard).play("lay")
