"""The facts and positions of a game that declares none: one fact for each field."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from functools import partial
from operator import attrgetter
from types import GenericAlias
from typing import TYPE_CHECKING, Any, NamedTuple

from .._errors import SetupError
from .._table.compound import Compound
from .._table.declared_types import declared_types
from .._table.player import Player
from .._table.resources import Stock
from .._table.secret import Secret
from .._table.state import State
from .._table.zones import Component, Zone, zones_in
from ..text import join
from .declared import Declared, declared_fact
from .facts import Fact, Facts, plain_key
from .hidden_facts import arranged_secrets, hidden_fact
from .placing import Placing, Spread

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
            if fact := _facts_of(value, partial(_part_field, kind, name), declared_types(kind)[name]):
                yield {name: fact}


def _part_field(kind: Any, name: str, holder: "Game[Any] | Player") -> Any:
    return getattr(holder.part(kind), name)


def field_facts(holder: "Game[Any] | Player") -> Facts:
    facts: dict[str, Any] = {}
    for name, value in holder._fields().items():
        if name in _BOOKKEEPING and not isinstance(holder, Player):
            continue
        fact = _facts_of(value, attrgetter(name), declared_types(type(holder))[name])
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


def _facts_of(value: Any, get: Callable[[Any], Any], annotation: Any) -> Any:
    """The fact for a field, or its table of facts, judged by its default value and its annotation."""
    declared = Declared(annotation)
    if hidden := hidden_fact(value, get, declared):
        return hidden
    if isinstance(value, Spread):
        return value._piece_facts(get, declared.argument(0))
    if isinstance(value, Compound):
        return value._facts(get)
    if isinstance(value, Zone):
        return Fact(get, Component, many=True, ordered=value._place.ordered, settable=True)
    if isinstance(value, Stock):
        return {key: Fact(partial(_item, get, key), range(10**9), settable=True) for key in value}
    if isinstance(value, dict):
        if not value:
            return declared_fact(get, annotation if declared.is_table else dict)
        kind = declared.argument(1)
        facts = {str(key): _facts_of(item, partial(_item, get, key), kind) for key, item in value.items()}
        return {key: fact for key, fact in facts.items() if fact}
    if isinstance(value, list | tuple):
        if any(isinstance(item, list | dict | State | Compound) for item in value):
            kind = Any if declared.base is tuple else declared.argument(0)
            by_index = GenericAlias(dict, (int, kind))
            return _facts_of(dict(enumerate(value)), lambda holder: dict(enumerate(get(holder))), by_index)
        if declared.argument(0) is Any and not hasattr(value, "_fields"):
            return Fact(get, object, ordered=True, settable=True)
        return declared_fact(get, type(value) if annotation is Any else annotation)
    if isinstance(value, State) and not isinstance(value, Player):
        if declared.is_optional and annotation is not Any and not any(zones_in(value)):
            return declared_fact(get, annotation)
        kinds = declared_types(type(value))
        facts = {
            name: _facts_of(item, partial(_field, get, name), kinds[name]) for name, item in value._fields().items()
        }
        return {name: fact for name, fact in facts.items() if fact}
    if isinstance(value, Player | Component):
        return Fact(get, Player if isinstance(value, Player) else Component, optional=True, settable=True)
    if isinstance(value, float) or (declared.base is float and value is not None):
        return declared_fact(get, float, optional=True)
    if isinstance(value, bool | int | str | Enum):
        return Fact(get, type(value), optional=not isinstance(value, str), settable=True)
    if annotation is Any:
        return Fact(get, object, optional=True, settable=True)
    return declared_fact(get, annotation, optional=True)


def _item(get: Callable[[Any], Any], key: Any, holder: Any) -> Any:
    return get(holder).get(key)


def _field(get: Callable[[Any], Any], name: str, holder: Any) -> Any:
    return getattr(get(holder), name, None)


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
    placing = Placing(game)
    for holder, facts in given:
        for name, value in facts.items():
            if isinstance(holder, Player) and name in holder.stock:
                holder.stock[name] = value
            elif name in holder._defaults:
                _set_field(placing, holder, name, value)
    placing.finish()


def _set_field(placing: Placing, holder: State, name: str, value: Any) -> None:
    declared = Declared(declared_types(type(holder))[name])
    setattr(holder, name, _updated(placing, getattr(holder, name), value, declared))


def _updated(placing: Placing, old: Any, given: Any, declared: Declared) -> Any:
    """A field's value once it has taken on what the position gives. A table changes only the entries that it names."""
    if isinstance(old, Zone):
        placing.fill(old, given)
        return old
    if isinstance(old, Spread):
        old._place_pieces(placing, given)
        return old
    if isinstance(old, Compound):
        old._arrange(placing.game, given)
        return old
    if isinstance(given, list) and isinstance(old, list | tuple) and old and isinstance(old[0], Secret):
        return arranged_secrets(placing.game, old, given)
    if not isinstance(given, dict) or not given:
        return tuple(given) if isinstance(old, tuple) and isinstance(given, list) else given
    if isinstance(old, State) or declared.is_record:
        record = declared.base() if old is None else old
        for name, value in given.items():
            _set_field(placing, record, name, value)
        return record
    if isinstance(old, list | tuple):
        items = list(old)
        for index, value in given.items():
            items[int(index)] = _updated(placing, items[int(index)], value, Declared(declared.argument(0)))
        return items if isinstance(old, list) else tuple(items)
    return _updated_table(placing, {} if old is None else old, given, declared)


def _updated_table(placing: Placing, table: dict[Any, Any], given: dict[str, Any], declared: Declared) -> Any:
    keys = {name: key for key in table for name in (str(key), plain_key(key))}
    items = Declared(declared.argument(1))
    for name, value in given.items():
        key = keys[name] if name in keys else Declared(declared.argument(0)).read_key(name, placing.game)
        if items.base in (Zone, Secret) and key not in table:
            raise SetupError(f"{name} is not one of {join(map(plain_key, table), 'or')}, which the set-up makes")
        if value is None and not items.is_optional and not isinstance(table.get(key), Secret):
            table.pop(key, None)
        else:
            table[key] = _updated(placing, table.get(key), value, items)
    return table
