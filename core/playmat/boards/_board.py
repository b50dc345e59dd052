"""What rules do with a board: look at its cells, and put pieces on them."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

from .._game.placing import Spread
from .._table.state import clone
from .._table.zones import Component, Visibility, Zone
from ..text import quote
from ..view import Symbol
from ._shape import Plan, Point, Shape, shape_of, with_options

T = TypeVar("T")


class Cells(Spread, Generic[T]):
    """Cells, named by texts, with at most one piece on each."""

    __slots__ = ("_plan", "_players", "_settled", "_symbols", "_values")

    def __init__(self, plan: Plan, seen_by: Visibility, symbols: Mapping[Any, Symbol] | None) -> None:
        if seen_by not in ("all", "owner", "nobody"):
            raise ValueError(f"a board's seen_by is 'all', 'owner' or 'nobody', not {seen_by!r}")
        self._zone = Zone(seen_by, ordered=True)
        self._where = []
        self._plan = plan
        self._symbols = symbols or {}
        self._settled: Shape | None = None
        self._players: Sequence[Any] = ()
        self._values: dict[str, Any] = {}
        """The pieces that are not components."""

    def _clone(self, players: Sequence[Any]) -> Self:
        new = object.__new__(type(self))
        new._zone = clone(self._zone, players)
        new._where = self._where[:]
        new._plan = self._plan
        new._symbols = self._symbols
        new._settled = self._settled
        new._players = players
        new._values = clone(self._values, players)
        return new

    def _shape_under(self, options: Mapping[str, object]) -> Shape:
        return shape_of(with_options(self._plan, options))

    @property
    def _shape(self) -> Shape:
        if self._settled is None:
            self._settled = self._shape_under(self._game.rules.options if self._players else {})
        return self._settled

    @property
    def _game(self) -> Any:
        if not self._players:
            raise TypeError("a board made during the game cannot hold components; declare it as a field")
        return self._players[0].game

    def _check(self, cell: str) -> None:
        if not self._shape.has(cell):
            raise KeyError(f"{quote(cell)} is not a cell of this board")

    def __contains__(self, cell: object) -> bool:
        return self._shape.has(cell)

    def __iter__(self) -> Iterator[str]:
        """The cells in reading order. Those of a growing board are the occupied ones and all that touch them."""
        return iter(self._shape.cells([*self._values, *self._where]))

    def __getitem__(self, cell: str) -> T | None:
        """The piece on a cell, or None."""
        piece: Any = self._values.get(cell)
        if piece is None:
            if cell in self._where:
                piece = self._zone[self._where.index(cell)]
            else:
                self._check(cell)
        found: T | None = piece
        return found

    def __setitem__(self, cell: str, piece: T | None) -> None:
        """Puts a piece on a cell, silently, or with None clears it. A component comes from wherever it lies."""
        self._check(cell)
        if cell in self._where:
            raise ValueError(f"a component lies on {cell}. First move it to a zone with the board's `take`")
        if piece is None:
            self._values.pop(cell, None)
        elif isinstance(piece, Component):
            self._lay(piece, cell)
        elif self._zone._place.seen_by != "all":
            raise TypeError(f"only components can be hidden on a board, and {quote(piece)} is none")
        else:
            self._values[cell] = piece

    def _lay(self, card: Component, cell: str) -> None:
        game = self._game
        source = next((zone for zone in game._zones() if card in zone), None)
        if source is self._zone:
            self._where[source.index(card)] = cell
        else:
            if source is None:
                game.put([card], self._zone)
            else:
                Spread._lift(game, [card])
                game.move(card, source, self._zone, "", bottom=True)
            self._where.append(cell)
        self._values.pop(cell, None)

    def take(self, cell: str, zone: Zone[Any]) -> T:
        """Moves the component on a cell to a zone, silently, and returns it."""
        if cell not in self._where:
            raise ValueError(f"no component lies on {cell}")
        index = self._where.index(cell)
        card: T = self._zone[index]
        self._game.move(card, self._zone, zone, "")
        del self._where[index]
        return card

    def move(self, start: str, end: str) -> None:
        """Moves a piece to another cell. It replaces any piece there but a component."""
        piece = self[start]
        if piece is None:
            raise ValueError(f"no piece stands on {start}")
        if start == end:
            return
        self[end] = None
        if start in self._where:
            self._where[self._where.index(start)] = end
        else:
            self._values[end] = self._values.pop(start)

    def pieces(self) -> dict[str, T]:
        """Each occupied cell with its piece, in reading order."""
        pieces = self._values | dict(zip(self._where, self._zone, strict=True))
        shape = self._shape
        order = sorted(pieces, key=shape.reading_order) if shape.grows else shape.points
        return {cell: pieces[cell] for cell in order if cell in pieces}

    def vacant(self) -> list[str]:
        """The cells with no piece, in reading order."""
        taken = {*self._values, *self._where}
        return [cell for cell in self if cell not in taken]

    @property
    def directions(self) -> tuple[str, ...]:
        """Points of the compass, with north at the top: eight on squares, and on hexes all but "n" and "s"."""
        return tuple(self._shape.steps)

    def xy(self, cell: str) -> Point:
        """The column and row of a cell: "a1" is (0, 0), and "2/-1" is (2, -1)."""
        return self._shape.point(cell)

    def cell(self, x: int, y: int) -> str | None:
        """The cell in that column and row, or None if that is off the board."""
        return self._shape.name(x, y)

    def step(self, cell: str, direction: str, count: int = 1) -> str | None:
        """The cell so many steps away, or None if that is off the board."""
        return self._shape.step(cell, direction, count)

    def neighbours(self, cell: str, *, diagonal: bool = False) -> tuple[str, ...]:
        """The cells that share a side with this one or, if `diagonal`, a corner too."""
        return self._shape.neighbours(cell, diagonal)

    def line(self, cell: str, direction: str) -> list[str]:
        """The cells beyond this one, nearest first, as far as the edge. A growing board ends at a vacant cell."""
        shape = self._shape
        line = []
        ahead = shape.step(cell, direction)
        while ahead is not None:
            line.append(ahead)
            if shape.grows and self[ahead] is None:
                break
            ahead = shape.step(ahead, direction)
        return line

    def runs(self, cell: str) -> list[list[str]]:
        """For each way that a straight line can lie, the unbroken row of equal pieces through this cell."""
        piece = self[cell]
        if piece is None:
            return []

        def onward(direction: str, sense: int) -> Iterator[str]:
            ahead = self.step(cell, direction, sense)
            while ahead is not None and self[ahead] == piece:
                yield ahead
                ahead = self.step(ahead, direction, sense)

        ways = [direction for direction in ("e", "s", "se", "sw") if direction in self._shape.steps]
        return [[*reversed(list(onward(way, -1))), cell, *onward(way, 1)] for way in ways]

    def group(self, cell: str, *, among: Container[str] | None = None, diagonal: bool = False) -> list[str]:
        """The cell and all joined to it through equal pieces, or through vacant cells if it is vacant.

        With `among`, a collection of cells, it is all that are joined to it through those.
        """
        piece = self[cell]
        shape = self._shape
        if among is None and piece is None and shape.grows:
            among = set(self.vacant())
        group = [cell]
        seen = {cell}
        for member in group:
            for near in shape.neighbours(member, diagonal):
                if near not in seen:
                    seen.add(near)
                    joins = self[near] == piece if among is None else near in among
                    if joins:
                        group.append(near)
        return group

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.pieces()})"
