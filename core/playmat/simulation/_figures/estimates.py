"""Rates, means and differences with their intervals, and whether they are more than noise."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import erfc, sqrt
from statistics import NormalDist
from typing import Any

_Z = NormalDist().inv_cdf(0.975)
_FALSE_ALARMS = 0.05
_STUDENT = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306)


@dataclass
class Rate:
    """Wins out of games. A win with allies is whole, and a tie between rivals is split."""

    wins: float = 0
    games: int = 0

    def add(self, share: float) -> None:
        self.wins += share
        self.games += 1

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays sound for few games and for rates near 0 or 1."""
        rate = min(self.rate, 1)
        slack = _Z**2 / self.games
        half = sqrt(slack * rate * (1 - rate) + slack**2 / 4)
        low = (rate + slack / 2 - half) / (1 + slack)
        high = (rate + slack / 2 + half) / (1 + slack)
        return max(low, 0), min(high, 1)

    def as_row(self) -> dict[str, Any]:
        low, high = self.interval
        return {"wins": plain(self.wins), "games": self.games, "rate": self.rate, "low": low, "high": high}

    def as_json(self) -> dict[str, Any]:
        low, high = (round(end, 4) for end in self.interval)
        return {"wins": plain(self.wins), "games": self.games, "rate": round(self.rate, 4), "interval": [low, high]}


class Spread(Counter[float]):
    """How often each value came up."""

    @property
    def mean(self) -> float:
        return sum(value * times for value, times in self.items()) / self.total()

    @property
    def median(self) -> float:
        middle = (self.total() + 1) / 2
        seen = 0
        values = []
        for value in sorted(self):
            seen += self[value]
            if seen > middle - 1:
                values.append(value)
            if seen >= middle:
                break
        return sum(values) / len(values)

    @property
    def margin(self) -> float:
        """Half the width of the mean's 95% interval."""
        mean = self.mean
        count = self.total()
        squares = sum((value - mean) ** 2 * times for value, times in self.items())
        freedom = max(count - 1, 1)
        return student(freedom) * sqrt(squares / freedom / count)

    def as_json(self) -> dict[str, Any] | None:
        if not self:
            return None
        return {"mean": plain(self.mean), "median": plain(self.median), "min": min(self), "max": max(self)}


@dataclass
class Pairs:
    """The sums of one figure over pairs of games: `before` in the first variant, and `after` in the other."""

    count: int = 0
    before: float = 0
    after: float = 0
    squares: float = 0
    sizes: float = 0
    """Like `squares`, this is of the differences."""

    def add(self, before: float, after: float) -> None:
        self.count += 1
        self.before += before
        self.after += after
        self.squares += (after - before) ** 2
        self.sizes += abs(after - before)

    @property
    def difference(self) -> float:
        return (self.after - self.before) / self.count

    def rate_interval(self) -> tuple[float, float]:
        """Bonett and Price's 95% interval: one more pair each way keeps it sound where few pairs differ."""
        count = self.count + 2
        middle = (self.after - self.before) / count
        half = _Z * sqrt(((self.squares + 2) / count - middle**2) / count)
        return max(middle - half, -1), min(middle + half, 1)

    def mean_interval(self) -> tuple[float, float]:
        """Student's 95% interval. It needs two pairs."""
        variance = max(self.squares - self.count * self.difference**2, 0) / (self.count - 1)
        half = student(self.count - 1) * sqrt(variance / self.count)
        return self.difference - half, self.difference + half

    @property
    def p_value(self) -> float:
        """Were the variants alike, each difference could as well have the other sign. For wins, this is McNemar's."""
        if not self.sizes:
            return 1
        return p_value(self.after - self.before, self.squares, correction=self.squares / self.sizes)


def p_value(excess: float, variance: float, correction: float) -> float:
    """How often chance alone strays so far, either way. The `correction` allows for a sum that moves in steps."""
    if variance < 1e-12:
        return 1
    return erfc(max(abs(excess) - correction, 0) / sqrt(2 * variance))


def more_than_noise(p_values: Sequence[float]) -> list[bool]:
    """Holm's method: however many figures are tested, at most one study in twenty has any false alarm."""
    verdicts = [False] * len(p_values)
    surest_first = sorted(range(len(p_values)), key=p_values.__getitem__)
    for rank, index in enumerate(surest_first):
        if p_values[index] > _FALSE_ALARMS / (len(p_values) - rank):
            break
        verdicts[index] = True
    return verdicts


def student(freedom: int) -> float:
    """How many standard errors make half of a 95% interval. Past the table, it is Fisher's expansion."""
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + first / freedom + second / freedom**2 + third / freedom**3


def plain(number: float) -> float:
    """Without the dust of adding up thirds, and whole where it is."""
    rounded = round(number, 9)
    return int(rounded) if rounded == int(rounded) else rounded
