"""How variants differ from the first, measured on pairs of games with the same seed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

from .._results import GameResult
from .estimates import Pairs, more_than_noise
from .totals import shares_by_bot

_MOST_FIGURES = 500
"""Traits and endings may have endless values."""


class Figure(NamedTuple):
    """`unit` is "rate" for a share of the games, and "mean" for an amount."""

    name: str
    unit: str = "rate"
    is_ending: bool = False


class Comparison:
    """A game that broke in one of two variants is left out of their comparison."""

    def __init__(self, names: Sequence[str]) -> None:
        self.first = names[0]
        self.latest: GameResult | None = None
        """The first variant's game, which comes just before the others with its number."""
        self.pairs = dict.fromkeys(names[1:], 0)
        self.figures: dict[str, dict[Figure, Pairs]] = {name: {} for name in names[1:]}

    def add(self, result: GameResult) -> None:
        if result.variant == self.first:
            self.latest = result
            return
        if self.latest is None or self.latest.number != result.number or self.latest.error or result.error:
            return
        self.pairs[result.variant] += 1
        before = _figures_of(self.latest)
        after = _figures_of(result)
        known = self.figures[result.variant]
        for figure in before | after:
            comparable = figure.is_ending or (figure in before and figure in after)
            if comparable and (figure in known or len(known) < _MOST_FIGURES):
                known.setdefault(figure, Pairs()).add(before.get(figure, 0), after.get(figure, 0))

    def rows(self) -> list[dict[str, Any]]:
        rows = []
        p_values = []
        for variant, figures in self.figures.items():
            for figure, pairs in sorted(figures.items(), key=lambda item: _place_of(item[0])):
                if figure.is_ending:  # It counts as 0 in the pairs where neither game ended so.
                    pairs = replace(pairs, count=self.pairs[variant])
                always = figure.is_ending and pairs.before == pairs.after == pairs.count
                if pairs.count > 1 and not always:
                    rows.append({"variant": variant, **_row_of(figure, pairs)})
                    p_values.append(pairs.p_value)
        for row, verdict in zip(rows, more_than_noise(p_values), strict=True):
            row["more_than_noise"] = verdict
        return rows


def _place_of(figure: Figure) -> tuple[int, str]:
    """The general figures keep their order. Endings and then the rest follow by name."""
    if figure.is_ending:
        return 1, figure.name
    return (2, figure.name) if figure.name.startswith("wins ") else (0, "")


def _row_of(figure: Figure, pairs: Pairs) -> dict[str, Any]:
    low, high = pairs.rate_interval() if figure.unit == "rate" else pairs.mean_interval()
    return {
        "figure": figure.name,
        "unit": figure.unit,
        "pairs": pairs.count,
        "baseline": pairs.before / pairs.count,
        "value": pairs.after / pairs.count,
        "difference": pairs.difference,
        "low": low,
        "high": high,
    }


def _figures_of(result: GameResult) -> dict[Figure, float]:
    seats = result.seats
    figures: dict[Figure, float] = {}
    figures[Figure("first player's wins")] = next(seat.share for seat in seats if seat.order == 1)
    figures[Figure("decisions", "mean")] = result.decisions
    scores = [seat.score for seat in seats if seat.score is not None]
    if scores:
        figures[Figure("score", "mean")] = fmean(scores)
    if result.grade is not None:
        figures[Figure("grade", "mean")] = result.grade
    figures[Figure(f"ending: {result.ending or '(unnamed)'}", is_ending=True)] = 1
    if not any(seat.won for seat in seats):
        figures[Figure("nobody wins", is_ending=True)] = 1
    by_bot = shares_by_bot(seats)
    if len(by_bot) > 1:
        for bot, share in by_bot.items():
            figures[Figure(f"wins of {bot}")] = share
    if len(seats) > 1:
        for number, seat in enumerate(seats, 1):
            figures[Figure(f"wins of seat {number}")] = seat.share
    by_trait: dict[str, list[float]] = defaultdict(list)
    for seat in seats:
        for trait, value in seat.traits.items():
            by_trait[f"wins with {trait} {value}"].append(seat.share)
    return figures | {Figure(name): fmean(shares) for name, shares in by_trait.items()}
