"""All the facts of one game: their values, and reading a table of them as a person wrote it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any, NamedTuple

from .._errors import PluginError, SetupError
from .._game.declared import Declared, Keyed
from .._game.facts import MAX_ITEMS, Fact, Facts, Path, plain, read_value
from .._game.field_facts import part_facts
from .._game.game import Game
from .._table.player import Player
from .._table.zones import Component
from ..text import fold, quote, suggest
from .flow_facts import flow_facts

_SETS_OF_PLAYERS = (("winners",), ("to_move",), ("passed",))


class _Entry(NamedTuple):
    """A fact that a table names, with the value as it is written there."""

    path: Path
    fact: Fact
    value: Any


class _Leaves(dict[Path, Fact]):
    """The facts that every game has. Those for the entries of a `Keyed` fact are found when they are asked for."""

    game: Game[Any]

    def __missing__(self, path: Path) -> Fact:
        table = self[path[:-1]] if path else None
        if not isinstance(table, Keyed):
            raise KeyError(path)
        return table.entry(self.game, path[-1])[1]


class FactSheet:
    """All the facts of one game and its players. It serves every fork of that game."""

    def __init__(self, game: Game[Any]) -> None:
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
        self.tree = reduce(_merge, table, common)
        player_facts = reduce(_merge, added, dict(game.player_facts()))
        self._seats = {player.name: player.seat for player in game.players}
        self.tree.update(flow_facts([*self.tree, *self._seats]))
        self.tree.update(dict.fromkeys(self._seats, player_facts))
        self.leaves = _Leaves(_leaves(self.tree, ()))
        self.leaves.game = game

    def value(self, path: Path, game: Game[Any], to_move: list[str]) -> Any:
        """A fact in plain form."""
        if path == ("to_move",):
            return to_move
        seat = self._seats.get(path[0])
        return plain(self.leaves[path].get(game if seat is None else game.players[seat]))

    def same(self, path: Path, first: Any, second: Any) -> bool:
        """Whether two plain values of a fact match."""
        fact = self.leaves[path]
        return _comparable(fact, first) == _comparable(fact, second)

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

    def _walk(self, table: Any, node: Any, path: Path) -> Iterator[_Entry]:
        here = ".".join(path)
        if isinstance(node, Keyed):
            yield from self._walk_entries(table, node, path)
        elif isinstance(node, Fact):
            yield _Entry(path, node, table)
        elif not isinstance(table, Mapping):
            example = ".".join([*path, *list(node)[:1]])
            raise SetupError(f"{here or 'This'} must be a table of facts, such as {example}")
        elif not table:
            which = f"{here}: the table" if path else "The table"
            raise SetupError(f"{which} is empty, so it says nothing")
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

    def _walk_entries(self, table: Any, fact: Keyed, path: Path) -> Iterator[_Entry]:
        try:
            if fact.unpack and not isinstance(table, Mapping):
                table = fact.unpack(self._game, table)
            if not isinstance(table, Mapping) or not table:
                yield _Entry(path, fact, table)
                return
            if len(table) > MAX_ITEMS:
                raise ValueError(f"a table holds at most {MAX_ITEMS:,} values")
            entries = [fact.entry(self._game, str(typed)) for typed in table]
        except ValueError as error:
            raise SetupError(f"{'.'.join(path)}: {error}") from None
        for (key, entry), value in zip(entries, table.values(), strict=True):
            yield from self._walk(value, entry, (*path, key))

    def _read_fact(self, path: Path, fact: Fact, value: Any, used: set[Component]) -> Any:
        kind = self._game.players if fact.kind is Player else fact.kind
        if isinstance(kind, type) and issubclass(kind, Component):
            kind = [c for c in self._game.rules.components.values() if isinstance(c, kind)]
        if fact.optional and isinstance(value, str) and fold(value) == "none":
            return None
        if isinstance(kind, Declared):
            return kind.read(value, self._game)
        is_list = fact.many or fact.ordered
        typed = value if is_list and isinstance(value, list | tuple) else [value]
        if len(typed) > MAX_ITEMS:
            raise ValueError(f"a list holds at most {MAX_ITEMS:,} values")
        items = [self._unused_copy(read_value(item, kind, self._synonyms), used) for item in typed]
        if fact.refuse:
            for item in items:
                if reason := fact.refuse(item):
                    raise ValueError(reason)
        unique = [item for item in items if isinstance(item, Component) or path in _SETS_OF_PLAYERS]
        for item, count in Counter(unique).items():
            if count > 1:
                raise ValueError(f"{item} cannot be there twice")
        return items if is_list else items[0]

    def _unused_copy(self, item: Any, used: set[Component]) -> Any:
        """For one of several like components, the first that has not been named yet."""
        if isinstance(item, Component) and item._original is not None:
            alike = (card for card in self._game.rules.components.values() if card._original == item._original)
            item = next((card for card in alike if card not in used), item)
            used.add(item)
        return item


def _comparable(fact: Fact, value: Any) -> object:
    if isinstance(fact.kind, Declared):
        return _folded(value)
    items = value if isinstance(value, list) else [value]
    texts = [str(item) for item in items]
    if fact.kind in (str, object):
        texts = [fold(text) for text in texts]
    return texts if fact.ordered else sorted(texts)


def _folded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _folded(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_folded(item) for item in value]
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return fold(str(value)) or value


def _leaves(node: Facts, path: Path) -> Iterator[tuple[Path, Fact]]:
    for key, item in node.items():
        if isinstance(item, Fact):
            yield (*path, key), item
        else:
            yield from _leaves(item, (*path, key))


def _merge(first: Facts, second: Facts) -> dict[str, Any]:
    merged = dict(first)
    for key, item in second.items():
        old = merged.get(key)
        if old is None:
            merged[key] = item
        elif isinstance(old, Fact) or isinstance(item, Fact):
            raise PluginError(f"The fact {key!r} is declared twice. Rename one.")
        else:
            merged[key] = _merge(old, item)
    return merged
