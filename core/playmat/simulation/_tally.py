"""The running totals of a simulation. They take no more room for more games."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import sqrt
from pathlib import Path
from statistics import NormalDist
from typing import Any

from ._games import GameResult
from ._plan import SimulationPlan

_Z = NormalDist().inv_cdf(0.975)
_ERRORS_KEPT = 100


@dataclass
class Rate:
    """Wins out of games. A win with allies is whole, and a tie between rivals is split."""

    wins: float = 0
    games: int = 0

    def _add(self, share: float) -> None:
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

    def _as_json(self) -> dict[str, Any]:
        low, high = (round(end, 4) for end in self.interval)
        return {"wins": _plain(self.wins), "games": self.games, "rate": round(self.rate, 4), "interval": [low, high]}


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
        return _Z * sqrt(squares / max(count - 1, 1) / count)

    def _as_json(self) -> dict[str, Any] | None:
        if not self:
            return None
        return {"mean": _plain(self.mean), "median": _plain(self.median), "min": min(self), "max": max(self)}


@dataclass
class Breakage:
    """The games that broke with one error. `script` is the first of them, if it could be saved."""

    error: str
    script: Path | None
    games: int = 0


class Tally:
    """What the games of a simulation add up to. Broken ones count in `played`, `broken` and `decisions` alone.

    `by_seat`, `by_bot` and `by_trait` hold a `Rate` for each; `lengths`, `grades`, `scores` and `bot_scores` are
    `Spread`s.
    """

    def __init__(self, plan: SimulationPlan, games: int) -> None:
        self.plan = plan
        self.games = games
        self.played = self.broken = self.decisions = self.saved = self.without_winner = 0
        self.play_seconds = 0.0
        self.interrupted = False
        self.wins = dict.fromkeys(plan.players, 0.0)
        self.by_seat = [Rate() for _ in plan.players]
        self.by_bot = {bot: Rate() for bot in plan.bots}
        self._by_trait: dict[str, dict[str, Rate]] = defaultdict(lambda: defaultdict(Rate))
        self.endings = Counter[str]()
        self.lengths = Spread()
        self.grades = Spread()
        self.scores = Spread()
        self.bot_scores = {bot: Spread() for bot in plan.bots}
        self.errors: dict[str, Breakage] = {}

    @property
    def finished(self) -> int:
        return self.played - self.broken

    @property
    def by_trait(self) -> dict[str, dict[str, Rate]]:
        """For each trait, the rate of each of its values, best first."""
        return {trait: _best_first(rates) for trait, rates in self._by_trait.items()}

    def _add(self, result: GameResult) -> None:
        self.played += 1
        self.decisions += result.decisions
        if result.error:
            self._add_broken(result)
        else:
            self._add_finished(result)

    def _add_broken(self, result: GameResult) -> None:
        self.broken += 1
        if result.saved_as:
            self.saved += 1
        error = result.error
        if error not in self.errors and len(self.errors) >= _ERRORS_KEPT:
            error = "Other errors"
        self.errors.setdefault(error, Breakage(error, result.saved_as)).games += 1

    def _add_finished(self, result: GameResult) -> None:
        self.endings[result.ending] += 1
        self.lengths[result.decisions] += 1
        if result.grade is not None:
            self.grades[result.grade] += 1
        if not any(seat.won for seat in result.seats):
            self.without_winner += 1
        for rate in self.by_bot.values():
            rate.games += 1
        # A bot that fills two seats of one side has won once.
        shares = {(seat.bot, seat._side): seat.share for seat in result.seats}
        for (bot, _), share in shares.items():
            self.by_bot[bot].wins += share
        for seat, rate in zip(result.seats, self.by_seat, strict=True):
            share = seat.share
            rate._add(share)
            self.wins[seat.player] += share
            for trait, value in seat.traits.items():
                self._by_trait[trait][value]._add(share)
            if seat.score is not None:
                self.scores[seat.score] += 1
                self.bot_scores[seat.bot][seat.score] += 1

    def as_json(self) -> dict[str, Any]:
        """What `playmat simulate --json` prints."""
        return {
            "games": self.games,
            "finished": self.finished,
            "broken": self.broken,
            "interrupted": self.interrupted,
            "decisions": self.decisions,
            "play_seconds": round(self.play_seconds, 6),
            "wins": [_plain(wins) for wins in self.wins.values()],
            "bots": self.plan.bots,
            "seed": self.plan.seed,
            "by_seat": [rate._as_json() for rate in self.by_seat if rate.games],
            "by_bot": {
                bot: {**rate._as_json(), "scores": self.bot_scores[bot]._as_json()}
                for bot, rate in self.by_bot.items()
                if rate.games
            },
            "by_trait": {
                trait: {value: rate._as_json() for value, rate in rates.items()}
                for trait, rates in self.by_trait.items()
            },
            "endings": dict(self.endings.most_common()),
            "lengths": self.lengths._as_json(),
            "scores": self.scores._as_json(),
            **({"grades": self.grades._as_json()} if self.grades else {}),
            "errors": [
                {"error": each.error, "games": each.games, "script": each.script and str(each.script)}
                for each in self.errors.values()
            ],
        }


def _best_first(rates: dict[str, Rate]) -> dict[str, Rate]:
    names = sorted(rates, key=lambda name: (-rates[name].rate, name))
    return {name: rates[name] for name in names}


def _plain(number: float) -> float:
    """Without the dust of adding up thirds, and whole where it is."""
    rounded = round(number, 9)
    return int(rounded) if rounded == int(rounded) else rounded
