"""Making a game's table: an empty one, and a copy of another."""

from typing import TYPE_CHECKING, Any, TypeVar, get_args

from .._table.chance import Chance
from .._table.knowledge.journal import BLANK
from .._table.player import Player
from .._table.secret import settle_secrets
from .._table.zones import settle_zones

if TYPE_CHECKING:
    from .._ruleset.rules import Rules
    from .game import Game

G = TypeVar("G", bound="Game[Any]")


def player_classes(game: "type[Game[Any]]") -> list[type]:
    """The classes that stand in the brackets of `Game[...]`, the most derived game's first."""
    bases = [base for kind in game.__mro__ for base in vars(kind).get("__orig_bases__", ())]
    return [arg for base in bases for arg in get_args(base) if isinstance(arg, type)]


def blank_game(rules: "Rules", player_count: int) -> "Game[Any]":
    """An empty table, of which every game with these rules and seats starts as a copy."""
    player_class = next(iter(player_classes(rules.game)), Player)
    game = rules.game()
    game.rules = rules
    game.hooks = rules.hooks
    game.box = rules.box
    game.cause = ""
    game._rank = rules._rank
    game._chance = Chance("")
    game._known = {}
    game._sightings = BLANK
    game._sealed = {}
    game._parts = {module.state: module.state() for module in rules.modules if module.state}
    game.players = tuple(player_class() for _ in range(player_count))
    game.first_player = game.players[0]
    for seat, player in enumerate(game.players):
        player.game = game
        player.seat = seat
        player.name = ""
        player._prefix = ""
        player._parts = {module.player_state: module.player_state() for module in rules.modules if module.player_state}
    settle_zones(game, declared=True)
    settle_secrets(game, declared=True)
    return game


def copy_game(old: G) -> G:
    """An independent copy of a game that is between actions, without its events."""
    game_class = type(old)
    player_class = type(old.players[0])
    game = object.__new__(game_class)
    # All the players exist before any field is copied, since a field may refer to one.
    players = tuple([object.__new__(player_class) for _ in old.players])
    for old_player in old.players:
        player = players[old_player.seat]
        player.game = game
        player.seat = old_player.seat
        player.name = old_player.name
        player._prefix = old_player._prefix
        player._parts = _copy_parts(old_player._parts, players) if old_player._parts else {}
        player_class._copy_fields(old_player, player, players)
    game.players = players
    game.rules = old.rules
    game.hooks = old.hooks
    game.box = old.box
    game.cause = old.cause
    game._rank = old._rank
    game._chance = Chance(old._chance.seed, old._chance.used, old._chance.to_repeat)
    game._known = old._known.copy()
    game._sightings = old._sightings
    game._sealed = old._sealed.copy()
    game._events = []
    game._parts = _copy_parts(old._parts, players) if old._parts else {}
    game_class._copy_fields(old, game, players)
    return game


def _copy_parts(parts: dict[type, Any], players: tuple[Player, ...]) -> dict[type, Any]:
    return {kind: part._clone(players) for kind, part in parts.items()}
