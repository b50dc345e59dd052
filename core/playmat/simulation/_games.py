"""The games of a simulation. Each follows from the plan and its own number, wherever it is played."""

from contextlib import suppress
from hashlib import sha256
from random import Random
from time import thread_time
from typing import Any

from .._errors import PlaymatError, PluginError, RuleError, SetupError
from .._game.results import grade_of, winning_sides
from .._match.match import Match
from .._match.origin import Origin
from .._ruleset.diagnostics import announce
from .._table.window import is_window
from ..bots import Bot, Seat, create_bot
from ..text import quote
from ._plan import RULES, SimulationPlan, prepare_worker
from ._results import GameResult, SeatResult
from ._watching import TurnOrder, Uses


def play_batch(plan: SimulationPlan, numbers: range) -> list[GameResult]:
    """Plays some games in a process that may know nothing of the program that wants them."""
    prepare_worker(plan)
    return [play_game(plan, number) for number in numbers]


def play_game(plan: SimulationPlan, number: int) -> GameResult:
    """The variants take turns, so that a run which is cut short has played the same games in each."""
    started = thread_time()
    table = _Table(plan, number)
    try:
        match = table.play()
        seats = match._guarded(_final_results, match, table)
    except (Exception, SystemExit) as error:
        if table.match is None and isinstance(error, SetupError | PluginError):
            raise
        why = str(error) if isinstance(error, PlaymatError) else f"A plugin raised {type(error).__name__}: {error}"
        return table.broken(why, thread_time() - started)
    grade = grade_of(match.state)
    points = grade.points if grade else None
    return table.result(seats, thread_time() - started, ending=match.ending, grade=points)


class _Table:
    """Plays one game, and knows how far it got if it breaks."""

    order: TurnOrder

    def __init__(self, plan: SimulationPlan, number: int) -> None:
        if plan._variants:
            number, variant = divmod(number, len(plan._variants))
            plan = plan._variants[variant]
        self.plan = plan
        self.number = number
        self.seed = _seed_of(plan, "game", number)
        count = len(plan.players) - plan.bots.count(RULES)
        self.entrants = [(seat - number) % count for seat in range(count)] + [*range(count, len(plan.players))]
        """For each seat, the place of its player in the plan. Automata keep the last seats."""
        self.names = tuple(plan.players[entrant] for entrant in self.entrants)
        self.seats = tuple(SeatResult(plan.players[entrant], plan.bots[entrant]) for entrant in self.entrants)
        self.match: Match | None = None
        self.decisions = 0
        self.fatal_move: str | None = None
        self.uses: Uses | None = None

    def play(self) -> Match:
        plan = self.plan
        self.match = match = Match(plan.game, self.names, seed=self.seed, **plan._settings)
        with_bots = [each for each in self.entrants if plan.bots[each] != RULES]
        bots = [create_bot(plan.bots[each], _seed_of(plan, "bot", self.number, each)) for each in with_bots]
        race = Random(_seed_of(plan, "window", self.number))
        seats = [Seat(match, name) for name in self.names]
        engine = match._engine
        self.order = TurnOrder(engine.game)
        if plan._usage:
            self.uses = Uses(match.rules, len(seats))
        for _ in range(plan.max_decisions):
            asks = engine.open()
            if not asks:
                break
            ask = race.choice(asks) if is_window(asks) else asks[0]
            bot = bots[ask.player.seat]
            move = _choice_of(bot, seats[ask.player.seat])
            if not isinstance(move, str) or move not in ask.offer:
                raise PluginError(f"The bot {bot.name} chose {quote(move)}, which is not one of its moves.")
            if engine.suspended is None and not ask.secret:
                self.order.note(engine, ask.player)
            if self.uses:
                self.uses.note(ask, move)
            self.fatal_move = move
            match.play(move)
            self.fatal_move = None
            if len(ask.offer) > 1:
                self.decisions += 1
        if not match.over:
            raise RuleError(f"The game did not end within {plan.max_decisions:,} decisions (--max-decisions).")
        return match

    def result(self, seats: tuple[SeatResult, ...], seconds: float, **more: Any) -> GameResult:
        return GameResult(self.number, self.seed, seats, self.decisions, seconds, variant=self.plan._name, **more)

    def broken(self, why: str, seconds: float) -> GameResult:
        script = self.script(f"Game {self.number + 1} of a simulation broke: {why}")
        return self.result(self.seats, seconds, error=why, script=script)

    def script(self, title: str) -> str:
        import tomli_w

        from ..scripts import dumps
        from ..scripts._format.writer import beginning

        then = [self.fatal_move] if self.fatal_move else []
        if self.match:
            with suppress(Exception):  # what broke the game may also keep its state from being saved
                bots = {seat.player: seat.bot for seat in self.seats if seat.bot != RULES}
                return dumps(self.match, bots=bots, title=title, then=then)
        origin = Origin(self.plan.rules(), self.names, self.seed, None)
        script = {"title": title} | {key: value for key, value in beginning(origin).items() if value}
        if self.match:
            script["step"] = [{"play": self.match.history + then}]
        return tomli_w.dumps(script)


def _seed_of(plan: SimulationPlan, *what: object) -> int:
    """A seed that tells nothing of any other, and is short enough for a spreadsheet to keep."""
    return int.from_bytes(sha256(repr((plan.seed, *what)).encode()).digest()[:6])


def _choice_of(bot: Bot, seat: Seat) -> str:
    try:
        return bot.choose(seat)
    except PlaymatError:
        raise
    except Exception as error:
        announce(error)
        raise PluginError(f"The bot {bot.name} broke: {type(error).__name__}: {error}") from error


def _final_results(match: Match, table: _Table) -> tuple[SeatResult, ...]:
    game = match.state
    sides = winning_sides(game)
    side_of = {seat: number for number, side in enumerate(sides) for seat in side}
    results = []
    for player, seat, order in zip(game.players, table.seats, table.order.places(), strict=True):
        lines = game.scoresheet(player)
        traits = {str(key): str(value) for key, value in game.traits(player).items()}
        score = sum(lines.values()) if lines else None
        won = player in game.winners
        share = 1 / len(sides) if won else 0
        side = side_of.get(player.seat)
        used = tuple(sorted(table.uses.by_seat[player.seat])) if table.uses else ()
        results.append(SeatResult(seat.player, seat.bot, won, score, traits, share, order, side, used))
    return tuple(results)
