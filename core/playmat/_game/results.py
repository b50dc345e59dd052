"""How a game came out: its grade, and the sides that share the win."""

from typing import TYPE_CHECKING, Any

from .._table.state import State
from .._table.table import Table

if TYPE_CHECKING:
    from .game import Game


class Grade(State):
    """How well the table did in a solo or co-operative game."""

    points: int = 0
    out_of: int | None = None


def grade_of(game: Table) -> Grade | None:
    return game._parts.get(Grade)


def grade_in_words(points: int, out_of: int | None) -> str:
    return f"Result: {points}" if out_of is None else f"Result: {points} out of {out_of}"


def winning_sides(game: "Game[Any]") -> list[set[int]]:
    """The winners' seats, with allies together. More than one side is a tie between rivals."""
    sides: list[set[int]] = []
    for winner in game.winners:
        side = {winner.seat, *(ally.seat for ally in game.allies(winner) if ally in game.winners)}
        joined = [other for other in sides if other & side]
        sides = [other for other in sides if other not in joined]
        sides.append(side.union(*joined))
    return sides
