"""Draws a view to be printed. Nothing on a page can be pointed at, so it says all that a screen keeps for a click."""

import collections
import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest

from playmat.view import Counter, Face, Grid, Item, Pile, Space, Track, View

from . import boards, cards
from .cards import Size, Symbols
from .layout import Layout, draw_items
from .spans import Block, clean, flow, joined, plain, span, widest, wrap

_STACK_WIDTHS = (13, 17, 22)
_SPACE_MARKS = {"○": "vacant", "●": "taken", "✕": "closed"}


def colours_played_by(view: View) -> set[str]:
    """A game that names piles by their colour plays by colours, which must then survive a colourless screen."""
    piles = [item for panel in view.panels for item in panel.items if isinstance(item, Pile)]
    return {pile.colour for pile in piles if pile.colour and pile.colour == pile.label.casefold()}


@dataclass(frozen=True)
class Page:
    """Unless `framed`, cards are only named and panels stand one below another. `details` adds what things do."""

    framed: bool = False
    details: bool = False
    colour_words: Collection[str] = ()

    def draw(self, view: View, width: int) -> Block:
        # A panel's own width is meant for the compact view of the screens.
        panels = [replace(panel, width=0 if self.framed else width, short=None) for panel in view.panels]
        table = Layout(self._items).draw(replace(view, panels=panels), None, [], width, sys.maxsize).lines
        status = wrap([span(view.status, "bold")], width) if view.status else []
        keys = [boards.heading(name, view.symbols) for name in view.symbols if name != "none"]
        items = [item for panel in panels for item in panel.items if not _is_board(item)]
        if any(isinstance(thing, Space) for item in items for thing in _things(item)):
            text = plain(table)
            keys += [[span(mark), span(f" {word}", "dim")] for mark, word in _SPACE_MARKS.items() if mark in text]
        faces = [thing for item in items for thing in _things(item) if isinstance(thing, Face)]
        if view.symbols and any(face.featured for face in faces):
            keys.append([span("( )"), span(" featured", "dim")])
        legend = flow([wrap(key, width) for key in keys], width, 2)
        return [*status, [], *table, [], *legend] if legend else [*status, [], *table]

    def _items(self, items: Sequence[Item], symbols: Symbols, width: int, size: Size) -> Block:
        block: Block = []
        for kind, neighbours in groupby(items, _kind):
            run = list(neighbours)
            if kind == "other":
                block += draw_items([_item_in_full(item) for item in run], symbols, width, Size.FRAMED)
            elif kind == "board":
                block += draw_items(run, symbols, width, Size.FRAMED)
            elif kind != "grid":
                block += self._piles([item for item in run if isinstance(item, Pile)], symbols, width)
            for item in run:
                if isinstance(item, Grid) and kind == "grid":
                    rows = [[self._cell(cell) for cell in row] for row in item.rows]
                    block += _grid(replace(item, rows=rows, tiled=False), symbols, width)
                if self.details:
                    block += _details(item, width)
        return block

    def _face(self, face: Face, symbols: Symbols, pile_colour: str = "") -> Face:
        """The face with words for the icons that have no glyph, and for its colour if that must be said."""
        marks = list(face.marks)
        if face.colour in self.colour_words and face.colour not in (pile_colour, *marks):
            marks.append(face.colour)
        if all(icon in symbols for icon in face.icons):
            return replace(face, marks=marks)
        return replace(face, icons=(), featured="", marks=[*icons_in_words(face), *marks])

    def _cell(self, cell: boards.Cell) -> boards.Cell:
        if isinstance(cell, Face):
            return _on_one_line(self._face(cell, {}))
        return _space_in_full(cell) if isinstance(cell, Space) else cell

    def _piles(self, piles: list[Pile], symbols: Symbols, width: int) -> Block:
        frames = self._frames(piles, symbols, width) if self.framed else []
        block = list(frames)
        for pile in piles:
            notes = [f"splayed {pile.splay}"] if pile.splay not in pile.note else []
            if pile.note and not frames:
                notes.append(pile.note)
            if counted(pile.icons) and not frames:
                notes.append(f"showing {', '.join(counted(pile.icons))}")
            covered = cards.size_of(pile) - 1 if pile.layout == "stack" and pile.faces else 0
            if not frames:
                shown = replace(pile, faces=pile.faces[:1], count=None) if covered else pile
                block += self._named(shown, [] if covered else notes, symbols, width)
            if covered and (pile.faces[1:] or notes or not frames):
                label = f"under {pile.label}".strip()
                beneath = Pile(label, pile.faces[1:], layout="list", count=covered, colour=pile.colour)
                block += self._named(beneath, notes, symbols, width)
        return block

    def _frames(self, piles: list[Pile], symbols: Symbols, width: int) -> Block:
        """Neighbouring piles as framed cards, or nothing if that would leave something out."""
        piles = [replace(pile, faces=[self._face(f, symbols, pile.colour) for f in pile.faces]) for pile in piles]
        if piles[0].layout == "stack":
            tries = [cards.stacks(piles, symbols, width, Size.FRAMED, narrowest) for narrowest in _STACK_WIDTHS]
        else:
            laid_out = [cards.laid_out(pile, symbols, width, Size.FRAMED) for pile in piles if pile.faces]
            if _kind(piles[0]) != "open row" or not laid_out or None in laid_out:
                return []
            tries = [draw_items(piles, symbols, width, Size.FRAMED)]
        names = [face.name for pile in piles for face in pile.faces[:1]]
        return next((block for block in tries if _says(block, names, width)), [])

    def _named(self, pile: Pile, notes: list[str], symbols: Symbols, width: int) -> Block:
        faces = list(pile.faces)
        if pile.layout == "list" and not self.details:
            faces = [replace(face, icons=(), featured="") for face in faces]
        faces = [_on_one_line(self._face(face, symbols, pile.colour)) for face in faces]
        label = f"{pile.label}:" if pile.label else ""
        note = f"({'; '.join(notes)})" if notes else ""
        return cards.named(
            replace(pile, label=label, faces=faces, layout="row", note=note), symbols, width, commas=True
        )


def _is_board(item: Item) -> bool:
    return isinstance(item, Grid) and bool(item.shape)


def _kind(item: Item) -> str:
    if _is_board(item):
        return "board"
    if not isinstance(item, Pile):
        return "grid" if isinstance(item, Grid) else "other"
    if item.layout == "deck" and not item.faces:
        return "other"
    if item.layout == "row" and not (item.splay or item.icons or any(face.hidden for face in item.faces)):
        return "open row"
    return item.layout


def counted(icons: Sequence[str]) -> list[str]:
    counts = collections.Counter(icon for icon in icons if icon not in ("", "none"))
    return [f"{icon} x{count}" if count > 1 else icon for icon, count in counts.items()]


def icons_in_words(face: Face) -> list[str]:
    return counted(face.icons) + ([f"featured: {face.featured}"] if face.featured else [])


def _on_one_line(face: Face) -> Face:
    """The face with its corner after its name, where it cannot be taken for a count. A back shows only its name."""
    words = [face.name]
    if face.corner and face.corner not in face.name.split():
        words.append(face.corner if face.hidden else f"[{face.corner}]")
    if face.hidden and face.marks:
        words.append(f"({', '.join(face.marks)})")
    return replace(face, name=" ".join(words).strip(), corner="")


def _space_in_full(space: Space) -> Space:
    """The space with what its occupants would hide written after them."""
    notes = [space.note] if space.note else []
    if space.closed:
        notes.append("closed")
    if not (space.occupants and notes):
        return space
    return replace(space, occupants=[f"{', '.join(space.occupants)} ({', '.join(notes)})"])


def _item_in_full(item: Item) -> Item:
    if isinstance(item, Pile) and item.count is None:
        return Counter(item.label, "?", note=item.note, colour=item.colour)
    if isinstance(item, Track) and any(" " in step for step in item.steps):
        steps = [part for step in item.steps for part in (step, "|")]
        return replace(item, steps=steps[:-1], position=None if item.position is None else 2 * item.position)
    return _space_in_full(item) if isinstance(item, Space) else item


def _things(item: Item) -> list[Face | Space]:
    if isinstance(item, Grid):
        return [cell for row in item.rows for cell in row if isinstance(cell, Face | Space)]
    if isinstance(item, Pile):
        return list(item.faces)
    return [item] if isinstance(item, Space) else []


def _details(item: Item, width: int) -> Block:
    lines = []
    for thing in _things(item):
        name = thing.name if isinstance(thing, Face) else thing.label or thing.ref.replace("_", " ") or thing.note
        line = [span("• ", "dim"), *joined([[span(name, thing.colour)], [span(thing.text, "dim")]], ": ")]
        if thing.text not in ("", name) and line not in lines:
            lines.append(line)
    return [row for line in lines for row in wrap(line, width, 2)]


def _says(block: Block, names: Sequence[str], width: int) -> bool:
    """Whether a drawing keeps within the width, with nothing clipped and no word of the names broken or left out."""
    text = plain(block)
    words = clean(" ".join(names)).split()
    return widest(block) <= width and "…" not in text and all(word in text for word in words)


def _grid(grid: Grid, symbols: Symbols, width: int) -> Block:
    """A grid as it is or turned, whichever breaks fewer lines. If neither fits, it is told row by row."""
    forms = [grid]
    if not grid.row_labels:  # Blank labels make a table of a board whose squares would leave out their notes.
        forms.append(replace(grid, row_labels=[""]))
    elif any(len(row) > len(grid.rows) for row in grid.rows):
        turned = list(zip_longest(*grid.rows, fillvalue=""))
        forms.append(replace(grid, rows=turned, columns=grid.row_labels, row_labels=grid.columns))
    names = [*grid.columns, *grid.row_labels]
    for thing in _things(grid):
        if isinstance(thing, Face):
            names += [thing.name, *thing.marks]
        elif thing.label not in (thing.ref, "·"):
            names += [thing.label, thing.note, *(name for name in thing.occupants if name not in symbols)]
    fitting: dict[int, Block] = {}
    for form in forms:
        block = boards.grid(form, symbols, width, Size.FULL)
        if _says(block, names, width):
            fitting.setdefault(len(block) - len(boards.grid(form, symbols, 999, Size.FULL)), block)
    return fitting[min(fitting)] if fitting else boards.row_by_row(forms[-1], symbols, width)
