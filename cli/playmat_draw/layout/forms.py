"""The forms in which one panel can be drawn, from the fullest to the shortest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from playmat.view import Grid, Item, Note, Panel, Pile

from ..cards import Size, Symbols
from ..spans import Block, merged

DrawItems = Callable[[Sequence[Item], Symbols, int, Size], Block]


class Rank(NamedTuple):
    """How many steps a form lies below the fullest. The like forms of different players' panels have one rank."""

    size: int
    rest: int
    wording: int


@dataclass(eq=False)
class Form:
    """One way to draw a panel. Its stacks, which are the cards in play, may be larger than the `rest` after them."""

    panel: Panel
    size: Size
    rest: Size
    rank: Rank
    is_folded: bool = False
    heights: dict[object, int] = field(default_factory=dict)
    _bodies: dict[int, Block] = field(default_factory=dict)

    def body(self, draw_items: DrawItems, symbols: Symbols, width: int) -> Block:
        if width not in self._bodies:
            items = self.panel.items
            cut = _end_of_stacks(items) if self.size != self.rest else 0
            body = draw_items(items[:cut], symbols, width, self.size)
            body += draw_items(items[cut:], symbols, width, self.rest)
            for spot in {part.spot for line in body for part in line if part.spot}:
                spot.owner = self.panel.owner
            self._bodies[width] = list(map(merged, body))
        return self._bodies[width]


def _end_of_stacks(items: Sequence[Item]) -> int:
    return max((n for n, item in enumerate(items, 1) if isinstance(item, Pile) and item.layout == "stack"), default=0)


def _is_framed(item: Item) -> bool:
    if not isinstance(item, Pile):
        return False
    return item.layout == "stack" or (item.layout == "row" and not all(face.hidden for face in item.faces))


def _wordings(panel: Panel) -> list[Panel]:
    """The panel, and each shorter one that the game gives for it."""
    return [panel, *_wordings(replace(panel.short, owner=panel.owner))] if panel.short else [panel]


def _sizes(panel: Panel, depth: int) -> list[Size]:
    """Without cards a size does little but set the gaps, so not all are worth trying."""
    if has_cards(panel):
        return list(Size)
    if depth:
        return [Size.SLIM]
    return [Size.FRAMED] if panel.short and not has_board(panel) else [Size.FULL, Size.SLIM]


def forms_of(panel: Panel) -> list[Form]:
    """Large cards are kept longest: the panel's shorter wordings are tried before its cards shrink."""
    forms = []
    for depth, wording in enumerate(_wordings(panel)):
        cut = _end_of_stacks(wording.items)
        has_rest = bool(cut) and any(map(_is_framed, wording.items[cut:]))
        for size in _sizes(panel, depth):
            rests = [rest for rest in Size if rest <= size] if has_rest else [size]
            forms += [Form(wording, size, rest, Rank(Size.WHOLE - size, Size.WHOLE - rest, depth)) for rest in rests]
    return sorted(forms, key=lambda form: form.rank)


def folded(form: Form) -> Form:
    """Only the heading, with its note."""
    return Form(replace(form.panel, items=(), width=0), Size.SLIM, Size.SLIM, Rank(len(Size), 0, 0), is_folded=True)


def refs_in(panel: Panel) -> Iterator[str]:
    for item in panel.items:
        if isinstance(item, Grid):
            yield from (getattr(cell, "ref", "") for row in item.rows for cell in row)
        elif not isinstance(item, Note):
            yield getattr(item, "ref", "")
            yield from (face.ref for face in getattr(item, "faces", ()))


def has_cards(panel: Panel) -> bool:
    return any(map(_is_framed, panel.items))


def has_board(panel: Panel) -> bool:
    return any(isinstance(item, Grid) and item.shape for item in panel.items)
