"""Counters, tracks, spaces and grids."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from playmat.view import Counter, Face, Grid, Space, Track

from .cards import Size, Symbols, chip, glyph
from .cells import board
from .spans import (
    Block,
    Line,
    Span,
    Spot,
    beside,
    centre,
    clip,
    flow,
    joined,
    longest_word,
    pad,
    pointing_at,
    span,
    width_of,
    wrap,
)

Cell = str | int | Face | Space
_WIDEST_SQUARE = 5
_WIDEST_TILE = 28
_SHORTEST_LABEL = 10
_AFTER_A_NUMBER = re.compile(r"(?<=\d) (?=[^\W\d])")
_TIE = "\u00a0"


def _spot(thing: Counter | Track | Space) -> Spot:
    return Spot(thing, (thing.ref,) if thing.ref else ())


def heading(text: str, symbols: Symbols, ink: str = "dim") -> Line:
    key = text if text in symbols else text.lower()
    return [glyph(key, symbols), span(f" {text}", ink)] if key in symbols else [span(text, ink)]


def counter(item: Counter, symbols: Symbols) -> Line:
    figure = span(item.value, "dim" if item.value == 0 else f"bold {item.colour}")
    line = joined([heading(item.label, symbols, "name dim"), [figure], [span(item.note, "dim")]])
    return pointing_at(_spot(item), line)


def track(item: Track, width: int) -> Block:
    steps = [
        [span(f"[{step}]", "bold accent") if index == item.position else span(step, "dim")]
        for index, step in enumerate(item.steps)
    ]
    parts = [[span(item.label, "name dim")], *steps, [span(item.note, "dim")]]
    spot = _spot(item)
    rows = flow([wrap(part, width) for part in parts if width_of(part)], width, indent=2)
    return [pointing_at(spot, row) for row in rows]


def space(item: Space) -> Line:
    """A space on one line. Once somebody stands there, they matter more than its note."""
    if item.occupants:
        mark = "●"
        after = span(", ".join(item.occupants), f"bold {item.colour}")
    else:
        mark = "✕" if item.closed else "○"
        after = span(item.note, "dim")
    ink = "dim" if item.closed and not item.occupants else item.colour
    words = [[span(item.label, f"name {ink}")], [after]] if item.label else [pointing_at(None, [after], "name")]
    return pointing_at(_spot(item), joined([[Span(mark, f"frame {ink}")], *words]))


def _cell(cell: Cell, symbols: Symbols) -> Line:
    if isinstance(cell, Face):
        return chip(cell, symbols)
    if isinstance(cell, Space):
        return space(cell)
    if isinstance(cell, str):
        return [glyph(cell, symbols)]
    return [span(cell, "" if cell else "dim")]


def _square(cell: Cell, symbols: Symbols) -> Line:
    """What a square of a ruled board shows: its piece, or else its name."""
    if not isinstance(cell, Space):
        return _cell(cell, symbols)
    pieces = pointing_at(None, joined([[glyph(key, symbols)] for key in cell.occupants]), f"name bold {cell.colour}")
    ink = "name dim" if cell.closed or cell.label in (cell.ref, "·") else f"name bold {cell.colour}"
    return pointing_at(_spot(cell), pieces or [span("✕" if cell.closed else cell.label or "·", ink)])


def _ruled(item: Grid, squares: list[list[Line]], *, roomy: bool) -> Block:
    size = max(width_of(square) for row in squares for square in row) + (4 if roomy else 2)
    margin = max((width_of([span(label)]) + 1 for label in item.row_labels), default=0)
    across = max(map(len, squares))

    def rule(ends: str) -> Line:
        return [Span(" " * margin), Span(ends[0] + ends[1].join(["─" * size] * across) + ends[2], "faint")]

    titles = [part for title in item.columns for part in (Span(" "), *centre([span(title, "dim")], size))]
    block = [[Span(" " * margin), *titles]] if titles else []
    for y, row in enumerate(squares):
        line = pad([span(label, "dim") for label in item.row_labels[y : y + 1]], margin)
        for square in row + [[]] * (across - len(row)):
            line += [Span("│", "faint"), *pointing_at(square[0].spot if square else None, centre(square, size))]
        block += [rule("├┼┤" if y else "╭┬╮"), [*line, Span("│", "faint")]]
    return [*block, rule("╰┴╯")]


def _unruled(item: Grid, squares: list[list[Line]], width: int) -> Block:
    """A board with no lines between its squares, or nothing if even that is too wide."""
    rows = [[[span(title, "dim")] for title in item.columns], *squares] if item.columns else squares
    labels = [[span(label, "dim")] for label in ([""] if item.columns else []) + list(item.row_labels)]
    size = max(width_of(square) for row in rows for square in row)
    margin = max(map(width_of, labels), default=0)
    for gap in (" ", ""):
        block = [
            [*pad(label, margin), Span(" "), *(part for square in row for part in (*centre(square, size), Span(gap)))]
            for row, label in zip(rows, labels + [[]] * len(rows), strict=False)
        ]
        if max(map(width_of, block)) <= width:
            return block
    return []


def _is_padded_board(item: Grid) -> bool:
    """Whether the grid holds nothing but blanks and spaces that are labelled with a glyph."""
    filled = [cell for row in item.rows for cell in row if cell != ""]
    are_glyphs = all(isinstance(cell, Space) and len(cell.label) == 1 and not cell.note for cell in filled)
    return bool(filled) and are_glyphs and len(item.rows) > 1 and not item.tiled


def _listed(item: Grid, width: int) -> Block:
    """A board that is too wide to draw, as the names of its cells with what stands on them."""
    spaces = [cell for row in item.rows for cell in row if isinstance(cell, Space)]
    return flow([wrap(space(replace(cell, label=cell.ref)), width) for cell in spaces], width, 2)


def _fitted(columns: Sequence[Sequence[Line]], room: int) -> list[int]:
    """Column widths within the room. The widest columns give way, and words are broken only at the last."""
    widths = [max(map(width_of, column)) for column in columns]
    if sum(widths) <= room:
        return widths
    for least in ([max(map(longest_word, column)) for column in columns], [2] * len(widths)):
        for _ in range(sum(widths) - room):
            slack = [x for x, width in enumerate(widths) if width > least[x]]
            if not slack:
                break
            widths[max(slack, key=lambda x: widths[x])] -= 1
    return widths


def _wrapped(cell: Line, width: int) -> Block:
    """A cell's lines. Where the width allows, a number stays with what it counts."""
    if width_of(cell) <= width:
        return [cell]
    tied = [part._replace(text=_AFTER_A_NUMBER.sub(_TIE, part.text)) for part in cell]
    rows = wrap(tied if longest_word(tied) <= width else cell, width)
    return [[part._replace(text=part.text.replace(_TIE, " ")) for part in row] for row in rows]


def _is_figure(cell: Cell) -> bool:
    return isinstance(cell, int) or (isinstance(cell, Face) and cell.name.isdigit())


def _column_heading(title: str, symbols: Symbols, size: Size) -> Line:
    """Short of room, a symbol stands for its word, which pointing at it gives."""
    if title in symbols and size < Size.FULL:
        return pointing_at(Spot(Face(title, icons=[title])), [Span(" ", "name"), glyph(title, symbols)], "name")
    return heading(title, symbols)


def _tabled(item: Grid, symbols: Symbols, width: int, size: Size) -> Block:
    rows = [[_cell(cell, symbols) for cell in row] for row in item.rows]
    figures = {x for row in item.rows for x, cell in enumerate(row) if _is_figure(cell)}
    shares = 3 + max(map(len, rows)) if item.tiled else 3
    longest = max(width // shares, _SHORTEST_LABEL)
    labels = [clip(heading(label, symbols, "bold"), longest) for label in item.row_labels]
    if item.columns:
        rows.insert(0, [_column_heading(title, symbols, size) for title in item.columns])
        labels = [[span(item.label, "dim")], *labels] if labels else []
    if labels:
        rows = [[labels[y] if y < len(labels) else [], *row] for y, row in enumerate(rows)]
        figures = {x + 1 for x in figures}
    across = max(map(len, rows))
    rows = [row + [[]] * (across - len(row)) for row in rows]
    if item.tiled:
        return _tiles(item, rows, width)
    columns = list(zip(*rows, strict=True))
    gap = 2 if sum(max(map(longest_word, column)) + 2 for column in columns) - 2 <= width else 1
    widths = _fitted(columns, width - gap * (across - 1))
    block: Block = []
    for row in rows:
        cells = [_wrapped(cell, room) for cell, room in zip(row, widths, strict=True)]
        for x in figures:
            cells[x] = [[Span(" " * (widths[x] - width_of(line))), *line] for line in cells[x]]
        block += beside(cells, widths, " " * gap)
    return block


def _tiles(item: Grid, rows: list[list[Line]], width: int) -> Block:
    """Tinted cells of one width. The labels, and a column of mere marks, keep the width that they need."""
    left = 1 if item.row_labels else 0
    needs = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    even = [x for x, need in enumerate(needs) if x >= left and need > 1]
    room = width - (len(needs) - 1) - sum(need for x, need in enumerate(needs) if x not in even)
    most = max([_WIDEST_TILE, *(needs[x] for x in even)])
    widths = [min(max(room // len(even), 2), most) if x in even else need for x, need in enumerate(needs)]
    block: Block = []
    things = [(), *item.rows] if item.columns else item.rows
    for row, row_of_things in zip(rows, things, strict=True):
        cells = [_wrapped(cell, size) for cell, size in zip(row, widths, strict=True)]
        height = max(map(len, cells))
        for x, thing in enumerate(row_of_things, left):
            if x in even:
                spot = row[x][0].spot if row[x] else None
                colour = thing.colour if isinstance(thing, Face | Space) else ""
                lines = cells[x] + [[]] * (height - len(cells[x]))
                cells[x] = [pointing_at(spot, pad(line, widths[x]), f"on-grey on-{colour}") for line in lines]
        block += beside(cells, widths)
    return block


def row_by_row(item: Grid, symbols: Symbols, width: int) -> Block:
    """A grid that is too wide for a table, with each cell after the heading of its column."""
    block = wrap([span(item.label, "dim")], width) if item.label else []
    for label, row in zip_longest(item.row_labels, item.rows, fillvalue=""):
        cells = [
            joined([[span(title, "dim")], _cell("–" if cell == "" else cell, symbols)], ": ")
            for title, cell in zip_longest(item.columns, row, fillvalue="")
            if cell != "" or not item.columns
        ]
        block += wrap(joined([[span(label, "bold")], joined(cells, "; ")], " – "), width, 2)
    return block


def grid(item: Grid, symbols: Symbols, width: int, size: Size) -> Block:
    """A ruled board if the grid is a field of small squares, and otherwise a table."""
    cells = [cell for row in item.rows for cell in row]
    title = wrap([span(item.label, "dim")], width) if item.label else []
    if not cells:
        return title
    if item.shape:
        drawn = board(item, width, roomy=size >= Size.FULL)
        return title + (drawn or _listed(item, width))
    is_board = all(isinstance(cell, Space) and not cell.note for cell in cells) or not (item.columns or item.row_labels)
    if is_board and len(item.rows) > 1 and not item.tiled:
        squares = [[_square(cell, symbols) for cell in row] for row in item.rows]
        if all(width_of(square) <= _WIDEST_SQUARE for row in squares for square in row):
            for roomy in (size is not Size.SLIM, False):
                ruled = _ruled(item, squares, roomy=roomy)
                if width_of(ruled[-1]) <= width:
                    return title + ruled
            if unruled := _unruled(item, squares, width):
                return title + unruled
    if _is_padded_board(item):
        squares = [[_square(cell, symbols) for cell in row] for row in item.rows]
        if unruled := _unruled(item, squares, width):
            return title + unruled
    return ([] if item.columns and item.row_labels else title) + _tabled(item, symbols, width, size)
