"""Reads any game's declared state as one player's share of it.

A reading is cheap to take and can be hashed, so that a model works out what it is worth only once. It is a plain
tuple, since every evaluation takes dozens: the function that turns it into features, its path, and its value.
"""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import cache
from typing import Any

from ..._game.game import Game
from ..._table.compound import Compound
from ..._table.player import Player
from ..._table.resources import Stock
from ..._table.state import State
from ..._table.zones import Component, Zone
from ...boards._board import Cells
from . import features
from .features import Feature

Reading = tuple[Callable[[str, Any], Iterator[Feature]], str, Any]

_PLAIN = {int, bool, float, str}
_NOT_LEARNT_FROM = {"rolls", "over", "winners", "ending", "turn"}


def readings_of(game: Game[Any], player: Player, *, alone: bool) -> list[Reading]:
    """What the player has, and what on the table is theirs.

    The rest of the table is the same for every side, and so tells nothing of who leads. It is read only for a side
    that plays `alone` against the game.
    """
    reader = _Reader(player, alone)
    reader.own_fields("", player)
    for kind, part in player._parts.items():
        reader.own_fields(f"{kind.__name__}.", part)
    if reader.cards:
        reader.readings.append((features.of_all_cards, "cards", tuple(reader.cards)))
    if game.turn is player:
        reader.readings.append((features.of_value, "turn", True))
    reader.table_fields("table.", game)
    for kind, part in game._parts.items():
        reader.table_fields(f"table.{kind.__name__}.", part)
    return reader.readings


@cache
def paths_of(prefix: str, kind: type[State]) -> tuple[tuple[str, str], ...]:
    skipped = _NOT_LEARNT_FROM if issubclass(kind, Game) else ()
    return tuple((name, prefix + name) for name in kind._defaults if name[0] != "_" and name not in skipped)


class _Reader:
    def __init__(self, player: Player, alone: bool) -> None:
        self.player = player
        self.alone = alone
        self.readings: list[Reading] = []
        self.cards: list[Component] = []

    def own_fields(self, prefix: str, holder: State) -> None:
        kind: Any = type(holder)
        for name, path in paths_of(prefix, kind):
            self.own(path, getattr(holder, name))

    def own(self, path: str, value: Any) -> None:
        kind = type(value)
        if kind is Zone:
            self.zone(path, value)
        elif kind in _PLAIN:
            if value:
                self.readings.append((features.of_value, path, value))
        elif kind is Stock:
            self.readings += [(features.of_value, f"{path}.{name}", count) for name, count in value.items() if count]
        elif kind is dict:
            self.entries(path, value)
        elif kind is list or kind is tuple:
            self.items(path, value)
        elif value is not None:
            self.other(path, value)

    def entries(self, path: str, entries: dict[Any, Any]) -> None:
        """The zones of one dict are of a kind, and so are its texts: what is learnt of one holds for all."""
        texts = []
        for key, item in entries.items():
            if type(item) is Zone:
                self.zone(f"{path}.*", item)
                if item:
                    self.readings.append((features.of_value, f"{path}.{self.word(key)} size", len(item)))
            else:
                self.own(f"{path}.{self.word(key)}", item)
                if type(item) is str:
                    texts.append(item)
        if texts:
            self.readings.append((features.of_words, path, tuple(texts)))

    def zone(self, path: str, zone: Zone[Any]) -> None:
        if zone:
            place = zone._place
            self.cards += zone
            if place.seen_by in ("all", "owner"):
                self.readings.append((features.of_pile if place.ordered else features.of_hand, path, tuple(zone)))
            else:
                self.readings.append((features.of_value, f"{path} size", len(zone)))

    def items(self, path: str, items: list[Any] | tuple[Any, ...]) -> None:
        words = []
        for item in items:
            if type(item) in _PLAIN or isinstance(item, Component | Enum | Player):
                words.append(self.word(item))
            elif item is not None:
                self.own(path, item)
        if words:
            self.readings.append((features.of_words, path, tuple(words)))

    def other(self, path: str, value: Any) -> None:
        if isinstance(value, Component | Enum | Player):
            self.readings.append((features.of_value, path, str(self.word(value))))
        elif isinstance(value, Cells):
            self.board(path, value)
        elif isinstance(value, Compound):
            self.own(path, value._contents())
        elif isinstance(value, State):
            self.own_fields(f"{path}.", value)
        elif isinstance(value, tuple):
            self.items(path, value)

    def word(self, thing: Any) -> Any:
        """Players go by where they sit from this one, since their names change from game to game."""
        if type(thing) in _PLAIN:
            return thing
        if isinstance(thing, Player):
            return f"player +{(thing.seat - self.player.seat) % len(self.player.game.players)}"
        if isinstance(thing, Component):
            return str(thing._written)
        if isinstance(thing, tuple):
            return " ".join(str(self.word(item)) for item in thing)
        return getattr(thing, "name", type(thing).__name__)

    def table_fields(self, prefix: str, holder: State) -> None:
        kind: Any = type(holder)
        on_turn = self.player.game.turn is self.player
        for name, path in paths_of(prefix, kind):
            value = getattr(holder, name)
            if type(value) in _PLAIN:
                if value and (on_turn or self.alone):
                    self.readings.append((features.of_value, path, value))
            elif self.alone:
                self.own(path, value)
            else:
                self.share(path, value)

    def share(self, path: str, value: Any) -> None:
        """Reads the places where a field of the table names this player."""
        kind = type(value)
        if value is self.player:
            self.readings.append((features.of_value, path, True))
        elif kind is dict:
            for key, item in value.items():
                if key is self.player:
                    self.own(path, item)
                elif type(item) is str:
                    # A mark such as "X" names no player, so each seat learns for itself what it is worth.
                    self.own(f"{path}.{self.word(key)} seat {self.player.seat + 1}", item)
                elif item and type(item) is not Zone and type(item) not in _PLAIN:
                    self.share(f"{path}.{self.word(key)}", item)
        elif kind is list or kind is tuple:
            for index, item in enumerate(value):
                if item and type(item) not in _PLAIN and not isinstance(item, Component):
                    self.share(f"{path}.{index}", item)
        elif isinstance(value, Cells):
            self.board(path, value)
        elif isinstance(value, State) and not isinstance(value, Player):
            self.table_fields(f"{path}.", value)

    def board(self, path: str, board: Cells[Any]) -> None:
        """Seats may play in different directions, so each has features of its own."""
        path = f"{path} seat {self.player.seat + 1}"
        cells_by_piece: dict[str, list[str]] = {}
        for cell, piece in (*board._values.items(), *zip(board._where, board._zone, strict=True)):
            if piece is self.player or not isinstance(piece, Player):
                cells_by_piece.setdefault(str(self.word(piece)), []).append(cell)
        for piece, cells in cells_by_piece.items():
            self.readings.append((features.of_cells, f"{path} {piece}", features.Cells(board._shape, frozenset(cells))))
