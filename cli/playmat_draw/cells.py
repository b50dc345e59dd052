"""Boards of squares or hexes, drawn with as much room between the cells as the width allows."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from playmat.view import Grid, Space

from .spans import Block, Line, Span, Spot, centre, clip, flow, pad, pointing_at, span, widest, width_of, wrap

_WIDEST_GLYPH = 3
_TALLEST_OUTLINED = 5
_LONGEST_KEY = 12
_NARROWEST_KEY = 30


def _glyph(cell: object, with_names: bool) -> Line:
    if not isinstance(cell, Space):
        return clip([span(getattr(cell, "name", cell))], _WIDEST_GLYPH)
    ink = f"name bold {cell.colour}" if cell.occupants else f"name cell dim {cell.colour}"
    spot = Spot(cell, (cell.ref,) if cell.ref else ())
    if cell.occupants:
        return clip([span(cell.label or "●", ink, spot)], _WIDEST_GLYPH)
    is_too_long = len(cell.label) > 1 and not with_names
    label = "·" if is_too_long or not cell.label else cell.label
    return [span("✕" if cell.closed else label, ink, spot)]


def _placed(things: list[tuple[int, Line]]) -> Line:
    """Each thing at its column, from left to right."""
    line: Line = []
    used = 0
    for column, thing in things:
        line += [Span(" " * (column - used)), *thing]
        used = max(column, used) + width_of(thing)
    return line


def _in_cell(glyph: Line, room: int) -> Line:
    """The room around a piece can be clicked too."""
    return pointing_at(glyph[0].spot, centre(glyph, room))


class _Sketch:
    """One way to draw a board: `pitch` columns from one cell to the next."""

    def __init__(self, grid: Grid, glyphs: list[list[Line]], pitch: int) -> None:
        self.grid = grid
        self.glyphs = glyphs
        self.pitch = pitch
        self.slant = pitch // 2 if grid.shape == "hex" else 0
        self.present = [[x for x, cell in enumerate(row) if cell != ""] for row in grid.rows]
        self.labels = [[span(label, "dim")] for label in grid.row_labels]
        self.labels += [[]] * (len(grid.rows) - len(self.labels))
        leftmost = min(row[0] * pitch + y * self.slant for y, row in enumerate(self.present) if row)
        has_late_titles = any(map(self._tops, range(1, len(self.present))))
        self._is_rhombus = bool(self.slant) and not has_late_titles
        self.margin = widest(self.labels) + 1 - leftmost
        if has_late_titles and grid.columns:
            self.margin += pitch

    def _column(self, x: int, y: int) -> int:
        return self.margin + x * self.pitch + y * self.slant

    def _titles(self, y: int, wanted: list[int], inset: int) -> Line:
        """The headings of these columns, where their cells would lie in row `y`."""
        titles = [(x, [span(title, "dim")]) for x, title in enumerate(self.grid.columns) if x in wanted]
        return _placed([(self._column(x, y) + inset, centre(title, self.pitch - 1)) for x, title in titles])

    def _label(self, y: int) -> tuple[int, Line]:
        """A row's label follows the slant of a rhombus."""
        edge = widest(self.labels) + 1
        if self._is_rhombus and self.present[y]:
            edge = self._column(self.present[y][0], y)
        return edge - width_of(self.labels[y]) - 1, self.labels[y]

    def _tops(self, y: int) -> list[int]:
        """The columns that begin in this row. A slanting one is headed just above its first cell."""
        if not self.slant:
            return list(range(len(self.grid.columns))) if y == 0 else []
        above = {x for row in self.present[:y] for x in row}
        return [x for x in self.present[y] if x not in above] if y < len(self.present) else []

    def bare(self) -> Block:
        """Only the pieces, and a dot for each vacant cell."""
        block = [self._titles(-1, self._tops(0), 0)] if self.grid.columns else []
        for y, row in enumerate(self.present):
            things = [(self._column(x, y), _in_cell(self.glyphs[y][x], self.pitch - 1)) for x in row]
            block.append(_placed(sorted([self._label(y), *things, *self._late_titles(y)], key=lambda it: it[0])))
        return block

    def _late_titles(self, y: int) -> list[tuple[int, Line]]:
        """The headings of slanting columns that begin in the next row, as they do at a hexagon's edge."""
        titles = self.grid.columns
        starting = [x for x in self._tops(y + 1) if x < len(titles)]
        return [(self._column(x, y), centre([span(titles[x], "dim")], self.pitch - 1)) for x in starting]

    def outlined(self) -> Block:
        """Hexes with their six sides."""
        block = [self._titles(-1, self._tops(0), 1)] if self.grid.columns else []
        for y, row in enumerate(self.present):
            walls = {self._column(x + side, y) for x in row for side in (0, 1)}
            things = [(column, [Span("│", "faint")]) for column in walls]
            things += [(self._column(x, y) + 1, _in_cell(self.glyphs[y][x], self.pitch - 1)) for x in row]
            block += [self._zigzag(y), _placed(sorted([self._label(y), *things], key=lambda it: it[0]))]
        return [*block, self._zigzag(len(self.present))]

    def _zigzag(self, y: int) -> Line:
        """The tops of one row of hexes, which are the bottoms of the row above."""
        strokes = {}
        for row, left, right in ((y - 1, "╲", "╱"), (y, "╱", "╲")):
            for x in self.present[row] if 0 <= row < len(self.present) else ():
                strokes[self._column(x, row) + 1] = left
                strokes[self._column(x, row) + 3] = right
        return _placed([(column, [Span(strokes[column], "faint")]) for column in sorted(strokes)])

    @property
    def can_be_outlined(self) -> bool:
        """Outlines take two lines a row, and leave no room for a heading beside them."""
        return self._is_rhombus and self.pitch == 4


def _key(grid: Grid, width: int) -> Block:
    """What each glyph stands for, if there are few enough."""
    spaces = [cell for row in grid.rows for cell in row if isinstance(cell, Space) and cell.occupants]
    meanings = sorted({(", ".join(cell.occupants), cell.label, cell.colour) for cell in spaces})
    keys = [[span(glyph, colour), span(f" {name}", "dim")] for name, glyph, colour in meanings if name != glyph]
    return flow([wrap(key, width) for key in keys], width, 2) if 0 < len(keys) <= _LONGEST_KEY else []


def _drawings(grid: Grid, *, roomy: bool, with_names: bool) -> Iterator[Block]:
    """The ways to draw a board, from the roomiest to the tightest."""
    glyphs = [[_glyph(cell, with_names) for cell in row] for row in grid.rows]
    need = max(width_of(glyph) for row in glyphs for glyph in row)
    tight = max(need, widest([[span(title)] for title in grid.columns])) + 1
    if grid.shape == "hex":
        tight += tight % 2
    loose = _Sketch(grid, glyphs, max(tight, 4 if grid.shape == "hex" else 3))
    if loose.can_be_outlined and (roomy or len(grid.rows) <= _TALLEST_OUTLINED):
        yield loose.outlined()
    yield loose.bare()
    yield _Sketch(grid, glyphs, tight).bare()


def board(grid: Grid, width: int, *, roomy: bool) -> Block:
    """The board with a key to its pieces, or nothing if it cannot be made to fit."""
    cells = [cell for row in grid.rows for cell in row if cell != ""]
    if not cells:
        return []
    tries = _drawings(grid, roomy=roomy, with_names=False)
    if any(isinstance(cell, Space) and len(cell.label) > 1 and not cell.occupants for cell in cells):
        # Vacant cells that bear their names need no headings.
        tries = chain(_drawings(replace(grid, columns=(), row_labels=()), roomy=roomy, with_names=True), tries)
    for block in tries:
        size = widest(block)
        if size <= width:
            return [*(pad(line, size) for line in block), *_key(grid, min(max(size, _NARROWEST_KEY), width))]
    return []
