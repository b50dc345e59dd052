"""Win rates by the components and moves that a player used."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, NamedTuple

from .._plan import RULES
from .._results import GameResult
from .._watching import Use
from .estimates import Rate, more_than_noise, p_value

MOST_OF_A_KIND = 5_000
"""A game may spell its moves in endless ways. Those that turn up after so many are not counted."""
FEWEST_GAMES = 20
"""What was used in fewer games is not judged: the test is too rough for them."""


@dataclass
class _Users:
    """`players` counts each player who used the thing, and `tables` each game in which anybody did."""

    players: Rate = field(default_factory=Rate)
    tables: Rate = field(default_factory=Rate)
    expected: float = 0
    """The wins of as many players picked blindly from the same games, and the `variance` of that."""
    variance: float = 0


class _Standing(NamedTuple):
    rate: Rate
    expected: float
    variance: float

    @property
    def excess(self) -> float:
        return self.rate.wins - self.expected

    @property
    def standard_errors(self) -> float:
        return round(self.excess / sqrt(self.variance), 9) if self.variance > 1e-12 else 0


class Usage:
    """Compares those who used a thing with the others at their table, so that long games favour nothing.

    Where the players always win or lose together, it compares whole games with each other.
    """

    def __init__(self) -> None:
        self.users: dict[Use, _Users] = {}
        self.kinds = Counter[str]()
        self.overflowed = False
        self.has_rivals = False
        self.tables = Rate()
        self.table_squares = 0.0

    def add(self, result: GameResult) -> None:
        seats = [seat for seat in result.seats if seat.bot != RULES]
        mean = sum(seat.share for seat in seats) / len(seats)
        spread = sum((seat.share - mean) ** 2 for seat in seats) / len(seats)
        self.has_rivals |= len({seat.share for seat in seats}) > 1
        self.tables.add(mean)
        self.table_squares += mean**2
        shares: dict[Use, list[float]] = defaultdict(list)
        for seat in seats:
            for use in seat._used:
                shares[use].append(seat.share)
        for use, own in shares.items():
            users = self._users_of(use)
            if users is None:
                continue
            for share in own:
                users.players.add(share)
            users.tables.add(mean)
            users.expected += len(own) * mean
            users.variance += _variance_of_a_pick(len(own), len(seats), spread)

    def _users_of(self, use: Use) -> _Users | None:
        if use not in self.users:
            if self.kinds[use.kind] >= MOST_OF_A_KIND:
                self.overflowed = True
                return None
            self.kinds[use.kind] += 1
            self.users[use] = _Users()
        return self.users[use]

    def _standing(self, users: _Users) -> _Standing:
        if self.has_rivals:
            return _Standing(users.players, users.expected, users.variance)
        games = users.tables.games
        spread = self.table_squares / self.tables.games - self.tables.rate**2
        return _Standing(users.tables, games * self.tables.rate, _variance_of_a_pick(games, self.tables.games, spread))

    def judged(self) -> Sequence[Use]:
        return [use for use, users in self.users.items() if users.tables.games >= FEWEST_GAMES]

    def rows(self, table: str) -> list[dict[str, Any]]:
        """The "components" or the "moves", from those most surely tied to winning to those most surely to losing."""
        standings = {use: self._standing(users) for use, users in self.users.items()}
        judged = self.judged()
        p_values = [p_value(standings[use].excess, standings[use].variance, correction=0.5) for use in judged]
        verdicts = dict(zip(judged, more_than_noise(p_values), strict=True))
        wanted = [use for use in standings if (use.kind == "component") == (table == "components")]
        rows = []
        for use in sorted(wanted, key=lambda use: (-standings[use].standard_errors, use)):
            standing = standings[use]
            baseline = standing.expected / standing.rate.games
            figures = {"baseline": baseline, "more_than_noise": verdicts.get(use)}
            rows.append({"name": use.name, "kind": use.kind, **standing.rate.as_row(), **figures})
        return rows


def _variance_of_a_pick(picked: int, among: int, spread: float) -> float:
    """Of the sum of some values that are drawn, without putting back, from values whose variance is `spread`."""
    return picked * (among - picked) / max(among - 1, 1) * spread
