"""The first stretch of a game, before anybody has decided anything."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from .._game.facts import Path
from .._game.game import Game
from .._game.phases import GameOver
from .._table.elimination import Eliminations
from .fact_sheet import FactSheet
from .flow_facts import ELIMINATED, arrange_eliminations
from .sizes import SUFFIX, resize


def start_game(game: Game[Any], position: Mapping[str, Any] | None) -> None:
    """Sets a game up, and plays on until somebody must decide."""
    game._start(position)
    if position and _names_a_size(position):
        _arrange_sizes(game, position)
    if position and "eliminated" in position and FactSheet(game).tree["eliminated"] is ELIMINATED:
        arrange_eliminations(game, position)
    if not game.over and (game.rules.automata or Eliminations in game._parts):
        with suppress(GameOver):
            game._play_unattended()


def _names_a_size(table: Mapping[str, Any]) -> bool:
    inner = [value for value in table.values() if isinstance(value, dict)]
    return any(str(key).endswith(SUFFIX) for key in table) or any(map(_names_a_size, inner))


def _arrange_sizes(game: Game[Any], position: Mapping[str, Any]) -> None:
    sheet = FactSheet(game)
    given = dict(_entries(position, ()))
    sizes = {path: size for path, size in given.items() if path in sheet._size_facts()}
    if sizes:
        zones = {path: sheet.raw((*path[:-1], path[-1].removesuffix(SUFFIX)), game) for path in sizes}
        resize(game, zones, sizes, sheet.named_cards(given, game))


def _entries(table: Mapping[str, Any], path: Path) -> Iterator[tuple[Path, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _entries(value, (*path, key))
        else:
            yield (*path, key), value
