"""Faces and piles: as framed cards where there is room, and as slim tiles or names where there is not.

The ink "name" marks the words that light up when a thing can be chosen, and "frame" its outline.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from itertools import groupby

from playmat.view import Face, Pile, Symbol

from .spans import (
    Block,
    Line,
    Span,
    Spot,
    beside,
    centre,
    flow,
    joined,
    pad,
    plain,
    pointing_at,
    span,
    spread,
    widest,
    width_of,
    wrap,
)

Symbols = Mapping[str, Symbol]
ARROWS = {"": "", "left": "←", "right": "→", "up": "↑", "aslant": "↗"}
_SMALLEST_CARD, _WIDEST_CARD = 5, 19
_NARROWEST_STACK = 13
_WIDEST_WITH_TEXT = 28
_NARROWEST_WHOLE_TEXT = 18
_FEWEST_ACROSS = 5
_LONGEST_NAMED = 2
_LONGEST_WRAPPED = 6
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


def _brief_of(face: Face, symbols: Symbols) -> Line:
    """The brief, in which the glyph of a symbol has its colour."""
    colours = {symbol.glyph: symbol.colour for symbol in symbols.values()}
    return [span("".join(run), ink) for ink, run in groupby(face.brief, lambda letter: colours.get(letter) or "dim")]


def _text_of(face: Face, symbols: Symbols, width: int, size: Size) -> Block:
    if size < Size.FULL or not (face.text or face.brief):
        return []
    if size is Size.WHOLE and face.text and width >= _NARROWEST_WHOLE_TEXT:
        return [row for text in face.text.splitlines() for row in wrap([span(text, "dim")], width)]
    rows = wrap(_brief_of(face, symbols) or [span(face.text, "dim")], width)
    most = _BRIEF_ROWS if face.brief else _TEXT_ROWS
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


def _framed(head: Line, corner: str, body: Block, foot: Line, colour: str, width: int) -> Block:
    edge = f"frame {colour or 'dim'}"
    inner = width - 2
    return [
        [Span("╭", edge), *spread(head, [span(corner, "bold")], inner, "─", edge), Span("╮", edge)],
        *([Span("│", edge), *pointing_at(None, pad(row, inner), f"on-{colour}"), Span("│", edge)] for row in body),
        [Span("╰", edge), *pad(foot, inner, "─", edge), Span("╯", edge)],
    ]


def _front(face: Face, symbols: Symbols, width: int, size: Size, *, whole_name: bool) -> Block:
    name = [span(face.name, "name dim" if face.hidden else f"name bold {face.colour}")]
    rows = wrap(name, width) if whole_name else [name]
    if face.icons:
        rows.append(icons_of(face, symbols))
    return rows + _text_of(face, symbols, width, size)


def _marks(face: Face) -> Line:
    return [span(", ".join(face.marks), "dim")]


def _cards(faces: Sequence[Face], symbols: Symbols, room: int, size: Size) -> list[Block]:
    """Framed cards of one size, a little narrower if that fits one more on a row."""
    wanted = max(widest([*_front(face, symbols, 99, size, whole_name=False), _marks(face)]) for face in faces) + 2
    widest_card = _WIDEST_CARD
    if size is Size.WHOLE:
        widest_card = max(_WIDEST_CARD, min((room + 1) // min(len(faces), _FEWEST_ACROSS) - 1, _WIDEST_WITH_TEXT))
    width = max(_SMALLEST_CARD, min(wanted, widest_card, room))
    across = (room + 1) // (width + 1)
    tighter = (room + 1) // (across + 1) - 1
    if width > _NARROWEST_STACK and len(faces) > across and tighter >= width - 4:
        width = max(tighter, _NARROWEST_STACK)
    bodies = [_front(face, symbols, width - 2, size, whole_name=" " in face.name) for face in faces]
    height = max(map(len, bodies))
    if height == 1 and width == _SMALLEST_CARD and size >= Size.FULL:
        bodies = [[[], centre(body[0], width - 2)] for body in bodies]
        height = 3
    cards = []
    for face, body in zip(faces, bodies, strict=True):
        card = _framed([], face.corner, body + [[]] * (height - len(body)), _marks(face), face.colour, width)
        spot = spot_of(face)
        cards.append([pointing_at(spot, row) for row in card])
    return cards


def label_of(pile: Pile) -> Line:
    return pointing_at(spot_of(pile), [span(pile.label, f"name {pile.colour or 'dim'}")])


def deck(pile: Pile) -> Line:
    figure = [span(size_of(pile), "bold")]
    return pointing_at(spot_of(pile), joined([label_of(pile), figure, [span(pile.note, "dim")]]))


def named(pile: Pile, symbols: Symbols, width: int, *, commas: bool = False) -> Block:
    """A pile as its label and the names of its faces. Backs that look alike are counted."""
    chips: list[Line] = []
    for _, run in groupby(pile.faces, lambda face: face if face.hidden else object()):
        first, *rest = run
        one = chip(first, symbols, icons=pile.layout == "row")
        chips.append([*one, Span(f"×{len(rest) + 1}", "dim", one[0].spot)] if rest else one)
    unseen = size_of(pile) - len(pile.faces)
    if unseen > 0:
        chips.append([Span(f"+{unseen}", "dim")] if chips else [Span(str(unseen), "bold")])
    if commas:
        chips[:-1] = [[*one, Span(",")] for one in chips[:-1]]
    label = label_of(pile)
    parts = [label, *(chips or [[Span("–", "dim")]]), [span(pile.note, "dim")]]
    gap = 2 if not commas and any(" " in plain([one]) for one in chips) else 1
    indent = min(width_of(label) + gap, width // 4)
    return flow([wrap(part, width) for part in parts if width_of(part)], width, gap, indent)


def laid_out(pile: Pile, symbols: Symbols, width: int, size: Size) -> Block | None:
    """A pile as framed cards under its label, unless they show nothing or would take more than two rows."""
    if all(face.hidden for face in pile.faces):
        return None
    cards = _cards(pile.faces, symbols, width, size)
    rows = flow(cards, width)
    if len(rows) > 2 * len(cards[0]):
        return None
    unseen = size_of(pile) - len(pile.faces)
    notes = [[span(pile.note, "dim")], [Span(f"+{unseen} more" if unseen > 0 else "", "dim")]]
    heading = joined([label_of(pile), *notes], "  ")
    return (wrap(heading, width) if heading else []) + rows


def _listed(pile: Pile, symbols: Symbols, width: int, size: Size) -> Block:
    """A pile as a row for each face, with what it does beside its name."""
    columns = [
        [joined([[span(face.corner, "bold")], [span(face.name, f"name bold {face.colour}")]]) for face in pile.faces],
        [icons_of(face, symbols, "") for face in pile.faces],
        [[*_marks(face), Span(" ")] for face in pile.faces],
    ]
    widths = [widest(column) for column in columns]
    room = width - 1 - sum(widths) - len(widths)
    if room < _NARROWEST_WHOLE_TEXT:
        return []
    block = wrap(joined([label_of(pile), [span(pile.note, "dim")]], "  "), width) if pile.label or pile.note else []
    wordings = [[span(face.text, "dim")] if size is Size.WHOLE else _brief_of(face, symbols) for face in pile.faces]
    texts = [wrap(words, room) for words in wordings]
    # A long hand is cut to a row for each card, or it would take the room of the cards in play.
    if size is Size.FRAMED or (size is Size.FULL and sum(map(len, texts)) > _LONGEST_WRAPPED):
        texts = [[words] for words in wordings]
    for face, text, *cells in zip(pile.faces, texts, *columns, strict=True):
        for row in beside([*([cell] for cell in cells), text], [*widths, room]):
            block.append(pointing_at(None, [Span("▎", f"frame {face.colour}"), *row], f"on-{face.colour}"))
        spot = spot_of(face)
        block[-len(text) :] = [pointing_at(spot, row) for row in block[-len(text) :]]
    return block


def _by_corners(pile: Pile, width: int) -> Block:
    """A list as the corners of its faces, counted. Pointing at it gives their names."""
    spot = Spot(pile, tuple(filter(None, [pile.ref, *(face.ref for face in pile.faces)])))
    parts = [[span(pile.label, f"name {pile.colour or 'dim'}")]]
    for corner, count in Counter(face.corner for face in pile.faces).items():
        parts.append([span(f"[{corner}]", "name"), Span(f"×{count}" if count > 1 else "", "dim")])
    return [pointing_at(spot, row) for row in wrap(joined([*parts, [span(pile.note, "dim")]]), width, 2)]


def pile(item: Pile, symbols: Symbols, width: int, size: Size) -> Block:
    """A row or a list in the form that suits the size. Faces with a brief keep it as long as they can."""
    is_complete = bool(item.faces) and size_of(item) == len(item.faces)
    has_briefs = is_complete and all(face.brief for face in item.faces)
    if item.layout == "row" and size is not Size.SLIM:
        framed = laid_out(item, symbols, width, size)
        listed = _listed(item, symbols, width, size) if has_briefs else []
        is_one_row = len(item.faces) <= _FEWEST_ACROSS
        if framed and (not listed or len(framed) < len(listed) or (size is Size.WHOLE and is_one_row)):
            return framed
        return listed or named(item, symbols, width)
    is_long = item.layout == "list" and len(item.faces) > _LONGEST_NAMED and size is not Size.WHOLE
    if is_long and has_briefs and all(face.corner for face in item.faces):
        return _by_corners(item, width)
    return named(item, symbols, width)


def vacant(pile: Pile, size: Size) -> Block:
    """The outline of a place for one card."""
    return [label_of(pile), *_framed([], "", [[]] * (3 if size >= Size.FULL else 1), [], "faint", _SMALLEST_CARD)]


def stacks(piles: Sequence[Pile], symbols: Symbols, room: int, size: Size, narrowest: int = _NARROWEST_STACK) -> Block:
    """Neighbouring stacks, sharing the width equally so that those of different players line up."""
    across = max(1, min(len(piles), (room + 1) // (narrowest + 1)))
    rows = math.ceil(len(piles) / across)
    across = math.ceil(len(piles) / rows)
    has_text = any(face.text for pile in piles for face in pile.faces[:1])
    width = min((room + 1) // across - 1, _WIDEST_WITH_TEXT if has_text else _WIDEST_CARD + 3)
    if size is not Size.SLIM:
        fronts = [_stack_front(pile, symbols, width - 2, size) for pile in piles]
        height = max(map(len, fronts))
        tiles = [
            _framed_stack(pile, front + [[]] * (height - len(front)), symbols, width)
            for pile, front in zip(piles, fronts, strict=True)
        ]
    else:
        tiles = [_slim_stack(pile, symbols, width) for pile in piles]
    spots = map(spot_of, piles)
    return flow([[pointing_at(spot, row) for row in tile] for spot, tile in zip(spots, tiles, strict=True)], room)


def _depth(pile: Pile) -> str:
    return f"×{size_of(pile)}{ARROWS[pile.splay]}" if size_of(pile) > min(len(pile.faces), 1) else ""


def _stack_front(pile: Pile, symbols: Symbols, width: int, size: Size) -> Block:
    rows = _front(pile.faces[0], symbols, width, size, whole_name=False) if pile.faces else [[]]
    notes = joined([_marks(pile.faces[0]) if pile.faces else [], [span(pile.note, "dim")]], ", ", "dim")
    return rows + (wrap(notes, width) if notes else [])


def _framed_stack(pile: Pile, front: Block, symbols: Symbols, width: int) -> Block:
    if not size_of(pile):
        return _framed([span(pile.label, "name dim")], "", front, [], "faint", width)
    foot = joined([[Span(_depth(pile), "bold")], tally(pile.icons, symbols)])
    if width_of(foot) > width - 2:
        foot = joined([[Span(_depth(pile), "bold")], tally(pile.icons, symbols, "")])
    top = pile.faces[0] if pile.faces else Face("")
    colour = top.colour or pile.colour
    return _framed([span(pile.label, colour or "dim")], top.corner, front, foot, colour, width)


def _slim_stack(pile: Pile, symbols: Symbols, width: int) -> Block:
    if not pile.faces:
        rows = [[span(pile.label, "name dim")], [Span(_depth(pile) or "–", "dim")]]
        return [pad([Span("▏", "frame faint"), *row], width) for row in rows]
    top = pile.faces[0]
    colour = top.colour or pile.colour or "grey"
    icons = icons_of(top, symbols, "")
    depth = [Span(_depth(pile), "bold")]
    under = joined([icons, [span(pile.label, "dim")]])
    if icons and width_of(under) + width_of(depth) >= width - 1:
        under = joined([icons, [span(pile.label[:3], "dim")]])
    rows = [
        spread([span(top.name, f"name bold {colour}")], [span(top.corner and f" {top.corner}", "bold")], width - 1),
        spread(under, depth, width - 1),
    ]
    return [pointing_at(None, [Span("▎", f"frame {colour}"), *row], f"on-{colour}") for row in rows]
