"""The facts and positions of a game that declares none: one fact for each field."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from .._errors import SetupError
from .._table.compound import Compound
from .._table.player import Player
from .._table.resources import Stock
from .._table.state import State
from .._table.zones import Component, Zone
from .facts import Fact, Facts

if TYPE_CHECKING:
    from .game import Game

_BOOKKEEPING = ("over", "winners", "turn", "ending", "rolls")


class _Given(NamedTuple):
    """A record of state, with the facts that a position gives for it."""

    holder: State
    facts: Mapping[str, Any]


def _plain_modules(game: "Game[Any]") -> list[Any]:
    hooks = ("playmat_facts", "playmat_player_facts")
    return [module for module in game.rules.modules if not any(hasattr(module, hook) for hook in hooks)]


def part_facts(game: "Game[Any]", holder: "Game[Any] | Player") -> Iterator[Facts]:
    """The fields of the modules that declare no facts."""
    kinds = [kind for module in _plain_modules(game) for kind in (module.state, module.player_state)]
    for kind, part in holder._parts.items():
        if kind not in kinds:
            continue
        for name, value in part._fields().items():
            if fact := _facts_of(value, partial(_part_field, kind, name)):
                yield {name: fact}


def _part_field(kind: Any, name: str, holder: "Game[Any] | Player") -> Any:
    return getattr(holder.part(kind), name)


def field_facts(holder: "Game[Any] | Player") -> Facts:
    facts: dict[str, Any] = {}
    for name, value in holder._fields().items():
        if name in _BOOKKEEPING and not isinstance(holder, Player):
            continue
        fact = _facts_of(value, attrgetter(name))
        if name == "stock" and isinstance(value, Stock):
            facts.update(fact)
        elif fact:
            facts[name] = fact
    if isinstance(holder, Player):
        if type(holder.game).score.__qualname__ != "Game.score":
            facts.setdefault("score", Fact(lambda player: sum(player.game.scoresheet(player).values())))
    else:
        facts["phase"] = Fact(attrgetter("phase"), [phase.name for phase in holder.phases], settable=True)
        facts["passed"] = Fact(attrgetter("passed"), Player, many=True, settable=True)
        facts["rolls"] = {
            die: Fact(partial(_next_rolls, die), faces, ordered=True, settable=True)
            for die, faces in holder.rules._dice.items()
        }
    return facts


def _next_rolls(die: str, game: "Game[Any]") -> list[Any]:
    return game.rolls.get(die, [])


def _facts_of(value: Any, get: Callable[[Any], Any]) -> Any:
    """The fact for a field, judged by its default value, or None if that does not tell."""
    if isinstance(value, Compound):
        return value._facts(get)
    if isinstance(value, Zone):
        return Fact(get, Component, many=True, ordered=value._place.ordered, settable=True)
    if isinstance(value, dict):
        getters = {key: lambda holder, key=key: get(holder).get(key) for key in value}
        if isinstance(value, Stock):
            return {key: Fact(getters[key], range(10**9), settable=True) for key in value}
        facts = {str(key): _facts_of(item, getters[key]) for key, item in value.items()}
        return {key: fact for key, fact in facts.items() if fact}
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
    given: list[_Given] = [_Given(game, position)]
    for player in game.players:
        given.append(_Given(player, position.get(player.name, {})))
    _overwrite(game, given)
    if game.rules._phases[game.phase].together:
        game.turn = None
    elif game.turn is None:
        game.turn = game.first_player


def arrange_parts(game: "Game[Any]", position: Mapping[str, Any]) -> None:
    """Does the same for the modules that declare no facts."""
    for module in _plain_modules(game):
        given = []
        if module.state:
            given.append(_Given(game.part(module.state), position))
        if module.player_state:
            for player in game.players:
                given.append(_Given(player.part(module.player_state), position.get(player.name, {})))
        _overwrite(game, given)


def _overwrite(game: "Game[Any]", given: list[_Given]) -> None:
    placed: set[Component] = set()

    def assign(holder: Any, key: Any, value: Any) -> None:
        old: Any
        if isinstance(holder, dict):
            old = holder.get(key)
        elif isinstance(holder, list):
            old = holder[key]
        else:
            old = getattr(holder, key)
        if isinstance(old, Zone):
            if twice := [card for card in value if card in placed]:
                raise SetupError(f"{twice[0]} cannot be in two places")
            placed.update(value)
            _fill(game, old, value)
        elif isinstance(old, Compound):
            old._arrange(game, value)
        elif isinstance(value, dict):
            old_keys = old if isinstance(old, dict) else range(len(old))
            keys = {str(old_key): old_key for old_key in old_keys}
            for name, item in value.items():
                assign(old, keys.get(name, name), item)
        elif isinstance(holder, dict | list):
            holder[key] = value
        else:
            setattr(holder, key, tuple(value) if isinstance(old, tuple) else value)

    for holder, facts in given:
        for name, value in facts.items():
            if isinstance(holder, Player) and name in holder.stock:
                holder.stock[name] = value
            elif name in holder._defaults:
                assign(holder, name, value)


def _is_face_down_deck(zone: Zone[Any]) -> bool:
    return zone._place.seen_by == "nobody" and zone._place.owner is None


def _fill(game: "Game[Any]", zone: Zone[Any], cards: list[Component]) -> None:
    """Gives a zone these components. What it held goes under the first face-down deck, or out of the game."""
    zones = game._zones()
    deck = next(filter(_is_face_down_deck, [zone, *zones]), None)
    displaced = [card for card in zone if card not in cards]
    leaving = {*cards, *displaced}
    for other in zones:
        list.__setitem__(other, slice(None), [card for card in other if card not in leaving])
    for card in leaving:
        game._known.pop(card, None)
    game.put(cards, zone)
    if deck is not None:
        game.put(displaced, deck)
