"""Facts: the named values that scripts check and positions set."""

import re
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum
from typing import Any, TypeAlias

from .._table.compound import Compound
from .._table.player import Player
from .._table.state import State
from .._table.zones import Component
from ..text import fold, quote, suggest

MAX_ITEMS = 5_000
Path = tuple[str, ...]
Facts: TypeAlias = Mapping[str, "Fact | Facts"]
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True, slots=True)
class Fact:
    """One fact. `get` takes the game, or for a player's fact the player.

    `kind` gives the values it can have: int, bool, str, Player, a Component class, a range or other collection,
    or a function that reads a text or raises ValueError. With `many` or `ordered` the fact is a list of them.
    An `optional` fact can be None, written "none". Only a `settable` one may stand in a position. `refuse`
    gives the reason why one value of that kind can never be there, or "" if it can.

    `roughly` is a second kind, of values that only a position may give, for `arrange` to fill in. `doubt` gives a
    warning for a position that gives a list as one bare value.
    """

    get: Callable[[Any], object]
    kind: Any = int
    _: KW_ONLY
    many: bool = False
    ordered: bool = False
    optional: bool = False
    settable: bool = False
    refuse: Callable[[Any], str] | None = None
    roughly: Any = None
    doubt: Callable[[Any], str] | None = None


def read_value(value: Any, kind: Any, synonyms: Mapping[str, str] | None = None) -> Any:
    """The value that a person meant. Raises ValueError with the cause."""
    if not isinstance(value, str | int | float):
        raise ValueError(f"{quote(value)} is not a single value")
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = str(value).strip()
    if kind is object:
        if re.fullmatch(r"-?[0-9]{1,18}", text):
            return int(text)
        return text if isinstance(value, str) else value
    if kind is str:
        return text
    if kind is bool:
        if fold(text) not in _FLAGS:
            raise ValueError(f"{quote(value)} is neither true nor false")
        return _FLAGS[fold(text)]
    if kind is int or isinstance(kind, range):
        if not re.fullmatch(r"[-+]?[0-9]{1,18}", text):
            raise ValueError(f"{quote(value)} is not a whole number")
        if isinstance(kind, range) and int(text) not in kind:
            raise ValueError(f"{text} is not between {kind[0]} and {kind[-1]}")
        return int(text)
    if callable(kind) and not isinstance(kind, type):
        return kind(text)
    synonym = (synonyms or {}).get(fold(text), text)
    for wanted in (fold(text), fold(synonym)):
        for choice in kind:
            if any(fold(str(name)) == wanted for name in _names_of(choice)):
                return choice
    raise ValueError(f"{quote(value)} is not a value that it can have. {suggest(text, map(plain, kind))}")


def _names_of(choice: Any) -> list[Any]:
    if isinstance(choice, Component):
        return [plain(choice), choice.name, *choice.aliases]
    return [plain(choice)]


def plain(value: Any) -> Any:
    """A value as scripts and JSON write it."""
    if isinstance(value, Component):
        return value._written
    if isinstance(value, Player | Enum):
        return value.name
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, State):
        return plain(value._fields())
    if isinstance(value, Mapping):
        return {plain_key(key): plain(item) for key, item in value.items()}
    if isinstance(value, Compound):
        return plain(value._contents())
    return "none" if value is None else [plain(item) for item in value]


def plain_key(key: Any) -> str:
    """A key of a dict as facts write it. A tuple is "1,2"."""
    return ",".join(map(plain_key, key)) if isinstance(key, tuple) else str(plain(key))


def nest(flat: Mapping[Path, Any]) -> dict[str, Any]:
    """Values by their paths, as tables within tables."""
    nested: dict[str, Any] = {}
    for path, value in flat.items():
        table = nested
        for key in path[:-1]:
            table = table.setdefault(key, {})
        table[path[-1]] = value
    return nested
