"""The last resort of a game whose samples need more than the core can work out."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from .._table.player import Player

if TYPE_CHECKING:
    from .game import Game

F = TypeVar("F", bound=Callable[..., Any])


def sample_rule(method: F) -> F:
    """Marks a method that is shown each sample as it is dealt, and returns False to have another dealt instead.

    A game's takes `(self, player, random)`, and a module's `(self, game, player, random)`. The sample is for that
    player, and stands between two actions. The method may also change what the player cannot see.
    """
    method.playmat_sample_rule = True  # type: ignore[attr-defined]
    return method


def _rules_of(plugin: object) -> tuple[str, ...]:
    kind: Any = type(plugin)
    return _marked_methods(kind)


@cache
def _marked_methods(kind: type) -> tuple[str, ...]:
    members = {name: member for base in reversed(kind.__mro__) for name, member in vars(base).items()}
    return tuple(name for name, member in members.items() if getattr(member, "playmat_sample_rule", False) is True)


def passes_sample_rules(game: "Game[Any]", player: Player, random: Random) -> bool:
    verdicts = [getattr(game, name)(player, random) for name in _rules_of(game)]
    for module in game.rules.modules:
        verdicts += [getattr(module, name)(game, player, random) for name in _rules_of(module)]
    if verdicts:
        game._events = []
    return all(verdict is None or verdict for verdict in verdicts)
