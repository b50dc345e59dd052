"""The vocabulary in which a game describes what one player sees. Front ends get nothing else.

All text is plain text. A `ref` ties an item to the choices that are `about` it, so that it can be clicked, and
to the rulebook's topic with that id or alias. A `colour` is one of red, yellow, green, blue, purple, orange, cyan and
grey, and only ever adds to what the text says.
"""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, TypeAlias

__all__ = ["Counter", "Face", "Grid", "Item", "Note", "Panel", "Pile", "Space", "Symbol", "Track", "View"]


@dataclass(frozen=True, slots=True)
class Face:
    """A card or tile, or, if `hidden`, its back.

    `corner` is a short figure such as an age or a value, `icons` are keys of the view's `symbols`, `text` is
    a line on what it does, and `marks` are what lies on it or holds for it now. `featured` is the icon to
    single out. A face with a `brief` shows that on a small card, and then its `text` is all that it does.
    """

    name: str
    _: KW_ONLY
    ref: str = ""
    colour: str = ""
    corner: str = ""
    icons: Sequence[str] = ()
    text: str = ""
    marks: Sequence[str] = ()
    hidden: bool = False
    featured: str = ""
    brief: str = ""


@dataclass(frozen=True, slots=True)
class Pile:
    """Faces side by side (`row`), overlapping with the top first (`stack`), only named (`list`) or counted (`deck`).

    `count` is the number in the pile, if the viewer may know it and `faces` does not list them all. `icons` are
    those that the covered faces of a stack still show.
    """

    label: str
    faces: Sequence[Face] = ()
    _: KW_ONLY
    layout: Literal["row", "stack", "list", "deck"] = "row"
    count: int | None = None
    splay: Literal["", "left", "right", "up", "aslant"] = ""
    icons: Sequence[str] = ()
    note: str = ""
    ref: str = ""
    colour: str = ""


@dataclass(frozen=True, slots=True)
class Counter:
    """A labelled figure. Neighbouring counters share a line."""

    label: str
    value: int | str
    _: KW_ONLY
    note: str = ""
    ref: str = ""
    colour: str = ""


@dataclass(frozen=True, slots=True)
class Track:
    """A row of steps, with a marker on the one at index `position`."""

    label: str
    steps: Sequence[str]
    position: int | None
    _: KW_ONLY
    note: str = ""
    ref: str = ""


@dataclass(frozen=True, slots=True)
class Space:
    """A place on a board, with what stands on it. `note` gives its cost or yield; `text` is for a closer look."""

    label: str
    occupants: Sequence[str] = ()
    _: KW_ONLY
    note: str = ""
    closed: bool = False
    ref: str = ""
    colour: str = ""
    text: str = ""


@dataclass(frozen=True, slots=True)
class Grid:
    """A board or a table of figures. A heading that is a key of the view's `symbols` is drawn with it.

    The cells of a `tiled` grid are drawn as tiles of one width, which fill the panel.

    A grid with a `shape` is always drawn as a board. The label of each `Space` is then the glyph of its piece, which
    its occupants give in words, and "" is a gap. Each row of hexes lies half a cell to the right of the one above.
    """

    rows: Sequence[Sequence[str | int | Face | Space]]
    _: KW_ONLY
    columns: Sequence[str] = ()
    row_labels: Sequence[str] = ()
    label: str = ""
    tiled: bool = False
    shape: Literal["", "square", "hex"] = ""


@dataclass(frozen=True, slots=True)
class Note:
    """A sentence."""

    text: str


Item: TypeAlias = Pile | Counter | Track | Space | Grid | Note


@dataclass(frozen=True, slots=True)
class Panel:
    """A titled part of the table. `owner` names the player whose it is, and `note` sums it up in a line.

    Panels stand side by side where they fit. `width` is the columns that this one needs; with 0 it is measured.

    `short` is drawn in its place on a screen that has too little room, and may have a `short` of its own.
    """

    title: str
    items: Sequence[Item]
    _: KW_ONLY
    owner: str | None = None
    note: str = ""
    colour: str = ""
    width: int = 0
    short: "Panel | None" = None


@dataclass(frozen=True, slots=True)
class Symbol:
    """How an icon is drawn: a character or two of plain width, and a colour."""

    glyph: str
    colour: str = ""


@dataclass(frozen=True, slots=True)
class View:
    """The whole table. `status` is one line on where the game stands.

    Where points alone do not decide the game, `standings` has each player's deciding figures, the weightiest first.
    """

    panels: Sequence[Panel]
    _: KW_ONLY
    status: str = ""
    symbols: Mapping[str, Symbol] = field(default_factory=dict)
    standings: Mapping[str, Mapping[str, int | str]] = field(default_factory=dict)
