"""Prints a view: its panels side by side where a terminal has the room, else one below another."""

import sys
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from rich.text import Text

from playmat.view import Panel, Pile, View

from .console import can_write, console, is_terminal, width
from .drawing import Artist, colour_style
from .lines import padded, styled, wrap

_GUTTER = 3
_NARROWEST_COLUMN = 36
_WORTH_ANOTHER_COLUMN = 0.85
"""Narrow columns break more lines, so one more must shrink the height to this share."""


def print_view(view: View, *, details: bool = False, spoken: bool = False) -> None:
    """`details` adds what each face does; `spoken` is for screen readers: words only, and no columns."""
    drawn = is_terminal(sys.stdout) and not spoken
    glyphs = "".join(symbol.glyph for symbol in view.symbols.values())
    out = console()
    # A game that names piles by their colour plays by colours, which must then survive a colourless screen.
    piles = (item for panel in view.panels for item in panel.items if isinstance(item, Pile))
    colours = () if drawn and not out.no_color else {p.colour for p in piles if p.colour == p.label.casefold()}
    artist = Artist(view.symbols if drawn and can_write(glyphs) else {}, details, spoken, colours)
    for line in lay_out(view, artist, width(), side_by_side=drawn):
        line.rstrip()
        if is_terminal(sys.stdout):
            out.print(line, soft_wrap=True)
        else:
            print(line.plain)


def lay_out(view: View, artist: Artist, room: int, *, side_by_side: bool) -> Iterator[Text]:
    if view.status:
        yield from wrap(styled(view.status, "bold"), room)
    half = (room - _GUTTER) // 2
    owners = [None, *(panel.owner for panel in view.panels)]
    in_order = sorted(view.panels, key=lambda panel: owners.index(panel.owner))  # A module adds its panels last.
    for _, run in groupby(in_order, lambda panel: None if panel.owner else artist.least_width(panel.items) > half):
        panels = list(run)
        lines = _columns(panels, artist, room, 1)
        for count in range(2, min(len(panels), (room + _GUTTER) // (_NARROWEST_COLUMN + _GUTTER)) + 1):
            fits = all(panel.owner or artist.least_width(panel.items) <= _column_width(room, count) for panel in panels)
            if side_by_side and fits:
                trial = _columns(panels, artist, room, count)
                lines = trial if len(trial) <= len(lines) * _WORTH_ANOTHER_COLUMN else lines
        yield from lines
    if legend := [_legend_entry(name, artist) for name in artist.symbols if name != "none"]:
        yield Text()
        yield from wrap(Text("  ").join(legend), room)


def _legend_entry(name: str, artist: Artist) -> Text:
    return artist.icon(name) + styled(f" {name}", "dim")


def _column_width(room: int, count: int) -> int:
    return (room - _GUTTER * (count - 1)) // count


def _columns(panels: Sequence[Panel], artist: Artist, room: int, count: int) -> list[Text]:
    """Players take the columns in turn, each with all their panels. Any other panel goes to the shortest."""
    each = _column_width(room, count)
    columns: list[list[Text]] = [[] for _ in range(count)]
    owners = list(dict.fromkeys(panel.owner for panel in panels))
    for panel in panels:
        column = min(columns, key=len) if panel.owner is None else columns[owners.index(panel.owner) % count]
        column += [Text(), *_heading(panel, artist, each), *artist.items(panel.items, each)]
    rows = zip_longest(*columns, fillvalue=Text())
    return [Text(" " * _GUTTER).join(padded(line, each) for line in row) for row in rows]


def _heading(panel: Panel, artist: Artist, room: int) -> list[Text]:
    title = styled(panel.title, f"bold {colour_style(panel.colour)}")
    *lines, last = wrap(title + styled(f": {panel.note}") if panel.note else title, room, 2)
    rule = "" if artist.spoken else "─" if is_terminal(sys.stdout) and can_write("─") else "-"
    return [*lines, last + styled(f" {rule * (room - last.cell_len - 1)}".rstrip(), "dim")]
