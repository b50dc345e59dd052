"""What differs between two tables, in the labels of the game's own score and view."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from ..._match.match import Match
from ...text import fold
from ...view import Counter, Grid, Item, Pile, Track

_USUALLY = 0.6
"""A change is told if at least this share of the samples go that way."""


class Figure(NamedTuple):
    """Something of one player's that can be counted. A pile that is not shown counts as empty."""

    owner: str
    label: str
    is_score: bool = False
    is_pile: bool = False


Figures = dict[Figure, int]


class Change(NamedTuple):
    """Its amount `varies` between samples. In some it does not happen, unless it comes `always`."""

    figure: Figure
    amount: int
    varies: bool
    always: bool

    def __str__(self) -> str:
        amount = f"{'about ' if self.varies else ''}{self.amount:+}"
        label = self.figure.label
        chance = "" if self.always or self.varies else "probably "
        if self.figure.is_score and "point" not in fold(label):
            return f"{chance}{amount} {'point' if abs(self.amount) == 1 else 'points'} in {label}"
        return f"{label} {chance}{amount}"


def figures_of(match: Match, viewer: str) -> Figures:
    """The lines of the score, and then what the viewer's table counts for each player."""
    figures = {}
    for owner, lines in match.scores().items():
        figures.update({Figure(owner, label, is_score=True): points for label, points in lines.items()})
    scored = {fold(figure.label) for figure in figures}
    for panel in match.view(viewer).panels:
        for item in panel.items:
            for figure, number in _counted(item, panel.owner, match.players):
                if figure.label and fold(figure.label) not in scored:
                    figures[figure] = number
    return figures


def _counted(item: Item, owner: str | None, players: Sequence[str]) -> Iterator[tuple[Figure, int]]:
    if isinstance(item, Grid):
        yield from _counted_in_grid(item, players)
    elif owner is None:
        return
    elif isinstance(item, Counter) and (number := _number(item.value)) is not None:
        yield Figure(owner, str(item.label)), number
    elif isinstance(item, Track) and item.position is not None:
        yield Figure(owner, f"{item.label} track"), item.position
    elif isinstance(item, Pile) and item.layout != "stack":  # The height of a stack says little.
        yield Figure(owner, str(item.label), is_pile=True), len(item.faces) if item.count is None else item.count


def _counted_in_grid(grid: Grid, players: Sequence[str]) -> Iterator[tuple[Figure, int]]:
    """A table with a row or a column for each player."""
    for row_label, row in zip(map(str, grid.row_labels), grid.rows, strict=False):
        for column, cell in zip(map(str, grid.columns), row, strict=False):
            number = _number(cell)
            if number is not None and row_label in players:
                yield Figure(row_label, column), number
            elif number is not None and column in players:
                yield Figure(column, row_label), number


def _number(value: object) -> int | None:
    """It also reads the first figure of a text such as "1/3"."""
    text = str(value).partition("/")[0].strip() if isinstance(value, int | str) else ""
    return int(text) if text.removeprefix("-").isdecimal() else None


def usual_changes(pairs: Sequence[tuple[Figures, Figures]]) -> list[Change]:
    """What changes the same way from before to after in most of the pairs."""
    changes = []
    for figure in dict.fromkeys(figure for _, after in pairs for figure in after):
        amounts = [_difference(figure, before, after) for before, after in pairs]
        mean = fmean(amounts)
        that_way = [amount for amount in amounts if amount * mean > 0]
        if len(that_way) >= _USUALLY * len(amounts):
            varies = len(set(that_way)) > 1
            changes.append(Change(figure, round(fmean(that_way)), varies, always=len(that_way) == len(amounts)))
    return changes


def possible_points(before: Match, ends: Sequence[Match], player: str) -> list[Change]:
    """The changes to the player's score in the first of the ends that has any."""
    old = before.scores()[player]
    for end in ends:
        amounts = {label: points - old.get(label, 0) for label, points in end.scores()[player].items()}
        if changed := [label for label in amounts if amounts[label]]:
            return [Change(Figure(player, label, is_score=True), amounts[label], False, True) for label in changed]
    return []


def _difference(figure: Figure, before: Figures, after: Figures) -> int:
    if figure.is_score or figure.is_pile or (figure in before and figure in after):
        return after.get(figure, 0) - before.get(figure, 0)
    return 0


def in_words(changes: Iterable[Change], most: int) -> str:
    """Points and the largest changes, with gains before costs. What a table shows twice is told once."""
    told: list[Change] = []
    for change in sorted(changes, key=lambda change: (not change.figure.is_score, -abs(change.amount), -change.amount)):
        if len(told) < most and not any(_is_repeat(change, other) for other in told):
            told.append(change)
    return ", ".join(map(str, sorted(told, key=lambda change: (not change.figure.is_score, change.amount < 0))))


def _is_repeat(change: Change, other: Change) -> bool:
    shorter, longer = sorted([fold(change.figure.label), fold(other.figure.label)], key=len)
    return change.amount == other.amount and f" {shorter} " in f" {longer} "
