"""The items of one panel, in a width."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from playmat.view import Counter, Grid, Item, Note, Pile, Space, Track

from .. import boards, cards
from ..cards import Size, Symbols
from ..spans import Block, flow, span, wrap

GUTTER = 3
_FEWEST_PLACES = 3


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
        case Pile():
            return cards.pile(item, symbols, width, size)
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
    gap = 2 if size is Size.SLIM else GUTTER
    return [row for _, run in groupby(pieces, lambda piece: len(piece) > 1) for row in flow(run, width, gap)]
