"""Puts panels side by side, and fills the gap beneath a short one with the next."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from .items import GUTTER

_MOST_COLUMNS = 3


class Box(NamedTuple):
    """Panels, by their numbers, that stay one above another. Only boxes of one `side` share a shelf."""

    panels: list[int]
    need: int
    side: str


@dataclass
class Column:
    panels: list[int]
    width: int
    height: int


Shelf = list[Column]
Measure = Callable[[int, int], int]
"""The height of a panel at a width."""


def height_of(shelf: Shelf) -> int:
    return max(column.height for column in shelf)


def shelves(boxes: Sequence[Box], width: int, gap: int, measure: Measure) -> Iterator[Shelf]:
    """`gap` is the number of blank rows between two panels of a column."""

    def height(box: Box, room: int) -> int:
        return sum(measure(panel, room) + gap for panel in box.panels) - gap

    for side, run in groupby(boxes, lambda box: box.side):
        waiting = list(run)
        while waiting:
            abreast = _abreast(waiting, width)
            del waiting[: len(abreast)]
            spare = width - sum(box.need + GUTTER for box in abreast) + GUTTER
            widths = [box.need + (spare + place) // len(abreast) for place, box in enumerate(abreast)]
            shelf = [Column(list(box.panels), w, height(box, w)) for box, w in zip(abreast, widths, strict=True)]
            while waiting and len(shelf) > 1 and side in ("shared", "own"):
                box = waiting[0]
                wide_enough = [column for column in shelf if column.width >= box.need]
                column = min(wide_enough, key=lambda column: column.height, default=None)
                if column is None or column.height + gap + height(box, column.width) > height_of(shelf) + 1:
                    break
                column.panels += waiting.pop(0).panels
                column.height += gap + height(box, column.width)
            yield shelf


def _abreast(boxes: Sequence[Box], width: int) -> list[Box]:
    """As many of the first boxes as fit side by side."""
    taken = [boxes[0]]
    for box in boxes[1:_MOST_COLUMNS]:
        if sum(other.need + GUTTER for other in taken) + box.need > width:
            break
        taken.append(box)
    return taken
