"""Facts: the named values that scripts check and positions set."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum
from functools import reduce
from typing import TYPE_CHECKING, Any, TypeAlias

from .._errors import PluginError, SetupError
from .._table.player import Player
from .._table.zones import Component
from ..text import fold, quote, suggest

if TYPE_CHECKING:
    from .game import Game

Path = tuple[str, ...]
Facts: TypeAlias = Mapping[str, "Fact | Facts"]
MAX_ITEMS = 5_000
_SETS_OF_PLAYERS = (("winners",), ("to_move",), ("passed",))
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True, slots=True)
class Fact:
    """One fact. `get` takes the game, or for a player's fact the player.

    `kind` gives the values it can have: int, bool, str, Player, a Component class, a range or other collection,
    or a function that reads a text or raises ValueError. With `many` or `ordered` the fact is a list of them.
    An `optional` fact can be None, written "none". Only a `settable` one may stand in a position. `refuse`
    gives the reason why one value of that kind can never be there, or "" if it can.
    """

    get: Callable[[Any], object]
    kind: Any = int
    _: KW_ONLY
    many: bool = False
    ordered: bool = False
    optional: bool = False
    settable: bool = False
    refuse: Callable[[Any], str] | None = None


def read_value(value: Any, kind: Any, synonyms: Mapping[str, str] | None = None) -> Any:
    """The value that a person meant. Raises ValueError with the cause."""
    if not isinstance(value, str | int | float):
        raise ValueError(f"{quote(value)} is not a single value")
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = str(value).strip()
    if kind is object:
        return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else text if isinstance(value, str) else value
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
    for wanted in (fold(text), fold((synonyms or {}).get(fold(text), text))):
        for choice in kind:
            names = (plain(choice), choice.name, *choice.aliases) if isinstance(choice, Component) else (plain(choice),)
            if any(fold(str(name)) == wanted for name in names):
                return choice
    raise ValueError(f"{quote(value)} is not a value that it can have. {suggest(text, map(plain, kind))}")


def plain(value: Any) -> Any:
    """A value as scripts and JSON write it."""
    if isinstance(value, Component):
        return value._written
    if isinstance(value, Player | Enum):
        return value.name
    if isinstance(value, str | int | float):
        return value
    return "none" if value is None else [plain(item) for item in value]


class FactSheet:
    """All the facts of one game and its players. It serves every fork of that game."""

    def __init__(self, game: "Game[Any]") -> None:
        from .field_facts import part_facts

        self._game = game
        self._synonyms = {"color": "colour"} | {
            fold(word): own for plugin in game.rules._plugins for word, own in plugin.synonyms.items()
        }
        common = {
            "over": Fact(lambda game: game.over, bool),
            "winners": Fact(lambda game: game.winners, Player, many=True),
            "to_move": Fact(lambda game: [], Player, many=True),  # only the match knows
            "turn": Fact(lambda game: game.turn, Player, optional=True, settable=True),
        }
        table = [game.facts(), *game.hooks.playmat_facts(game=game), *part_facts(game, game)]
        added = [*game.hooks.playmat_player_facts(game=game), *part_facts(game, game.players[0])]
        self.tree, each = reduce(_merge, table, common), reduce(_merge, added, dict(game.player_facts()))
        self._seats = {player.name: player.seat for player in game.players}
        self.tree.update(dict.fromkeys(self._seats, each))
        self.leaves = dict(_leaves(self.tree, ()))

    def value(self, path: Path, game: "Game[Any]", to_move: list[str]) -> Any:
        """A fact in plain form."""
        if path == ("to_move",):
            return to_move
        seat = self._seats.get(path[0])
        return plain(self.leaves[path].get(game if seat is None else game.players[seat]))

    def same(self, path: Path, first: Any, second: Any) -> bool:
        """Whether two plain values of a fact match."""
        fact = self.leaves[path]
        one, other = ([str(v) for v in value] if isinstance(value, list) else [str(value)] for value in (first, second))
        if fact.kind in (str, object):
            one, other = list(map(fold, one)), list(map(fold, other))
        return one == other if fact.ordered else sorted(one) == sorted(other)

    def read(self, table: Any, *, position: bool = False) -> dict[Path, Any]:
        """The facts that a table names, with their values. Raises `SetupError` naming the one at fault."""
        found: dict[Path, Any] = {}
        used: set[Component] = set()
        for path, fact, value in self._walk(table, self.tree, ()):
            try:
                if position and not fact.settable:
                    raise ValueError("it follows from other facts, so a position cannot set it")
                if path in found:
                    raise ValueError("it is given twice")
                found[path] = self._read_fact(path, fact, value, used if position else set())
            except ValueError as error:
                raise SetupError(f"{'.'.join(path)}: {error}") from None
        return found

    def _walk(self, table: Any, node: Any, path: Path) -> Iterator[tuple[Path, Fact, Any]]:
        here = ".".join(path)
        if isinstance(node, Fact):
            yield path, node, table
        elif not isinstance(table, Mapping):
            raise SetupError(
                f"{here or 'This'} must be a table of facts, such as {'.'.join([*path, *node][: len(path) + 1])}"
            )
        elif not table:
            raise SetupError(f"{here + ': the' if path else 'The'} table is empty, so it says nothing")
        else:
            keys = {fold(key): key for key in node}
            for typed, value in table.items():
                name = fold(str(typed))
                key = keys.get(name) or keys.get(fold(self._synonyms.get(name, name)))
                if key is None and "." in str(typed):
                    head, rest = str(typed).split(".", 1)
                    yield from self._walk({head: {rest: value}}, node, path)
                elif key is None:
                    what = f"{here} has no fact" if path else "There is no fact or player"
                    raise SetupError(f"{what} {quote(typed)}. {suggest(str(typed), node)}")
                else:
                    yield from self._walk(value, node[key], (*path, key))

    def _read_fact(self, path: Path, fact: Fact, value: Any, used: set[Component]) -> Any:
        kind = self._game.players if fact.kind is Player else fact.kind
        if isinstance(kind, type) and issubclass(kind, Component):
            kind = [c for c in self._game.rules.components.values() if isinstance(c, kind)]
        if fact.optional and isinstance(value, str) and fold(value) == "none":
            return None
        is_list = fact.many or fact.ordered
        typed = value if is_list and isinstance(value, list | tuple) else [value]
        if len(typed) > MAX_ITEMS:
            raise ValueError(f"a list holds at most {MAX_ITEMS:,} values")
        items = [self._unused_copy(read_value(item, kind, self._synonyms), used) for item in typed]
        if fact.refuse and (reason := next(filter(None, map(fact.refuse, items)), "")):
            raise ValueError(reason)
        cards = [item for item in items if isinstance(item, Component) or path in _SETS_OF_PLAYERS]
        if len(set(cards)) < len(cards):
            raise ValueError(f"{next(card for card in cards if cards.count(card) > 1)} cannot be there twice")
        return items if is_list else items[0]

    def _unused_copy(self, item: Any, used: set[Component]) -> Any:
        """For one of several like components, the first that has not been named yet."""
        if isinstance(item, Component) and item._original is not None:
            alike = (card for card in self._game.rules.components.values() if card._original == item._original)
            used.add(item := next((card for card in alike if card not in used), item))
        return item


def nest(flat: Mapping[Path, Any]) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for path, value in flat.items():
        reduce(lambda table, key: table.setdefault(key, {}), path[:-1], nested)[path[-1]] = value
    return nested


def _leaves(node: Facts, path: Path) -> Iterator[tuple[Path, Fact]]:
    for key, item in node.items():
        yield from [((*path, key), item)] if isinstance(item, Fact) else _leaves(item, (*path, key))


def _merge(first: Facts, second: Facts) -> dict[str, Any]:
    merged = dict(first)
    for key, item in second.items():
        if isinstance(old := merged.get(key), Fact) or (old is not None and isinstance(item, Fact)):
            raise PluginError(f"The fact {key!r} is declared twice. Rename one.")
        merged[key] = item if old is None or isinstance(item, Fact) else _merge(old, item)
    return merged
