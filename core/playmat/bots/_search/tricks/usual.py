"""What a card usually brings the player who plays it, learned from the lines of one search."""

from collections import defaultdict
from dataclasses import fields
from typing import Any

from ...._table.zones import Component

_DOUBT = 30
"""A card, or a kind of card, must be played so often before half of what it has shown is believed."""
_COMMON_FIELDS = len(fields(Component))

Gains = dict[Component, float]


class UsualGains:
    """Few lines tell little of one card, so it is taken to be like the others with such a rank, suit and so on."""

    def __init__(self) -> None:
        self._totals: Gains = defaultdict(float)
        self._plays: dict[Component, int] = defaultdict(int)

    def add(self, card: Component, gain: float) -> None:
        self._totals[card] += gain
        self._plays[card] += 1

    def of(self, wanted: list[Component]) -> Gains:
        """The usual gains of these cards. Each field of the cards explains what those before it have left over."""
        plays = {card: self._plays.get(card, 0) for card in (*self._plays, *wanted)}
        if not self._plays:
            return dict.fromkeys(wanted, 0.0)
        gains = dict.fromkeys(plays, sum(self._totals.values()) / sum(plays.values()))
        for field in fields(wanted[0])[_COMMON_FIELDS:]:
            values: dict[Component, Any] = {card: getattr(card, field.name, None) for card in plays}
            if all(isinstance(value, int | float) for value in values.values()):
                self._fit_line(gains, plays, values)
            else:
                self._fit_kinds(gains, plays, {card: str(value) for card, value in values.items()})
        return {card: gains[card] + self._left_over(card, gains) / (plays[card] + _DOUBT) for card in wanted}

    def _left_over(self, card: Component, gains: Gains) -> float:
        return self._totals.get(card, 0.0) - self._plays.get(card, 0) * gains[card]

    def _fit_line(self, gains: Gains, plays: dict[Component, int], numbers: dict[Component, float]) -> None:
        count = sum(plays.values())
        middle = sum([numbers[card] * times for card, times in plays.items()]) / count
        spread = sum([(numbers[card] - middle) ** 2 * times for card, times in plays.items()]) / count
        if not spread > 0:
            return
        together = sum([(numbers[card] - middle) * self._left_over(card, gains) for card in plays])
        slope = together / spread / (count + _DOUBT / 4)
        for card in gains:
            gains[card] += slope * (numbers[card] - middle)

    def _fit_kinds(self, gains: Gains, plays: dict[Component, int], kinds: dict[Component, str]) -> None:
        left_over: dict[str, float] = defaultdict(float)
        count: dict[str, int] = defaultdict(int)
        for card, kind in kinds.items():
            left_over[kind] += self._left_over(card, gains)
            count[kind] += plays[card]
        for card, kind in kinds.items():
            gains[card] += left_over[kind] / (count[kind] + _DOUBT)
