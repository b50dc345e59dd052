"""A game that stops at pauses, as one between people must.

The answer to a pause is no move: `played` and the history are those of the same game without pauses. It is marked
among the events of the move before it, so that for a seat it can count just as a real answer does.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from .._errors import RuleError
from .._game.game import Game
from .._table.audience import NOBODY, Audience
from .._table.events import Event, Said
from .._table.pauses import Pause, pausing
from .._table.questions import Ask
from .engine import Checkpoint, Dealer, Engine
from .record import Record


class Point(NamedTuple):
    """Where a game stands: after so many moves, and so many pauses since the last."""

    played: int
    pauses: int


class _Answered(Said):
    """An event that nobody is told. Its arguments are the player who answered a pause, and the answer."""

    __slots__ = ()


class PausingEngine(Engine):
    """`seats` are those who get pauses."""

    __slots__ = ("seats",)

    def __init__(
        self, deal: Dealer, checkpoint: Checkpoint, past: Record | None, seats: Audience, game: Game[Any] | None = None
    ) -> None:
        self.seats = seats
        super().__init__(deal, checkpoint, past, game)

    @contextmanager
    def _pausing(self, game: Game[Any]) -> Iterator[None]:
        outer_game = pausing.game
        outer_seats = pausing.seats
        pausing.game = game
        pausing.seats = self.seats
        try:
            yield
        finally:
            pausing.game = outer_game
            pausing.seats = outer_seats

    def set_up(self, game: Game[Any], position: Mapping[str, Any] | None) -> None:
        with self._pausing(game):
            super().set_up(game, position)

    def step(self, ask: Ask, move: str) -> None:
        if not isinstance(ask, Pause):
            with self._pausing(self.game):
                super().step(ask, move)
            return
        played = self.played
        with self._pausing(self.game):
            super().step(ask, move)
        if self.played == played:  # It was made again on this thread, and answered there.
            return
        answer = self.past
        before = answer.previous
        assert before is not None
        mark = _Answered("", (answer.player, move), NOBODY, NOBODY)
        self.past = before._replace(events=[*before.events, mark, *answer.events])
        self.played = played
        if self.suspended is None and not played:
            self.add_checkpoint()  # The set-up is over.

    def _rebuild(self) -> None:
        self.become(engine_at(self, point_of(self)))

    def pass_pauses(self, most: int | None = None) -> None:
        """Answers the pauses that are next, or at most so many."""
        while most != 0 and is_paused(self):
            ask = self.open()[0]
            self.step(ask, *ask.offer)
            if most is not None:
                most -= 1

    def unpaused(self) -> Engine:
        return self.at(self.played) if is_paused(self) else self

    def at(self, played: int) -> Engine:
        return self.replayed(played, None)

    def replayed(self, played: int, pauses: int | None) -> "PausingEngine":
        """An independent game after so many moves, and then so many pauses or, with None, all."""
        checkpoint = self.checkpoint
        latest = played if pauses is None else played - 1  # A checkpoint lies past its move's pauses.
        while checkpoint.played > latest and checkpoint.earlier is not None:
            checkpoint = checkpoint.earlier
        return _replayed(self, checkpoint, self.seats, played, pauses)

    def fork(self) -> Engine:
        checkpoint = self.action_checkpoint()
        if self.suspended is None:
            return PausingEngine(self.deal, checkpoint, self.past, self.seats)
        return engine_at(self, point_of(self))


def _replayed(
    engine: Engine, checkpoint: Checkpoint, seats: Audience, played: int, pauses: int | None
) -> PausingEngine:
    twin = PausingEngine(engine.deal, checkpoint, engine.past_at(checkpoint.played), seats)
    for move in engine.moves_since(checkpoint.played)[: played - checkpoint.played]:
        twin.pass_pauses()
        twin.replay(move)
    twin.pass_pauses(pauses)
    return twin


def is_paused(engine: Engine) -> bool:
    return engine.suspended is not None and isinstance(engine.open()[0], Pause)


def point_of(engine: Engine) -> Point:
    return Point(engine.played, sum(type(event) is _Answered for event in engine.past.events))


def engine_at(engine: Engine, point: Point) -> Engine:
    """An independent game as this one stood at that point."""
    if isinstance(engine, PausingEngine):
        return engine.replayed(point.played, point.pauses)
    return engine.at(point.played)


def with_pauses(engine: Engine, seats: Audience, answered: int) -> Engine:
    """The game played again with pauses for these seats, of which so many since the last move are `answered`.

    One that had pauses already stays where it stood.
    """
    had_pauses = isinstance(engine, PausingEngine)
    if seats == (engine.seats if isinstance(engine, PausingEngine) else NOBODY):
        return engine
    start = engine.checkpoint
    while start.earlier is not None:
        start = start.earlier
    if not start.played and engine.past_at(0).events:
        start = Checkpoint(None, 0, None)  # The set-up can pause too.
    pauses: int | None = answered
    if had_pauses:
        pauses = point_of(engine).pauses if is_paused(engine) else None
    try:
        return _replayed(engine, start, seats, engine.played, pauses)
    except RuleError:  # Rules that cannot be replayed can still be played on.
        return engine


def past_all_pauses(engine: Engine) -> Engine:
    """A game between actions, which `with_pauses` will not take back to a pause in the last of them."""
    return PausingEngine(engine.deal, engine.action_checkpoint(), engine.past, NOBODY)


def split(record: Record) -> list[Record]:
    """The record of a move, and after it one for each pause that was answered before the next."""
    events: list[Event] = []
    parts = [record._replace(events=events)]
    for event in record.events:
        if type(event) is _Answered:
            player, move = event.args
            events = []
            parts.append(Record(None, player, move, events, NOBODY))
        else:
            events.append(event)
    return parts


def records_from(engine: Engine, point: Point) -> list[Record]:
    """The records of all the moves and pauses that have followed a point."""
    records = split(engine.past_at(point.played))[point.pauses + 1 :]
    for record in engine.records_since(point.played):
        records += split(record)
    return records
