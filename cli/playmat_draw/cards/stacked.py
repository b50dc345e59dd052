"""Neighbouring stacks, each as its top card and what the covered ones show."""

import math
from collections.abc import Sequence

from playmat.view import Face, Pile

from ..spans import (
    Block,
    Span,
    flow,
    joined,
    pad,
    pointing_at,
    span,
    spread,
    width_of,
    wrap,
)
from .faces import (
    ARROWS,
    NARROWEST_STACK,
    WIDEST_CARD,
    WIDEST_WITH_TEXT,
    Size,
    Symbols,
    frame,
    front,
    icons_of,
    marks_of,
    size_of,
    spot_of,
    tally,
)


def stacks(piles: Sequence[Pile], symbols: Symbols, room: int, size: Size, narrowest: int = NARROWEST_STACK) -> Block:
    """Neighbouring stacks, sharing the width equally so that those of different players line up."""
    across = max(1, min(len(piles), (room + 1) // (narrowest + 1)))
    rows = math.ceil(len(piles) / across)
    across = math.ceil(len(piles) / rows)
    has_text = any(face.text for pile in piles for face in pile.faces[:1])
    width = min((room + 1) // across - 1, WIDEST_WITH_TEXT if has_text else WIDEST_CARD + 3)
    if size is not Size.SLIM:
        fronts = [_stack_front(pile, symbols, width - 2, size) for pile in piles]
        height = max(map(len, fronts))
        tiles = [
            _framed_stack(pile, body + [[]] * (height - len(body)), symbols, width)
            for pile, body in zip(piles, fronts, strict=True)
        ]
    else:
        tiles = [_slim_stack(pile, symbols, width) for pile in piles]
    spots = map(spot_of, piles)
    return flow([[pointing_at(spot, row) for row in tile] for spot, tile in zip(spots, tiles, strict=True)], room)


def _depth(pile: Pile) -> str:
    return f"×{size_of(pile)}{ARROWS[pile.splay]}" if size_of(pile) > min(len(pile.faces), 1) else ""


def _stack_front(pile: Pile, symbols: Symbols, width: int, size: Size) -> Block:
    rows = front(pile.faces[0], symbols, width, size, whole_name=False) if pile.faces else [[]]
    notes = joined([marks_of(pile.faces[0]) if pile.faces else [], [span(pile.note, "dim")]], ", ", "dim")
    return rows + (wrap(notes, width) if notes else [])


def _framed_stack(pile: Pile, body: Block, symbols: Symbols, width: int) -> Block:
    if not size_of(pile):
        return frame([span(pile.label, "name dim")], "", body, [], "faint", width)
    foot = joined([[Span(_depth(pile), "bold")], tally(pile.icons, symbols)])
    if width_of(foot) > width - 2:
        foot = joined([[Span(_depth(pile), "bold")], tally(pile.icons, symbols, "")])
    top = pile.faces[0] if pile.faces else Face("")
    colour = top.colour or pile.colour
    return frame([span(pile.label, colour or "dim")], top.corner, body, foot, colour, width)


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
