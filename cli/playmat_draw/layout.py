"""Arranges a whole view in the room that the terminal gives it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from playmat.view import Counter, Grid, Item, Note, Panel, Pile, Space, Track, View

from . import boards, cards
from .cards import Size, Symbols
from .spans import Block, Line, Span, Spot, beside, flow, joined, pad, span, widest, width_of, wrap

_GUTTER = 3
_MOST_COLUMNS = 3
_FEWEST_PLACES = 3
_SPARE_ROWS_TO_GROW = 3


class Density(NamedTuple):
    """The size of cards in the shared and the viewer's panels, that in other players', and rows between panels."""

    near: Size
    far: Size
    gap: int = 0


_DENSITIES = (
    Density(Size.FULL, Size.FULL, 1),
    Density(Size.FULL, Size.FRAMED, 1),
    Density(Size.FRAMED, Size.FRAMED, 1),
    Density(Size.FRAMED, Size.FRAMED),
    Density(Size.FRAMED, Size.SLIM),
    Density(Size.SLIM, Size.SLIM),
)


class Placed(NamedTuple):
    panel: Panel
    rows: range


@dataclass
class Drawing:
    """The table's lines, and each panel with the rows that it takes."""

    lines: Block = field(default_factory=list)
    panels: list[Placed] = field(default_factory=list)


def _kind(item: Item) -> str:
    """Neighbouring stacks are drawn together, and so are places for one card, like those of a trick."""
    if not isinstance(item, Pile):
        return ""
    if item.layout == "stack":
        return "stack"
    is_open_row = item.layout == "row" and not (item.count or item.note or any(face.hidden for face in item.faces))
    return "place" if is_open_row and len(item.faces) <= 1 else ""


def _piece(item: Item, symbols: Symbols, width: int, size: Size) -> Block:
    match item:
        case Counter():
            return wrap(boards.counter(item, symbols), width, 2)
        case Track():
            return boards.track(item, width)
        case Space():
            return wrap(boards.space(item), width, 2)
        case Grid():
            return boards.grid(item, symbols, width, size)
        case Pile(layout="deck"):
            return wrap(cards.deck(item), width, 2)
        case Pile(layout="row") if size is not Size.SLIM:
            return cards.laid_out(item, symbols, width, size) or cards.named(item, symbols, width)
        case Pile():
            return cards.named(item, symbols, width)
        case Note():
            return [row for text in item.text.splitlines() for row in wrap([span(text, "italic")], width)]
    return wrap([span(item)], width)


def _pieces(items: Sequence[Item], symbols: Symbols, width: int, size: Size) -> Iterator[Block]:
    for kind, neighbours in groupby(items, _kind):
        run = list(neighbours)
        piles = [item for item in run if isinstance(item, Pile)]
        if kind == "stack":
            yield cards.stacks(piles, symbols, width, size)
        elif kind == "place" and size is not Size.SLIM and len(piles) >= _FEWEST_PLACES:
            yield from (cards.laid_out(pile, symbols, width, size) or cards.vacant(pile, size) for pile in piles)
        else:
            yield from (_piece(item, symbols, width, size) for item in run)


def draw_items(items: Sequence[Item], symbols: Symbols, width: int, size: Size) -> Block:
    """One-line items share lines with their like, and so do taller ones."""
    pieces = filter(None, _pieces(items, symbols, width, size))
    gap = 2 if size is Size.SLIM else _GUTTER
    return [row for _, run in groupby(pieces, lambda piece: len(piece) > 1) for row in flow(run, width, gap)]


def title_of(panel: Panel, viewer: str | None, deciding: Sequence[str], *, own: bool) -> Line:
    """A player's `own` panel, the first of theirs, stands for them."""
    marker = Span("▶" if own and panel.owner in deciding else "", "accent")
    you = Span("(you)" if own and panel.owner == viewer else "", "dim")
    spot = Spot(panel, (panel.owner,) if own and panel.owner else ())
    return joined([[marker], [span(panel.title, f"name bold {panel.colour}", spot)], [you]])


class Layout:
    """Draws one game's table, move after move.

    It remembers how wide each panel has been and how tightly it drew, so that the table does not rearrange itself
    whenever a hand grows or shrinks.
    """

    def __init__(self, draw_items: Callable[[Sequence[Item], Symbols, int, Size], Block] = draw_items) -> None:
        self._draw_items = draw_items
        self._room = (0, 0)
        self._level = 0
        self._needs: dict[tuple[str, bool, Size], int] = {}
        self._bodies: dict[tuple[int, int, Size], tuple[Panel, Block]] = {}

    def draw(self, view: View, viewer: str | None, deciding: Sequence[str], width: int, height: int) -> Drawing:
        if self._room != (width, height):
            self._room = (width, height)
            self._level = 0
            self._needs.clear()
            self._bodies.clear()
        owners = list(dict.fromkeys([None, viewer, *(panel.owner for panel in view.panels)]))
        panels = sorted(view.panels, key=lambda panel: owners.index(panel.owner))
        for level in range(max(self._level - 1, 0), len(_DENSITIES)):
            drawing = self._arrange(panels, view.symbols, viewer, deciding, _DENSITIES[level])
            if len(drawing.lines) + (_SPARE_ROWS_TO_GROW if level < self._level else 0) <= height:
                break
        self._level = level
        return drawing

    def _body(self, index: int, panel: Panel, symbols: Symbols, width: int, size: Size) -> Block:
        drawn_for, body = self._bodies.get((index, width, size), (None, []))
        if drawn_for != panel:
            body = self._draw_items(panel.items, symbols, width, size)
            self._bodies[index, width, size] = panel, body
            for spot in {part.spot for line in body for part in line if part.spot}:
                spot.owner = panel.owner
        return body

    def _arrange(
        self, panels: list[Panel], symbols: Symbols, viewer: str | None, deciding: Sequence[str], density: Density
    ) -> Drawing:
        width = self._room[0]
        sizes = [density.near if panel.owner in (None, viewer) else density.far for panel in panels]
        firsts = {panel.owner: panel for panel in reversed(panels) if panel.owner}
        titles = [title_of(p, viewer, deciding, own=firsts.get(p.owner or "") is p) for p in panels]
        keys = []
        for index, panel in enumerate(panels):
            # Opponents' panels of one kind are given one width, so that they are laid out alike.
            kind = panel.title.replace(panel.owner, "") if panel.owner else panel.title
            key = (kind, panel.owner == viewer, sizes[index])
            keys.append(key)
            need = panel.width or max(
                widest(self._body(index, panel, symbols, width, sizes[index])),
                width_of(titles[index]) + width_of([span(panel.note)]) + 6,
            )
            self._needs[key] = max(self._needs.get(key, 0), min(need, width))
        drawing = Drawing()
        for shelf, widths in _shelves([self._needs[key] for key in keys], [_side(p, viewer) for p in panels], width):
            blocks = [
                _heading(titles[i], panels[i].note, room) + self._body(i, panels[i], symbols, room, sizes[i])
                for i, room in zip(shelf, widths, strict=True)
            ]
            if drawing.lines:
                drawing.lines += [[]] * density.gap
            top = len(drawing.lines)
            drawing.lines += blocks[0] if len(blocks) == 1 else beside(blocks, widths, " " * _GUTTER)
            for index, block in zip(shelf, blocks, strict=True):
                drawing.panels.append(Placed(panels[index], range(top, top + len(block))))
        return drawing


def _heading(title: Line, note: str, width: int) -> Block:
    line = [Span("─ ", "faint"), *joined([title, [span(note)]], " ─ ", "faint")]
    *rows, last = wrap(line, width, 2)
    return [*rows, pad([*last, Span(" ")], width, "─", "faint") if width_of(last) < width else last]


def _side(panel: Panel, viewer: str | None) -> str:
    """Shared, own and other players' panels keep apart, but players' boards are best seen next to each other."""
    if panel.owner is None:
        return "shared"
    if any(isinstance(item, Grid) and item.shape for item in panel.items):
        return "boards"
    return "own" if panel.owner == viewer else "others"


def _shelves(needs: list[int], sides: list[str], width: int) -> Iterator[tuple[list[int], list[int]]]:
    """The panels that go side by side, with their widths."""
    shelves: list[list[int]] = []
    for _, run in groupby(range(len(needs)), sides.__getitem__):
        shelves.append([])
        for index in run:
            taken = sum(needs[other] + _GUTTER for other in shelves[-1])
            if taken + needs[index] > width or len(shelves[-1]) == _MOST_COLUMNS:
                shelves.append([])
            shelves[-1].append(index)
    for shelf in shelves:
        spare = width - sum(needs[index] for index in shelf) - _GUTTER * (len(shelf) - 1)
        yield shelf, [needs[index] + (spare + place) // len(shelf) for place, index in enumerate(shelf)]
