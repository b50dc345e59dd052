"""How far a game has got, as told by the table: an era, a deck that runs down, a board that fills."""

from collections.abc import Mapping
from typing import Any

from ..._game.game import Game
from ..._table.state import State
from ..._table.zones import Zone
from ...boards._board import Cells
from .readings import paths_of

Signs = dict[str, float]

_ALWAYS = "always"


def signs_of_time(game: Game[Any]) -> Signs:
    """The table's whole numbers, and the sizes of its zones, lists and boards."""
    signs: Signs = {_ALWAYS: 1}
    _read_fields(signs, "", game)
    for kind, part in game._parts.items():
        _read_fields(signs, f"{kind.__name__}.", part)
    return signs


def _read_fields(signs: Signs, prefix: str, holder: State) -> None:
    holder_kind: Any = type(holder)
    for name, path in paths_of(prefix, holder_kind):
        value = getattr(holder, name)
        kind = type(value)
        if kind is int:
            signs[path] = value
        elif kind is Zone or kind is list:
            signs[path] = len(value)
        elif kind is dict:
            signs[path] = sum([len(item) if type(item) is Zone else bool(item) for item in value.values()])
        elif isinstance(value, Cells):
            signs[path] = len(value._values) + len(value._zone)


def stage_of(signs: Signs, clock: Mapping[str, float]) -> float:
    """From -1 at the start of a usual game to 1 at its end. `clock` has a weight for each sign."""
    stage = sum([weight * signs.get(name, 0) for name, weight in clock.items()])
    return min(max(stage, -1), 1)
