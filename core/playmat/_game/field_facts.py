"""The facts and positions of a game that declares none: one fact for each field."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from .._errors import SetupError
from .._table.player import Player
from .._table.resources import Stock
from .._table.zones import Component, Zone
from .facts import Fact, Facts

if TYPE_CHECKING:
    from .game import Game

_BOOKKEEPING = ("over", "winners", "turn", "ending", "rolls")


def _plain_modules(game: "Game[Any]") -> list[Any]:
    hooks = ("playmat_facts", "playmat_player_facts")
    return [module for module in game.rules.modules if not any(hasattr(module, hook) for hook in hooks)]


def part_facts(game: "Game[Any]", holder: "Game[Any] | Player") -> Iterator[Facts]:
    """The fields of the modules that declare no facts."""
    kinds = [kind for module in _plain_modules(game) for kind in (module.state, module.player_state)]
    for kind, part in holder._parts.items():
        for name, value in part._fields().items() if kind in kinds else ():
            if fact := _facts_of(value, partial(_part_field, kind, name)):
                yield {name: fact}


def _part_field(kind: Any, name: str, holder: "Game[Any] | Player") -> Any:
    return getattr(holder.part(kind), name)


def field_facts(holder: "Game[Any] | Player") -> Facts:
    facts: dict[str, Any] = {}
    for name, value in holder._fields().items():
        if name == "stock" and isinstance(value, Stock):
            facts.update(_facts_of(value, attrgetter(name)))
        elif (isinstance(holder, Player) or name not in _BOOKKEEPING) and (fact := _facts_of(value, attrgetter(name))):
            facts[name] = fact
    if isinstance(holder, Player):
        if type(holder.game).score.__qualname__ != "Game.score":
            facts.setdefault("score", Fact(lambda player: sum(player.game.scoresheet(player).values())))
    else:
        facts["phase"] = Fact(attrgetter("phase"), [phase.name for phase in holder.phases], settable=True)
        facts["passed"] = Fact(attrgetter("passed"), Player, many=True, settable=True)
        facts["rolls"] = {
            die: Fact(lambda game, die=die: game.rolls.get(die, []), faces, ordered=True, settable=True)  # type: ignore[misc]
            for die, faces in holder.rules._dice.items()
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
    _overwrite(game, [(game, position), *((player, position.get(player.name, {})) for player in game.players)])
    if game.rules._phases[game.phase].together:
        game.turn = None
    elif game.turn is None:
        game.turn = game.first_player


def arrange_parts(game: "Game[Any]", position: Mapping[str, Any]) -> None:
    """Does the same for the modules that declare no facts."""
    for module in _plain_modules(game):
        given = [(game.part(module.state), position)] if module.state else []
        for player in game.players if module.player_state else ():
            given.append((player.part(module.player_state), position.get(player.name, {})))
        _overwrite(game, given)


def _overwrite(game: "Game[Any]", given: list[tuple[Any, Mapping[str, Any]]]) -> None:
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

    for holder, facts in given:
        for name, value in facts.items():
            if isinstance(holder, Player) and name in holder.stock:
                holder.stock[name] = value
            elif name in holder._defaults:
                assign(holder, name, value)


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
