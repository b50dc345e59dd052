"""The running totals of a simulation. They take no more room for more games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from pathlib import Path
from statistics import NormalDist
from typing import Any

from ._games import Result, SimulationPlan

_Z = NormalDist().inv_cdf(0.975)
_ERRORS_KEPT = 100


@dataclass
class Rate:
    """Wins out of games. A shared win is split."""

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
        rate, slack = min(self.rate, 1), _Z**2 / self.games
        half = sqrt(slack * rate * (1 - rate) + slack**2 / 4)
        return max((rate + slack / 2 - half) / (1 + slack), 0), min((rate + slack / 2 + half) / (1 + slack), 1)

    def as_json(self) -> dict[str, Any]:
        low, high = (round(end, 4) for end in self.interval)
        return {"wins": _plain(self.wins), "games": self.games, "rate": round(self.rate, 4), "interval": [low, high]}


class Spread(Counter[float]):
    """How often each value came up."""

    @property
    def mean(self) -> float:
        return sum(value * times for value, times in self.items()) / self.total()

    @property
    def median(self) -> float:
        middle, seen, values = (self.total() + 1) / 2, 0, []
        for value in sorted(self):
            seen += self[value]
            values += [value] if seen > middle - 1 else []
            if seen >= middle:
                break
        return sum(values) / len(values)

    @property
    def margin(self) -> float:
        """Half the width of the mean's 95% interval."""
        mean, count = self.mean, self.total()
        squares = sum((value - mean) ** 2 * times for value, times in self.items())
        return _Z * sqrt(squares / max(count - 1, 1) / count)

    def as_json(self) -> dict[str, Any] | None:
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
    """Broken games count in `played`, `broken` and `decisions`, and in nothing else."""

    def __init__(self, study: SimulationPlan, games: int) -> None:
        self.study, self.games = study, games
        self.played = self.broken = self.decisions = self.saved = self.without_winner = 0
        self.play_seconds = self.cpu_seconds = 0.0
        self.interrupted = False
        self.wins = [0.0] * len(study.names)
        self.by_seat = [Rate() for _ in study.names]
        self.by_bot = {bot: Rate() for bot in study.bots}
        self.by_trait: dict[str, dict[str, Rate]] = defaultdict(lambda: defaultdict(Rate))
        self.endings = Counter[str]()
        self.lengths, self.scores = Spread(), Spread()
        self.bot_scores = {bot: Spread() for bot in study.bots}
        self.errors: dict[str, Breakage] = {}

    @property
    def finished(self) -> int:
        return self.played - self.broken

    def add(self, result: Result, script: Path | None) -> None:
        self.played += 1
        self.decisions += result.decisions
        self.cpu_seconds += result.cpu_seconds
        if result.error:
            self.broken += 1
            self.saved += script is not None
            error = result.error if result.error in self.errors or len(self.errors) < _ERRORS_KEPT else "Other errors"
            self.errors.setdefault(error, Breakage(error, script)).games += 1
            return
        self.endings[result.ending] += 1
        self.lengths[result.decisions] += 1
        winners = sum(seat.won for seat in result.seats)
        self.without_winner += not winners
        for rate in self.by_bot.values():
            rate.games += 1
        for seat, rate in zip(result.seats, self.by_seat, strict=True):
            share = 1 / winners if seat.won else 0
            rate.add(share)
            self.wins[seat.entrant] += share
            self.by_bot[seat.bot].wins += share
            for trait, value in seat.traits.items():
                self.by_trait[trait][value].add(share)
            if seat.score is not None:
                self.scores[seat.score] += 1
                self.bot_scores[seat.bot][seat.score] += 1

    def as_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "finished": self.finished,
            "broken": self.broken,
            "interrupted": self.interrupted,
            "decisions": self.decisions,
            "play_seconds": round(self.play_seconds, 6),
            "wins": [_plain(wins) for wins in self.wins],
            "bots": self.study.bots,
            "seed": self.study.seed,
            "by_seat": [rate.as_json() for rate in self.by_seat if rate.games],
            "by_bot": {
                bot: {**rate.as_json(), "scores": self.bot_scores[bot].as_json()}
                for bot, rate in self.by_bot.items()
                if rate.games
            },
            "by_trait": {
                trait: {value: rate.as_json() for value, rate in best_first(rates.items())}
                for trait, rates in self.by_trait.items()
            },
            "endings": dict(self.endings.most_common()),
            "lengths": self.lengths.as_json(),
            "scores": self.scores.as_json(),
            "errors": [
                {"error": each.error, "games": each.games, "script": each.script and str(each.script)}
                for each in self.errors.values()
            ],
        }


def best_first(rates: Iterable[tuple[str, Rate]]) -> list[tuple[str, Rate]]:
    return sorted(rates, key=lambda named: (-named[1].rate, named[0]))


def _plain(number: float) -> float:
    """Without the dust of adding up thirds, and whole where it is."""
    rounded = round(number, 9)
    return int(rounded) if rounded == int(rounded) else rounded
