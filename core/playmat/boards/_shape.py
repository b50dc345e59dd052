"""The geometry of a board: its cells, their names and their neighbours. Every game with such a board shares it."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from ..text import fold, quote

LONGEST_SIDE = len(ascii_lowercase)
LETTERED = re.compile(r"[a-z][0-9]{1,9}")
NUMBERED = re.compile(r"(-?[0-9]{1,9})[/,] ?(-?[0-9]{1,9})")


class Point(NamedTuple):
    x: int
    y: int


# North is up on the screen, where y grows downwards. Each row of hexes lies half a cell to the right of the last.
_SQUARE_SIDES = {"n": Point(0, -1), "e": Point(1, 0), "s": Point(0, 1), "w": Point(-1, 0)}
_SQUARE_CORNERS = {"ne": Point(1, -1), "se": Point(1, 1), "sw": Point(-1, 1), "nw": Point(-1, -1)}
_HEX_SIDES = {
    "ne": Point(1, -1),
    "e": Point(1, 0),
    "se": Point(0, 1),
    "sw": Point(-1, 1),
    "w": Point(-1, 0),
    "nw": Point(0, -1),
}


class Plan(NamedTuple):
    """A board as it is declared. A size may be the name of an option, and a board with no size grows."""

    hexes: bool
    width: int | str | None
    height: int | str | None
    hexagon: bool = False
    upward: bool = False
    without: tuple[str, ...] = ()


class Shape:
    """An endless board, whose cells are named like "2/-1"."""

    grows = True
    pattern = NUMBERED

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.sides = _HEX_SIDES if plan.hexes else _SQUARE_SIDES
        self.steps = _HEX_SIDES if plan.hexes else _SQUARE_SIDES | _SQUARE_CORNERS
        if plan.upward:
            self.steps = {name: Point(x, -y) for name, (x, y) in self.steps.items()}
        self.points: dict[str, Point] = {}
        """The cells of a fixed board, in reading order."""
        self.neighbours = lru_cache(maxsize=4096)(self._neighbours)

    def name(self, x: int, y: int) -> str | None:
        return f"{x}/{y}"

    def read(self, typed: str) -> str:
        """The cell that a person meant. Raises ValueError if there is none."""
        found = NUMBERED.fullmatch(fold(typed))
        if not found:
            raise ValueError(f"{quote(typed)} is no cell. Write its column and row, like 2/-1")
        return f"{int(found[1])}/{int(found[2])}"

    def point(self, cell: str) -> Point:
        x, y = self.read(cell).split("/")
        return Point(int(x), int(y))

    def has(self, cell: object) -> bool:
        return isinstance(cell, str) and bool(NUMBERED.fullmatch(cell)) and self.read(cell) == cell

    def step(self, cell: str, direction: str, count: int = 1) -> str | None:
        if direction not in self.steps:
            raise ValueError(f"{quote(direction)} is no direction on this board. Use {', '.join(self.steps)}")
        start = self.point(cell)
        step = self.steps[direction]
        return self.name(start.x + count * step.x, start.y + count * step.y)

    def _neighbours(self, cell: str, diagonal: bool) -> tuple[str, ...]:
        around = [self.step(cell, direction) for direction in (self.steps if diagonal else self.sides)]
        return tuple(filter(None, around))

    def cells(self, occupied: Iterable[str]) -> list[str]:
        """The occupied cells and all that touch them, or else the middle one."""
        cells = {near for cell in occupied for near in (cell, *self.neighbours(cell, False))}
        return sorted(cells or ["0/0"], key=self.reading_order)

    def reading_order(self, cell: str) -> tuple[int, int]:
        x, y = self.point(cell)
        return -y if self.plan.upward else y, x

    def column_label(self, x: int) -> str:
        return str(x)

    def row_label(self, y: int) -> str:
        return str(y)


class FixedShape(Shape):
    """A board with edges, whose cells are named like "c3"."""

    grows = False
    pattern = LETTERED

    def __init__(self, plan: Plan, width: int, height: int) -> None:
        super().__init__(plan)
        side = width
        if plan.hexagon:
            width = height = 2 * side - 1
        if not (1 <= width <= LONGEST_SIDE and 1 <= height <= LONGEST_SIDE):
            raise ValueError(f"a board has 1 to {LONGEST_SIDE} columns and rows, not {width} and {height}")
        for y in reversed(range(height)) if plan.upward else range(height):
            for x in range(width):
                cell = self.column_label(x) + self.row_label(y)
                is_cut_off = plan.hexagon and not side - 1 <= x + y <= 3 * (side - 1)
                if not is_cut_off and cell not in plan.without:
                    self.points[cell] = Point(x, y)
        self._names = {point: cell for cell, point in self.points.items()}
        self._limits = f"a to {self.column_label(width - 1)} and rows 1 to {height}"

    def name(self, x: int, y: int) -> str | None:
        return self._names.get(Point(x, y))

    def read(self, typed: str) -> str:
        cell = fold(typed)
        if cell not in self.points:
            raise ValueError(f"{quote(typed)} is not on the board, which lies within columns {self._limits}")
        return cell

    def point(self, cell: str) -> Point:
        return self.points.get(cell) or self.points[self.read(cell)]

    def has(self, cell: object) -> bool:
        return cell in self.points

    def cells(self, occupied: Iterable[str]) -> list[str]:
        return list(self.points)

    def column_label(self, x: int) -> str:
        return ascii_lowercase[x]

    def row_label(self, y: int) -> str:
        return str(y + 1)


def with_options(plan: Plan, options: Mapping[str, object]) -> Plan:
    """The plan with a number in place of each name of an option."""

    def number(size: int | str | None) -> int | None:
        if not isinstance(size, str):
            return size
        value = options.get(size)
        if not isinstance(value, int):
            raise ValueError(f"a board takes its size from {size!r}, which must be an option with a whole number")
        return value

    return plan._replace(width=number(plan.width), height=number(plan.height))


@lru_cache(maxsize=64)
def shape_of(plan: Plan) -> Shape:
    if plan.width is None or plan.height is None:
        return Shape(plan)
    return FixedShape(plan, int(plan.width), int(plan.height))
