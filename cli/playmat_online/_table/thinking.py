"""Bots, hints and notes on moves. They think on other threads, while the table goes on serving."""

import asyncio
from typing import NamedTuple

from playmat import PlaymatError
from playmat.session import Advice, MoveNote, Seat

from .._protocol import Refusal
from .._threads import in_thread
from .table import Table

_RETRY_SECONDS = 2


async def run_bots(table: Table) -> None:
    """Moves for the bots, until it is cancelled."""
    stuck_at = None
    with table.listening() as changed:
        while await changed.wait():
            changed.clear()
            bot = table.session.bot_to_move()
            if bot is None or stuck_at == (bot, table.feeds[bot].version):
                continue
            try:
                await _move_for(table, bot)
            except Refusal as refusal:
                if refusal.kind == "not_saved":
                    await asyncio.sleep(_RETRY_SECONDS)
                else:
                    stuck_at = (bot, table.feeds[bot].version)
            changed.set()


async def _move_for(table: Table, bot: str) -> None:
    feed = table.feeds[bot]
    version = feed.version
    spec = table.session.bots[bot]
    move = in_thread(table.session.think(bot))
    with table.listening() as changed:
        move.add_done_callback(lambda _: changed.set())
        while not move.done():
            if table.session.bots.get(bot) != spec:
                return  # The host has taken the seat from it, perhaps because it never answers.
            await changed.wait()
            changed.clear()
    if feed.is_current(version):
        table.play_bot(bot, move.result())


class _Hint(NamedTuple):
    version: int
    advice: asyncio.Future[Advice]


class Hints:
    """A seat gets one hint for each question, however often it asks, and has one worked out at a time."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._latest: dict[str, _Hint] = {}

    async def give(self, name: str) -> Advice:
        table = self._table
        seat = _seat_to_help(table, name)
        feed = table.feeds[name]
        hint = self._latest.get(name)
        if hint is None or not feed.is_current(hint.version):
            if hint and not hint.advice.done():
                raise Refusal("too_many", "Your last hint is still being worked out. Ask again in a moment.")
            hint = _Hint(feed.version, in_thread(seat.advice))
            self._latest[name] = hint
        try:
            advice = await asyncio.shield(hint.advice)
        except PlaymatError as error:
            table.tell_host(f"No hint for {name}: {error}")
            raise Refusal("rules_broke", "No hint could be worked out. The host has the details.") from None
        if not feed.is_current(hint.version):
            raise Refusal("stale", "The game has moved on since you asked for the hint.")
        return advice


class _Noted(NamedTuple):
    version: int
    notes: asyncio.Future[list[MoveNote]]


class Notes:
    """The notes on a seat's moves are worked out once for each question, and one question at a time."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._latest: dict[str, _Noted] = {}

    async def give(self, name: str) -> list[MoveNote]:
        _seat_to_help(self._table, name)
        feed = self._table.feeds[name]
        version = feed.version
        while (noted := self._latest.get(name)) and not noted.notes.done():
            await asyncio.wait([noted.notes])
        if feed.is_current(version) and not (noted and feed.is_current(noted.version)):
            noted = _Noted(version, in_thread(_seat_to_help(self._table, name).notes))
            self._latest[name] = noted
            await asyncio.wait([noted.notes])
        if noted is None or not feed.is_current(version):
            raise Refusal("stale", "The game has moved on since you asked for the notes.")
        return noted.notes.result()


def _seat_to_help(table: Table, name: str) -> Seat:
    table.check_is_person(name)
    if not table.ledger.entries.hints:
        raise Refusal("forbidden", "The host has switched hints off.")
    seat = table.session.seat(name)
    if not seat.moves():
        raise Refusal("not_now", "There is a hint only when you have something to decide.")
    return seat
