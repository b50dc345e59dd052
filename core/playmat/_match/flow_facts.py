"""The facts of elimination and grades, which every game has unless it uses their names itself."""

from collections.abc import Iterable, Mapping
from typing import Any

from .._errors import SetupError
from .._game.facts import Fact, Path
from .._game.game import Game
from .._game.results import grade_of
from .._table.elimination import Eliminations, is_out, next_in_play, players_out, take_out
from .._table.player import Player
from ..text import fold


def _grade(game: Game[Any]) -> int | None:
    grade = grade_of(game)
    return grade.points if grade else None


ELIMINATED = Fact(players_out, Player, many=True, settable=True)
_FACTS = {"eliminated": ELIMINATED, "grade": Fact(_grade, int, optional=True)}


def flow_facts(names_in_use: Iterable[str]) -> dict[str, Fact]:
    taken = set(map(fold, names_in_use))
    return {name: fact for name, fact in _FACTS.items() if name not in taken}


def is_flow_fact(fact: object) -> bool:
    return any(fact is own for own in _FACTS.values())


def without_unused(values: Mapping[Path, Any], facts: Mapping[Path, Fact]) -> dict[Path, Any]:
    """Most games have neither elimination nor grades, so these facts are listed only when they say something."""
    unused = [(name,) for name in _FACTS if is_flow_fact(facts.get((name,)))]
    return {path: value for path, value in values.items() if path not in unused or value not in ([], "none")}


def arrange_eliminations(game: Game[Any], position: Mapping[str, Any]) -> None:
    players = list(dict.fromkeys(position["eliminated"]))
    if len(players) == len(game.players):
        raise SetupError("eliminated: somebody must be left in the game")
    if position.get("turn") in players:
        raise SetupError(f"turn: {position['turn']} is eliminated, and so cannot have it")
    game._parts.pop(Eliminations, None)
    for player in players:
        take_out(player)
    if game.turn is not None and is_out(game.turn):
        game.turn = next_in_play(game.turn)
