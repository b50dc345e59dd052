"""The facts and positions of a game that declares none: one fact for each field."""

from collections.abc import Callable, Mapping
from enum import Enum
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from ._errors import SetupError
from ._facts import Fact, Facts
from ._player import Player
from ._resources import Stock
from ._zones import Component, Zone

if TYPE_CHECKING:
    from ._game import Game

_BOOKKEEPING = ("over", "winners", "turn", "ending", "rolls")


def field_facts(holder: "Game[Any] | Player") -> Facts:
    facts: dict[str, Any] = {}
    for name, value in holder._fields().items():
        if name == "stock" and isinstance(value, Stock):
            facts.update(_facts_of(value, attrgetter(name)))
        elif (isinstance(holder, Player) or name not in _BOOKKEEPING) and (fact := _facts_of(value, attrgetter(name))):
            facts[name] = fact
    if not isinstance(holder, Player):
        facts["phase"] = Fact(attrgetter("phase"), [phase.name for phase in holder.phases], settable=True)
        facts["passed"] = Fact(attrgetter("passed"), Player, many=True, settable=True)
        facts["rolls"] = {
            die: Fact(lambda game, die=die: game.rolls.get(die, []), faces, ordered=True, settable=True)  # type: ignore[misc]
            for die, faces in holder.dice.items()
        }
    return facts


def _facts_of(value: Any, get: Callable[[Any], Any]) -> Any:
    """The fact for a field, judged by its default value, or None if that does not tell."""
    if isinstance(value, Zone):
        return Fact(get, Component, many=True, ordered=value._place.ordered, settable=True)
    if isinstance(value, dict):
        getters = {key: lambda holder, key=key: get(holder).get(key) for key in value}
        if isinstance(value, Stock):
            return {key: Fact(getters[key], range(10**9), settable=True) for key in value}
        return {str(key): fact for key in value if (fact := _facts_of(value[key], getters[key]))}
    if isinstance(value, list | tuple):
        if any(isinstance(item, list | dict) for item in value):
            return _facts_of(dict(enumerate(value)), lambda holder: dict(enumerate(get(holder))))
        return Fact(get, object, ordered=True, settable=True)
    if isinstance(value, Player | Component):
        return Fact(get, Player if isinstance(value, Player) else Component, optional=True, settable=True)
    if isinstance(value, bool | int | str | Enum):
        return Fact(get, type(value), optional=not isinstance(value, str), settable=True)
    return Fact(get, object, optional=True, settable=True) if value is None else None


def arrange_fields(game: "Game[Any]", position: Mapping[str, Any]) -> None:
    """Overwrites the fields that a position names, on a table that has been set up."""
    players = {player.name: player for player in game.players}
    placed: set[Component] = set()

    def assign(holder: Any, key: Any, value: Any) -> None:
        keyed = isinstance(holder, dict | list)
        old: Any = (holder.get(key) if isinstance(holder, dict) else holder[key]) if keyed else getattr(holder, key)
        if isinstance(old, Zone):
            if twice := [card for card in value if card in placed]:
                raise SetupError(f"{twice[0]} cannot be in two places")
            placed.update(value)
            _fill(game, old, value)
        elif isinstance(value, dict):
            keys = {str(k): k for k in (old if isinstance(old, dict) else range(len(old)))}
            for name, item in value.items():
                assign(old, keys.get(name, name), item)
        elif keyed:
            holder[key] = value
        else:
            setattr(holder, key, tuple(value) if isinstance(old, tuple) else value)

    for key, value in position.items():
        if key in game._defaults:
            assign(game, key, value)
        for name, item in value.items() if key in players else ():
            if name in players[key].stock or name in players[key]._defaults:
                assign(players[key].stock if name in players[key].stock else players[key], name, item)
    if game.rules._phases[game.phase].together:
        game.turn = None
    elif game.turn is None:
        game.turn = game.first_player


def _fill(game: "Game[Any]", zone: Zone[Any], cards: list[Component]) -> None:
    """Gives a zone these components. What it held goes under the first face-down deck, or out of the game."""
    zones = game._zones()
    deck = next((z for z in zones if z._place.seen_by == "nobody" and z._place.owner is None), None)
    deck = zone if zone._place.seen_by == "nobody" and zone._place.owner is None else deck
    displaced = [card for card in zone if card not in cards]
    leaving = {*cards, *displaced}
    for other in zones:
        list.__setitem__(other, slice(None), [card for card in other if card not in leaving])
    for card in leaving:
        game._known.pop(card, None)
    game.put(cards, zone)
    if deck is not None:
        game.put(displaced, deck)
