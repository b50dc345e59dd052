"""The running totals of one variant's games. They take no more room for more games."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from .._plan import SimulationPlan
from .._results import GameResult, SeatResult
from .estimates import Rate, Spread, plain
from .usage import Usage

Row = dict[str, Any]
TABLES = ("bots", "order", "seats", "traits", "endings", "lengths", "scores", "grades", "components", "moves")


class Totals:
    """Only finished games are added."""

    def __init__(self, plan: SimulationPlan) -> None:
        self.plan = plan
        self.finished = 0
        self.broken = 0
        self.without_winner = 0
        self.with_losers_and_winners = 0
        self.wins = dict.fromkeys(plan.players, 0.0)
        self.by_seat = [Rate() for _ in plan.players]
        self.by_order = [Rate() for _ in plan.players]
        self.by_bot = {bot: Rate() for bot in plan.bots}
        self.by_trait: dict[str, dict[str, Rate]] = defaultdict(lambda: defaultdict(Rate))
        self.went_first = Counter[str]()
        """How often each bot did."""
        self.endings = Counter[str]()
        self.lengths = Spread()
        self.grades = Spread()
        self.scores = Spread()
        self.bot_scores = {bot: Spread() for bot in plan.bots}
        self.usage = Usage() if plan._usage else None

    def add(self, result: GameResult) -> None:
        self.finished += 1
        self.endings[result.ending] += 1
        self.lengths[result.decisions] += 1
        if result.grade is not None:
            self.grades[result.grade] += 1
        winners = sum(seat.won for seat in result.seats)
        if not winners:
            self.without_winner += 1
        elif winners < len(result.seats):
            self.with_losers_and_winners += 1
        for bot, share in shares_by_bot(result.seats).items():
            self.by_bot[bot].add(share)
        for seat, rate in zip(result.seats, self.by_seat, strict=True):
            rate.add(seat.share)
            self._add_seat(seat)
        if self.usage:
            self.usage.add(result)

    def _add_seat(self, seat: SeatResult) -> None:
        self.wins[seat.player] += seat.share
        self.by_order[seat.order - 1].add(seat.share)
        if seat.order == 1:
            self.went_first[seat.bot] += 1
        for trait, value in seat.traits.items():
            self.by_trait[trait][value].add(seat.share)
        if seat.score is not None:
            self.scores[seat.score] += 1
            self.bot_scores[seat.bot][seat.score] += 1

    def rows(self, table: str) -> list[Row]:
        if not self.finished:
            return []
        match table:
            case "bots":
                return [self._bot_row(bot) for bot in self.by_bot]
            case "order":
                return [{"order": place, **rate.as_row()} for place, rate in enumerate(self.by_order, 1)]
            case "seats":
                return [{"seat": seat, **rate.as_row()} for seat, rate in enumerate(self.by_seat, 1)]
            case "traits":
                return [
                    {"trait": trait, "value": value, **rate.as_row()}
                    for trait, rates in self.by_trait.items()
                    for value, rate in _best_first(rates).items()
                ]
            case "endings":
                return [{"ending": ending, "games": games} for ending, games in self.endings.most_common()]
            case "components" | "moves":
                return self.usage.rows(table) if self.usage else []
            case _:
                spread = {"lengths": self.lengths, "scores": self.scores, "grades": self.grades}[table]
                return [{"value": value, "count": count} for value, count in sorted(spread.items())]

    def _bot_row(self, bot: str) -> Row:
        scores = self.bot_scores[bot]
        return {
            "bot": bot,
            "seats": self.plan.bots.count(bot),
            **self.by_bot[bot].as_row(),
            "score": scores.mean if scores else None,
            "score_margin": scores.margin if scores.total() > 1 else None,
        }

    def as_json(self) -> dict[str, Any]:
        figures = {
            "wins": [plain(wins) for wins in self.wins.values()],
            "bots": self.plan.bots,
            "seed": self.plan.seed,
            "by_seat": [rate.as_json() for rate in self.by_seat if rate.games],
            "by_order": [rate.as_json() for rate in self.by_order if rate.games],
            "by_bot": {
                bot: {**rate.as_json(), "scores": self.bot_scores[bot].as_json()}
                for bot, rate in self.by_bot.items()
                if rate.games
            },
            "by_trait": {
                trait: {value: rate.as_json() for value, rate in _best_first(rates).items()}
                for trait, rates in self.by_trait.items()
            },
            "without_winner": self.without_winner,
            "endings": dict(self.endings.most_common()),
            "lengths": self.lengths.as_json(),
            "scores": self.scores.as_json(),
        }
        if self.grades:
            figures["grades"] = self.grades.as_json()
        if self.usage:
            figures["by_component"] = [row_as_json(row) for row in self.usage.rows("components")]
            figures["by_move"] = [row_as_json(row) for row in self.usage.rows("moves")]
        return figures


def shares_by_bot(seats: Sequence[SeatResult]) -> dict[str, float]:
    """A bot that fills two seats of one side has won once."""
    by_side = {(seat.bot, seat._side): seat.share for seat in seats}
    shares: dict[str, float] = defaultdict(float)
    for (bot, _), share in by_side.items():
        shares[bot] += share
    return shares


def row_as_json(row: Row) -> Row:
    """Rounded, and with `low` and `high` as one `interval`."""
    rounded = {key: round(value, 4) if isinstance(value, float) else value for key, value in row.items()}
    interval = [rounded.pop("low"), rounded.pop("high")]
    return rounded | {"interval": interval}


def _best_first(rates: Mapping[str, Rate]) -> dict[str, Rate]:
    names = sorted(rates, key=lambda name: (-rates[name].rate, name))
    return {name: rates[name] for name in names}
