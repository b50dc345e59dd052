"""Finds the fields of a loaded game whose values are not of the declared type.

Nothing enforces a plugin's annotations, so the usual liberties pass: None for a value that is not there yet, one kind
of number for another, and a tuple for a list.
"""

from collections.abc import Iterator, Mapping, Sequence
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from ..._game.game import Game
from ..._table.compound import Compound
from ..._table.declared_types import declared_types
from ..._table.player import Player
from ..._table.resources import Stock
from ..._table.state import State
from ..._table.zones import Component, Zone
from ...text import quote

_WORDS = {int: "a number", float: "a number", bool: "true or false", str: "a text", dict: "a table", tuple: "a list"}


class Misfit(NamedTuple):
    """`owner` is a player's name, or empty for the table."""

    owner: str
    field: str
    cause: str

    def __str__(self) -> str:
        owner = f" of {self.owner}" if self.owner else ""
        return f"the field {self.field!r}{owner} {self.cause}"


def misfits(game: Game[Any]) -> list[Misfit]:
    holders: list[tuple[str, State]] = [("", game)]
    holders += [(player.name, player) for player in game.players]
    for module in game.rules.modules:
        if module.state:
            holders.append(("", game.part(module.state)))
        if module.player_state:
            holders += [(player.name, player.part(module.player_state)) for player in game.players]
    return [Misfit(owner, field, cause) for owner, holder in holders for field, cause in _in_fields(holder)]


def _in_fields(holder: State) -> Iterator[tuple[str, str]]:
    declared = declared_types(type(holder))
    for field, value in holder._fields().items():
        default = holder._defaults[field]
        kind = type(default) if isinstance(default, Zone | Stock) else declared[field]
        is_like_default = isinstance(value, int | float | str) and type(value) is type(default)
        cause = _cause(value, kind)
        if cause and not is_like_default:
            yield field, cause


def _cause(value: Any, declared: Any) -> str:
    """Why a value does not fit, or nothing."""
    kind = get_origin(declared) or declared
    arguments = get_args(declared)
    if isinstance(value, Compound) or (value is None and kind not in (Zone, Stock)):
        return ""
    if kind in (Union, UnionType):
        causes = [_cause(value, each) for each in arguments]
        return causes[0] if all(causes) else ""
    if kind is Annotated:
        return _cause(value, arguments[0])
    if kind is Literal:
        return _cause(value, Union[tuple(map(type, arguments))])  # noqa: UP007
    if kind is Any or not isinstance(kind, type) or getattr(kind, "_is_protocol", False):
        return ""
    if not _is_a(value, kind):
        return f"holds {quote(value)} where {_WORDS.get(kind, f'a {kind.__name__}')} belongs"
    return next(filter(None, _causes_within(value, kind, arguments)), "")


def _is_a(value: Any, kind: type) -> bool:
    if kind in (int, float, bool):
        return isinstance(value, int | float)
    if kind in (list, tuple):
        return isinstance(value, list | tuple)
    if issubclass(kind, dict) and not issubclass(kind, Stock):  # A TypedDict refuses `isinstance`.
        return isinstance(value, dict)
    return isinstance(value, kind)


def _causes_within(value: Any, kind: type, arguments: tuple[Any, ...]) -> Iterator[str]:
    if isinstance(value, Player | Component | Zone | Stock):
        return
    if isinstance(value, State):
        yield from (f"has a field {field!r} that {cause}" for field, cause in _in_fields(value))
    elif isinstance(value, tuple) and hasattr(value, "_fields"):
        yield from map(_cause, value, declared_types(type(value)).values())
    elif isinstance(value, Mapping) and len(arguments) == 2:
        for key, item in value.items():
            yield _cause(key, arguments[0]) or _cause(item, arguments[1])
    elif kind is tuple and Ellipsis not in arguments:
        yield from map(_cause, value, arguments)
    elif isinstance(value, Sequence) and arguments:
        yield from (_cause(item, arguments[0]) for item in value)
