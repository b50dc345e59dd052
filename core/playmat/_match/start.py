"""The first stretch of a game, before anybody has decided anything."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from .._game.game import Game
from .._game.phases import GameOver
from .._table.elimination import Eliminations
from .fact_sheet import FactSheet
from .flow_facts import ELIMINATED, arrange_eliminations


def start_game(game: Game[Any], position: Mapping[str, Any] | None) -> None:
    """Sets a game up, and plays on until somebody must decide."""
    game._start(position)
    if position and "eliminated" in position and FactSheet(game).tree["eliminated"] is ELIMINATED:
        arrange_eliminations(game, position)
    if not game.over and (game.rules.automata or Eliminations in game._parts):
        with suppress(GameOver):
            game._play_unattended()
