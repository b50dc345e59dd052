"""Players who are out of a game that goes on."""

from typing import TYPE_CHECKING, Any, TypeVar

from .state import State

if TYPE_CHECKING:
    from .player import Player
    from .table import Table

P = TypeVar("P", bound="Player")


class Eliminations(State):
    """The players who are out, in the order in which they went."""

    players: list[Any] = []


def players_out(game: "Table") -> list[Any]:
    eliminations = game._parts.get(Eliminations)
    return eliminations.players if eliminations else []


def is_out(player: "Player") -> bool:
    return player in players_out(player.game)


def next_in_play(player: P) -> P:
    """The player or, if they are out, the next one clockwise who is not."""
    for other in player.around():
        if not is_out(other):
            return other
    raise RuntimeError("everybody is out, and the game goes on; call `finish`")


def bring_back(player: "Player") -> None:
    players_out(player.game).remove(player)


def take_out(player: "Player") -> None:
    game = player.game
    out = game._extra(Eliminations).players
    out.append(player)
    if len(out) < len(game.players):
        game.first_player = next_in_play(game.first_player)
