"""The tables of a simulation's report, with their bars."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count
from math import floor
from typing import NamedTuple

from rich.cells import cell_len

from .console import can_write, harmless, say

_BAR_WIDTH = 24
_MOST_BINS = 12
_MOST_ROWS = 20


class Row(NamedTuple):
    """A line of a table. `filled` is how much of the bar beside it is drawn, from 0 to 1."""

    label: str
    figures: list[str]
    filled: float = 0


def print_histogram(title: str, unit: str, spread: Mapping[float, int]) -> None:
    low, high = floor(min(spread)), floor(max(spread))
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < _MOST_BINS)
    bins = Counter[int]()
    for value, times in spread.items():
        bins[floor(value) // width] += times
    first, last = min(bins), max(bins)
    digits = max(len(f"{first * width:,}"), len(f"{(last + 1) * width - 1:,}"))
    rows = []
    for index in range(first, last + 1):
        label = f"{index * width:{digits},}"
        if width > 1:
            label += f" to {(index + 1) * width - 1:{digits},}"
        rows.append(Row(label, [f"{bins[index]:,}"], bins[index] / max(bins.values())))
    print_table((title, unit), rows)


def print_table(heading: Sequence[str], rows: Sequence[Row]) -> None:
    half = _MOST_ROWS // 2
    left_out = len(rows) - _MOST_ROWS
    if left_out > 1:
        rows = [*rows[:half], *rows[-half:]]
    top, *lines = _aligned([heading, *([f"  {row.label}", *row.figures] for row in rows)])
    say()
    say((top, "bold"))
    for index, row in enumerate(rows):
        if left_out > 1 and index == half:
            say((f"  ... and {left_out:,} between these; --json has them all", "dim"))
        say(lines[index], (f"  {_bar(row.filled)}".rstrip(), "cyan"))


def _aligned(table: Sequence[Sequence[str]]) -> list[str]:
    """The lines of a table, with its first column to the left and the others to the right."""
    columns: list[list[str]] = []
    for column in zip(*table, strict=True):
        cells = [harmless(cell).replace("\n", " ") for cell in column]
        width = max(map(cell_len, cells))
        padded = []
        for cell in cells:
            gap = " " * (width - cell_len(cell))
            padded.append(gap + cell if columns else cell + gap)
        columns.append(padded)
    return ["  ".join(line) for line in zip(*columns, strict=True)]


def _bar(filled: float) -> str:
    if not filled:
        return ""
    eighths = max(round(filled * _BAR_WIDTH * 8), 1)  # Anything above nothing shows.
    if can_write("█▏"):
        return "█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8]
    return "#" * ((eighths + 7) // 8)


def figure(number: float) -> str:
    return f"{number:,.1f}".removesuffix(".0")
