"""All the facts of one game: their values, and reading a table of them as a person wrote it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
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
from .sizes import SUFFIX, size_fact

_SETS_OF_PLAYERS = (("winners",), ("to_move",), ("passed",))


class _Entry(NamedTuple):
    """A fact that a table names, with the value as it is written there."""

    path: Path
    fact: Fact
    value: Any


class _Leaves(dict[Path, Fact]):
    """The facts that every game has. Sizes and the entries of a `Keyed` fact are found when they are asked for."""

    game: Game[Any]
    sizes: Callable[[], dict[Path, Fact]]

    def __missing__(self, path: Path) -> Fact:
        if path and path[-1].endswith(SUFFIX) and path in self.sizes():
            return self.sizes()[path]
        table = self[path[:-1]] if path else None
        if not isinstance(table, Keyed):
            raise KeyError(path)
        return table.entry(self.game, path[-1])[1]


class FactSheet:
    """All the facts of one game and its players. It serves every fork of that game."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._sizes: dict[Path, Fact] | None = None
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
        self.leaves.sizes = self._size_facts

    def _size_facts(self) -> dict[Path, Fact]:
        if self._sizes is None:
            self._sizes = {}
            for path, fact in self.leaves.items():
                seat = self._seats.get(path[0])
                holder = self._game if seat is None else self._game.players[seat]
                name = (*path[:-1], path[-1] + SUFFIX)
                if name not in self.leaves and (size := size_fact(fact, holder, len(self._game._rank))):
                    self._sizes[name] = size
        return self._sizes

    def value(self, path: Path, game: Game[Any], to_move: list[str]) -> Any:
        """A fact in plain form."""
        if path == ("to_move",):
            return to_move
        return plain(self.raw(path, game))

    def raw(self, path: Path, game: Game[Any]) -> Any:
        """A fact as the game gives it, with its components and players."""
        seat = self._seats.get(path[0])
        return self.leaves[path].get(game if seat is None else game.players[seat])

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
                found[path] = self._read_fact(path, fact, value, used if position else set(), position)
            except ValueError as error:
                raise SetupError(f"{'.'.join(path)}: {error}") from None
        return found

    def doubts(self, position: Any) -> list[str]:
        """Warnings about values that the position may not mean as they are read."""
        entries = self._walk(position, self.tree, ()) if position else ()
        bare = [entry for entry in entries if not isinstance(entry.value, list | tuple)]
        return [f"{'.'.join(path)}: {fact.doubt(value)}" for path, fact, value in bare if fact.doubt]

    def named_cards(self, facts: Mapping[Path, Any], game: Game[Any]) -> set[Component]:
        """The components that a position's facts name. Of like copies, those that were laid where it names one."""
        named: set[Component] = set()
        for path, given in facts.items():
            for card in _cards_in(given):
                alike = []
                if card._original is not None:
                    laid = _cards_in(self.raw(path, game))
                    alike = [each for each in laid if each._written == card._written and each not in named]
                named.add(alike[0] if alike else card)
        return named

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
                elif key is None and (size := self._size_named(path, name)):
                    yield _Entry(size, self.leaves[size], value)
                elif key is None:
                    what = f"{here} has no fact" if path else "There is no fact or player"
                    raise SetupError(f"{what} {quote(typed)}. {suggest(str(typed), node)}")
                else:
                    yield from self._walk(value, node[key], (*path, key))

    def _size_named(self, table: Path, folded: str) -> Path | None:
        return next((path for path in self._size_facts() if path[:-1] == table and fold(path[-1]) == folded), None)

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

    def _read_fact(self, path: Path, fact: Fact, value: Any, used: set[Component], position: bool) -> Any:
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
        roughly = fact.roughly if position else None
        items = [self._unused_copy(self._read_item(item, kind, roughly), used) for item in typed]
        if fact.refuse:
            for item in items:
                if reason := fact.refuse(item):
                    raise ValueError(reason)
        unique = [item for item in items if isinstance(item, Component) or path in _SETS_OF_PLAYERS]
        for item, count in Counter(unique).items():
            if count > 1:
                raise ValueError(f"{item} cannot be there twice")
        return items if is_list else items[0]

    def _read_item(self, item: Any, kind: Any, roughly: Any) -> Any:
        if roughly is not None:
            with suppress(ValueError):
                return read_value(item, roughly, self._synonyms)
        return read_value(item, kind, self._synonyms)

    def _unused_copy(self, item: Any, used: set[Component]) -> Any:
        """For one of several like components, the first that has not been named yet."""
        if isinstance(item, Component) and item._original is not None:
            alike = (card for card in self._game.rules.components.values() if card._original == item._original)
            item = next((card for card in alike if card not in used), item)
            used.add(item)
        return item


def _cards_in(value: Any) -> list[Component]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [card for item in value for card in _cards_in(item)]
    return [value] if isinstance(value, Component) else []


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
