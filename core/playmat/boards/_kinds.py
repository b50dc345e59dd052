"""The boards that a game declares, and how they are drawn, saved, checked and set."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from .._errors import SetupError
from .._game.declared import Declared, Keyed
from .._game.facts import Fact, plain
from .._game.placing import Placing
from .._game.viewer import Viewer
from .._table.player import Player
from .._table.zones import Component, Visibility
from ..text import fold
from ..view import Grid, Item, Space, Symbol
from ._board import Cells, T
from ._shape import Plan

_VACANT = "·"
_FACE_DOWN = Symbol("?")
# The glyphs differ too, so that a board can be read without colours.
_BY_SEAT = [
    Symbol("●", "red"),
    Symbol("○", "blue"),
    Symbol("▲", "green"),
    Symbol("■", "yellow"),
    Symbol("◆", "purple"),
    Symbol("△", "orange"),
    Symbol("□", "cyan"),
    Symbol("◇", "grey"),
]


class Board(Cells[T]):
    """A board as a field of a game, a player or a module."""

    __slots__ = ()

    def grid(self, viewer: Viewer, label: str = "", *, prefix: str = "") -> Grid:
        """The board as the viewer may see it. The ref of each cell is its name, after the `prefix`."""
        shape = self._shape
        shown = {shape.point(cell): cell for cell in self}
        columns = range(min(x for x, _ in shown), max(x for x, _ in shown) + 1)
        rows = list(range(min(y for _, y in shown), max(y for _, y in shown) + 1))
        if shape.plan.upward:
            rows.reverse()
        spaces: dict[tuple[int, int], Space] = {
            point: self._space(cell, viewer, prefix + cell) for point, cell in shown.items()
        }
        return Grid(
            [[spaces.get((x, y), "") for x in columns] for y in rows],
            columns=[shape.column_label(x) for x in columns],
            row_labels=[shape.row_label(y) for y in rows],
            label=label,
            shape="hex" if shape.plan.hexes else "square",
        )

    def _space(self, cell: str, viewer: Viewer, ref: str) -> Space:
        piece = self[cell]
        if piece is None:
            return Space(cell if self._shape.grows else _VACANT, ref=ref)
        if isinstance(piece, Component) and not self._shows(piece, viewer):
            back = self._symbols.get(piece.back, _FACE_DOWN)
            return Space(back.glyph, [piece.back], ref=ref, colour=back.colour)
        symbol = self._symbol(piece)
        text = piece.face().text if isinstance(piece, Component) else ""
        return Space(symbol.glyph, [_name(piece)], ref=ref, colour=symbol.colour, text=text)

    def _shows(self, card: Component, viewer: Viewer) -> bool:
        watchers = [viewer.player] if viewer.player else self._players
        return viewer.sees(self._zone) or all(self._game.knows(player, card) for player in watchers)

    def _symbol(self, piece: Any) -> Symbol:
        if isinstance(piece, Player):
            return self._symbols.get(piece.seat) or _BY_SEAT[piece.seat % len(_BY_SEAT)]
        if isinstance(piece, Component):
            face = piece.face()
            own = Symbol(face.corner or _shortened(face.name), face.colour)
            return self._symbols.get(piece._written) or self._symbols.get(piece.name) or own
        name = _name(piece)
        own = Symbol(name if isinstance(piece, int) else _shortened(name))
        return next((symbol for key, symbol in self._symbols.items() if key == piece), own)

    def _items(self, viewer: Viewer, label: str) -> Iterable[Item]:
        return [self.grid(viewer, label)]

    def _contents(self) -> Any:
        # In a fixed order, so that equal boards are saved alike however they came about.
        values = dict(sorted(self._values.items()))
        size = [self._plan.width, self._plan.height]
        return {"": self._zone, "where": self._where, "values": values, "size": size}

    def _restore(self, contents: Any) -> None:
        width, height = contents["size"]
        self._plan = self._plan._replace(width=width, height=height)
        self._settled = None
        self._where = list(contents["where"])
        self._values = dict(contents["values"])
        cells = [*self._where, *self._values]
        if len(self._where) != len(self._zone) or len(set(cells)) < len(cells) or not all(map(self._shape.has, cells)):
            raise ValueError("the pieces of a board do not fit its cells")

    def _piece_facts(self, get: Callable[[Any], Any], piece: Any) -> Fact:
        kind = Declared(Player | Component | object if piece is Any else piece)

        def entry(game: Any, typed: str) -> tuple[str, Fact]:
            cell = self._shape_under(game.rules.options).read(typed)
            return cell, Fact(lambda holder: get(holder).pieces().get(cell), kind, optional=True, settable=True)

        def unpack(game: Any, picture: Any) -> Mapping[str, Any]:
            return self._read_picture(game, picture, kind)

        return Keyed(lambda holder: get(holder).pieces(), Declared(dict), settable=True, entry=entry, unpack=unpack)

    def _read_picture(self, game: Any, picture: Any, kind: Declared) -> dict[str, Any]:
        """The cells of a board that is written row by row, with a dot for each vacant one."""
        shape = self._shape_under(game.rules.options)
        if isinstance(picture, list) and all(isinstance(line, str) for line in picture):
            picture = "\n".join(picture)
        if shape.grows or not isinstance(picture, str):
            example = next(iter(shape.points), '"0/0"')
            raise ValueError(f"give the pieces by their cells, like {{ {example} = ... }}")
        rows: dict[int, list[str]] = {}
        for cell, point in shape.points.items():
            rows.setdefault(point.y, []).append(cell)
        lines = [line.split() for line in picture.splitlines() if line.strip()]
        if len(lines) != len(rows):
            raise ValueError(f"the board has {len(rows)} rows, and this picture has {len(lines)}")
        meanings = {".": "none", _VACANT: "none"} | self._short_names(game, kind)
        names = [*(str(card._written) for card in game.rules.components.values()), *map(str, game.players)]
        cells = {}
        for (y, row), words in zip(rows.items(), lines, strict=True):
            _refuse_spaced_names(words, names, meanings)
            marks = list(words[0]) if len(words) == 1 and len(row) > 1 else words
            if len(marks) != len(row):
                raise ValueError(f"row {shape.row_label(y)} has {len(row)} cells, and the picture gives {len(marks)}")
            cells.update({cell: meanings.get(mark, mark) for cell, mark in zip(row, marks, strict=True)})
        return cells

    def _short_names(self, game: Any, kind: Declared) -> dict[str, Any]:
        """What a picture may write for a piece: its glyph, or a player's initial if nobody shares it."""
        names = {symbol.glyph: plain(piece) for piece, symbol in self._symbols.items()}
        if kind.is_player:
            initials = [fold(player.name)[:1] for player in game.players]
            for player, initial in zip(game.players, initials, strict=True):
                if initials.count(initial) == 1:
                    names[initial] = names[initial.upper()] = player.name
            names.update({self._symbol(player).glyph: player.name for player in game.players})
        return names

    def _place_pieces(self, placing: Placing, given: Any) -> None:
        """The cells that a position names are overwritten. An empty table clears the board."""
        wanted = given or dict.fromkeys(self.pieces())
        cards = {}
        for cell, piece in wanted.items():
            if cell not in self:
                raise SetupError(f"{cell} is not on the board")
            self._values.pop(cell, None)
            if isinstance(piece, Component):
                cards[cell] = piece
            elif piece is not None and self._zone._place.seen_by != "all":
                raise SetupError(f"{piece} cannot lie on {cell}: that board holds only components")
            elif piece is not None:
                self._values[cell] = piece
        placing.spread(self, wanted.keys(), cards)


def _name(piece: Any) -> str:
    if isinstance(piece, Component):
        return piece.name
    if isinstance(piece, tuple | list):
        return " ".join(map(_name, piece))
    return str(plain(piece))


def _shortened(name: str) -> str:
    """Two characters: "Ki" for "King", and "r4" for "red 4"."""
    words = name.split()
    return words[0][0] + words[-1][0] if len(words) > 1 else name[:2]


class SquareBoard(Board[T]):
    """A board of squares: `SquareBoard(8)`, `SquareBoard(7, 6)`, or with no size a map that grows.

    A size may be the name of an option. Row 1 is at the top unless the rows count `upward`, as in chess. `without`
    leaves cells out. Components on a board that is not `seen_by` all lie face down, except to those who know them.
    `symbols` says how to draw a piece, by its value, a player's seat, or a component's id, name or back.
    """

    __slots__ = ()

    def __init__(
        self,
        width: int | str | None = None,
        height: int | str | None = None,
        *,
        upward: bool = False,
        without: Iterable[str] = (),
        seen_by: Visibility = "all",
        symbols: Mapping[Any, Symbol] | None = None,
    ) -> None:
        height = width if height is None else height
        super().__init__(Plan(False, width, height, upward=upward, without=tuple(without)), seen_by, symbols)


class HexBoard(Board[T]):
    """A board of hexes: a rhombus, a `hexagon` with `width` cells to a side, or with no size a map that grows.

    The other arguments are those of `SquareBoard`.
    """

    __slots__ = ()

    def __init__(
        self,
        width: int | str | None = None,
        height: int | str | None = None,
        *,
        hexagon: bool = False,
        without: Iterable[str] = (),
        seen_by: Visibility = "all",
        symbols: Mapping[Any, Symbol] | None = None,
    ) -> None:
        if hexagon and (width is None or height is not None):
            raise ValueError("a hexagon takes one size: the number of cells to a side")
        height = width if height is None else height
        super().__init__(Plan(True, width, height, hexagon=hexagon, without=tuple(without)), seen_by, symbols)


def _refuse_spaced_names(words: list[str], names: list[str], meanings: Mapping[str, Any]) -> None:
    """Spaces part the cells of a picture, so "Old Pear" and "OldPear" are both told to be "Old_Pear"."""
    known = {fold(name) for name in (*names, *meanings)}
    typed = [fold(word) for word in words]
    for name in names:
        parts = fold(name).split()
        is_split = any(typed[start : start + len(parts)] == parts for start in range(len(typed)))
        is_joined = "".join(parts) in typed and "".join(parts) not in known
        if " " in name and (is_joined or (is_split and not known.issuperset(parts))):
            raise ValueError(f"spaces part the cells of a picture, so write {name} as {'_'.join(name.split())}")
