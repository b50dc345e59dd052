"""One face: its icons and text, its frame, and its name in a line."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import lru_cache
from itertools import groupby

from playmat.view import Face, Pile, Symbol

from ..spans import (
    Block,
    Line,
    Span,
    Spot,
    joined,
    pad,
    pointing_at,
    span,
    spread,
    wrap,
)

Symbols = Mapping[str, Symbol]
ARROWS = {"": "", "left": "←", "right": "→", "up": "↑", "aslant": "↗"}
WIDEST_CARD = 19
NARROWEST_STACK = 13
WIDEST_WITH_TEXT = 28
NARROWEST_WHOLE_TEXT = 18
_TEXT_ROWS = 3
_BRIEF_ROWS = 5


class Size(IntEnum):
    """Slim tiles and names, framed cards, cards with a few lines of text, or with all of it."""

    SLIM = 0
    FRAMED = 1
    FULL = 2
    WHOLE = 3


def glyph(key: str, symbols: Symbols) -> Span:
    symbol = symbols.get(key)
    return span(symbol.glyph, symbol.colour) if symbol else span(key)


def glyphs(keys: Iterable[str], symbols: Symbols, between: str = " ") -> Line:
    return joined([[glyph(key, symbols)] for key in keys], between)


def icons_of(face: Face, symbols: Symbols, between: str = " ") -> Line:
    """A face's icons, with the featured one in brackets."""
    icons = list(face.icons)
    if face.featured and face.featured not in icons:
        icons.append(face.featured)
    parts = [[glyph(key, symbols)] for key in icons]
    if face.featured:
        place = icons.index(face.featured)
        parts[place] = [Span("(", "bold"), *parts[place], Span(")", "bold")]
    return joined(parts, between)


def brief_of(face: Face, symbols: Symbols, width: int) -> Block:
    """The brief, in which the glyph of a symbol has its colour."""
    return _wrapped(face.brief, width, tuple(symbol for symbol in symbols.values() if symbol.glyph in face.brief))


def whole_text_of(face: Face, width: int) -> Block:
    return [row for text in face.text.splitlines() for row in _wrapped(text, width)]


@lru_cache(maxsize=1024)
def _wrapped(text: str, width: int, symbols: tuple[Symbol, ...] = ()) -> Block:
    """A card's text is the same move after move, and in every form that its panel is tried in."""
    colours = {symbol.glyph: symbol.colour for symbol in symbols}
    runs = groupby(text, lambda letter: colours.get(letter) or "dim")
    return wrap([span("".join(run), ink) for ink, run in runs], width)


def _text_of(face: Face, symbols: Symbols, width: int, size: Size) -> Block:
    if size < Size.FULL or not (face.text or face.brief):
        return []
    if size is Size.WHOLE and face.text and width >= NARROWEST_WHOLE_TEXT:
        return whole_text_of(face, width)
    rows = brief_of(face, symbols, width) if face.brief else _wrapped(face.text, width)
    return cut_to(rows, _BRIEF_ROWS if face.brief else _TEXT_ROWS)


def cut_to(rows: Block, most: int) -> Block:
    return rows if len(rows) <= most else [*rows[: most - 1], [*rows[most - 1], Span("…", "dim")]]


def tally(keys: Iterable[str], symbols: Symbols, between: str = " ") -> Line:
    """Icons with how many there are of each."""
    return joined([[span(count), glyph(key, symbols)] for key, count in Counter(keys).most_common()], between)


def size_of(pile: Pile) -> int:
    return len(pile.faces) if pile.count is None else pile.count


def spot_of(thing: Face | Pile) -> Spot:
    refs = [thing.ref]
    if isinstance(thing, Pile) and thing.layout == "stack":
        refs += [face.ref for face in thing.faces]
    return Spot(thing, tuple(filter(None, refs)))


def chip(face: Face, symbols: Symbols, *, icons: bool = False) -> Line:
    """A face in a few words."""
    if face.hidden:
        line = [span(f"[{face.corner or face.name}]", f"name {face.colour or 'dim'}")]
    else:
        parts = [[span(face.corner, "dim")], [span(face.name, f"name {face.colour}")]]
        if icons:
            parts.append(icons_of(face, symbols, ""))
        line = joined([*parts, [span(f"({', '.join(face.marks)})" if face.marks else "", "dim")]])
    return pointing_at(spot_of(face), line)


def frame(head: Line, corner: str, body: Block, foot: Line, colour: str, width: int) -> Block:
    edge = f"frame {colour or 'dim'}"
    inner = width - 2
    return [
        [Span("╭", edge), *spread(head, [span(corner, "bold")], inner, "─", edge), Span("╮", edge)],
        *([Span("│", edge), *pointing_at(None, pad(row, inner), f"on-{colour}"), Span("│", edge)] for row in body),
        [Span("╰", edge), *pad(foot, inner, "─", edge), Span("╯", edge)],
    ]


def front(face: Face, symbols: Symbols, width: int, size: Size, *, whole_name: bool) -> Block:
    name = [span(face.name, "name dim" if face.hidden else f"name bold {face.colour}")]
    rows = wrap(name, width) if whole_name else [name]
    if face.icons:
        rows.append(icons_of(face, symbols))
    return rows + _text_of(face, symbols, width, size)


def marks_of(face: Face) -> Line:
    return [span(", ".join(face.marks), "dim")]
