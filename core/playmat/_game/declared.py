"""Facts whose values are read by a field's annotation."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from math import isfinite
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from .._table.declared_types import declared_types
from .._table.player import Player
from .._table.resources import Stock
from .._table.state import State
from .._table.zones import Component
from ..text import fold, quote
from .facts import MAX_ITEMS, Fact, plain_key, read_value


def _is(kind: Any, base: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, base)


@dataclass(frozen=True, slots=True)
class Declared:
    """The kind of a fact that follows an annotation."""

    annotation: Any

    @property
    def choices(self) -> list[Any]:
        """The types of a union, without None."""
        is_union = get_origin(self.annotation) in (Union, UnionType)
        return [kind for kind in get_args(self.annotation) if kind is not NoneType] if is_union else [self.annotation]

    @property
    def base(self) -> Any:
        """The class, without its brackets. A union of several has none."""
        kinds = self.choices
        return (get_origin(kinds[0]) or kinds[0]) if len(kinds) == 1 else None

    @property
    def is_optional(self) -> bool:
        return self.annotation is Any or (self.choices != [self.annotation] and NoneType in get_args(self.annotation))

    @property
    def is_player(self) -> bool:
        return _is(self.base, Player)

    @property
    def is_table(self) -> bool:
        return _is(self.base, Mapping)

    @property
    def is_record(self) -> bool:
        return _is(self.base, State) and not self.is_player

    def argument(self, index: int) -> Any:
        """A type in the annotation's brackets."""
        if _is(self.base, Stock):
            return (str, int)[index]
        arguments = get_args(self.choices[0])
        return arguments[index] if index < len(arguments) else Any

    def read(self, value: Any, game: Any) -> Any:
        """The value that a person meant. Raises ValueError with the cause."""
        if self.is_optional and isinstance(value, str) and fold(value) == "none":
            return None
        *others, last = self.choices
        for kind in others:
            with suppress(ValueError):
                return Declared(kind).read(value, game)
        return Declared(last)._read_one(value, game)

    def read_key(self, typed: str, game: Any) -> Any:
        """The key of a dict that a person meant."""
        if not _is(self.base, tuple):
            return self.read(typed, game)
        parts = str(typed).split(",")
        kinds = declared_types(self.base).values() if hasattr(self.base, "_fields") else get_args(self.annotation)
        if any(_is(Declared(kind).base, tuple) for kind in kinds):
            return typed  # commas do not tell where an inner tuple ends, so such a key can only be checked
        return self.read(parts, game)

    def _read_one(self, value: Any, game: Any) -> Any:
        base = self.base
        if self.is_table:
            keys = Declared(self.argument(0))
            items = Declared(self.argument(1))
            table = {keys.read_key(key, game): items.read(item, game) for key, item in _table(value).items()}
            return Stock(**table) if base is Stock else table
        if self.is_record:
            return base(**_read_fields(base, _table(value), game))
        if _is(base, tuple) and hasattr(base, "_fields"):
            return _read_named_tuple(base, value, game)
        if base in (list, tuple, Sequence):
            return self._read_list(value if isinstance(value, list | tuple) else [value], game)
        if base is float:
            return _read_float(value)
        if base in (Any, object) and isinstance(value, list):
            return Declared(list).read(value, game)
        if base in (Any, object) and isinstance(value, Mapping):
            return Declared(dict).read(value, game)
        return read_value(value, self._values(game))

    def _values(self, game: Any) -> Any:
        base = self.base
        if self.is_player:
            return game.players
        if _is(base, Component):
            return [card for card in game.rules.components.values() if isinstance(card, base)]
        if base is Literal:
            return get_args(self.annotation)
        return base if base in (bool, int, str) or _is(base, Enum) else object

    def _read_list(self, items: Sequence[Any], game: Any) -> Any:
        if len(items) > MAX_ITEMS:
            raise ValueError(f"a list holds at most {MAX_ITEMS:,} values")
        kinds = get_args(self.annotation)
        if self.base is not tuple or not kinds or ... in kinds:
            kinds = (self.argument(0),) * len(items)
        elif len(kinds) != len(items):
            raise ValueError(f"{quote(items)} must have {len(kinds)} values")
        values = [Declared(kind).read(item, game) for kind, item in zip(kinds, items, strict=True)]
        return tuple(values) if self.base is tuple else values


def _table(value: Any) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise ValueError(f"{quote(value)} is not a table, like {{ name = value }}")
    return value


def _public_fields(record: type) -> dict[str, Any]:
    return {name: kind for name, kind in declared_types(record).items() if not name.startswith("_")}


def _read_fields(record: type, table: Mapping[str, Any], game: Any) -> dict[str, Any]:
    kinds = _public_fields(record)
    fields = {}
    for typed, value in table.items():
        name = read_value(typed, kinds)
        is_none = value == "none" and getattr(record, "_defaults", {}).get(name, "") is None
        fields[name] = None if is_none else Declared(kinds[name]).read(value, game)
    return fields


def _read_named_tuple(record: Any, value: Any, game: Any) -> Any:
    if isinstance(value, list | tuple) and len(value) <= len(record._fields):
        value = dict(zip(record._fields, value, strict=False))
    if isinstance(value, Mapping):
        fields = record._field_defaults | _read_fields(record, value, game)
        if len(fields) == len(record._fields):
            return record(**fields)
    raise ValueError(f"{quote(value)} must be a list of {', '.join(record._fields)}")


def _read_float(value: Any) -> float:
    with suppress(ValueError, OverflowError):
        if isfinite(float(str(value))):
            return float(str(value))
    raise ValueError(f"{quote(value)} is not a number")


@dataclass(frozen=True, slots=True, kw_only=True)
class Keyed(Fact):
    """A table whose keys are not known before the game is played. It is one fact, and so is each entry.

    `entry` takes the game and a key as it was typed. It gives the key as facts write it and that entry's fact, or
    raises ValueError. `unpack` makes a table of a value that is written in some other form.
    """

    entry: Callable[[Any, str], tuple[str, Fact]]
    unpack: Callable[[Any, Any], Mapping[str, Any]] | None = None


def declared_fact(get: Callable[[Any], Any], annotation: Any, *, optional: bool = False) -> Fact:
    """The fact for a value of that type. An entry that a table lacks is "none"."""
    kind = Declared(annotation)

    def item(game: Any, typed: str) -> tuple[str, Fact]:
        key = plain_key(Declared(kind.argument(0)).read_key(typed, game))

        def get_item(holder: Any) -> Any:
            table = get(holder) or {}
            return next((value for own, value in table.items() if plain_key(own) == key), None)

        return key, declared_fact(get_item, kind.argument(1), optional=True)

    def field(game: Any, typed: str) -> tuple[str, Fact]:
        kinds = _public_fields(kind.base)
        name = read_value(typed, kinds)
        return name, declared_fact(lambda holder: getattr(get(holder), name, None), kinds[name], optional=True)

    if kind.is_table or kind.is_record:
        return Keyed(get, kind, optional=optional, settable=True, entry=item if kind.is_table else field)
    return Fact(get, kind, ordered=kind.base in (list, tuple, Sequence), optional=optional, settable=True)
