"""Suspends the rules at a question and resumes them with the answer.

A suspended greenlet in a reference cycle is never collected, so nothing on the rules' stack may reach the
match or the greenlet. Dropping the match then frees both.
"""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from greenlet import getcurrent, greenlet

from .questions import Ask

_MAX_IDLE = 8


class Suspended(greenlet):
    """Rules that wait for the answer to one of their `asks`."""

    __slots__ = ("asks",)
    asks: tuple[Ask, ...]


class WrongThread(Exception):
    """Suspended rules can go on only in the thread that started them."""


class _Started:
    """The greenlets of one thread, which are ended with it.

    Only its own thread can unwind a greenlet. One that outlives the thread keeps all that is on its stack for good.
    """

    def __init__(self) -> None:
        self.thread = threading.get_ident()
        self.workers: WeakSet[Suspended] = WeakSet()

    def __del__(self, is_finalizing: Callable[[], bool] = sys.is_finalizing) -> None:
        if is_finalizing() or threading.get_ident() != self.thread:
            return
        getcurrent()  # greenlet now ends those that other threads have dropped
        for worker in list(self.workers):
            if not worker.dead:
                _end(worker)


def _end(worker: Suspended) -> None:
    """Unwinds the rules. A match may still show their game, so what their `finally` blocks do to it is taken back."""
    worker.parent = getcurrent()
    if not worker.asks:
        worker.throw()
        return
    game = worker.asks[0].player.game
    with suppress(Exception):  # the next move replays the action, and reports any fault
        kept = game._copy()
        game._events = []
        try:
            worker.throw()
        finally:
            game.cause = kept.cause
            game._known = kept._known
            for holder, before in zip((game, *game.players), (kept, *kept.players), strict=True):
                type(holder)._copy_fields(before, holder, game.players)
                holder._parts = {kind: part._clone(game.players) for kind, part in before._parts.items()}


class _Idle(threading.local):
    # Starting a greenlet costs as much as a whole move, so finished ones are used again.
    def __init__(self) -> None:
        self.workers: list[Suspended] = []
        self.started = _Started()


_idle = _Idle()


def _serve() -> None:
    while True:
        job, args = getcurrent().parent.switch(None)  # type: ignore[union-attr]
        job(*args)
        del job, args


def start(job: Callable[..., None], *args: Any) -> Suspended | None:
    """Runs a job until it asks a question. Gives None if it ends without one."""
    workers = _idle.workers
    if workers:
        worker = workers.pop()
    else:
        worker = Suspended(_serve)
        worker.asks = ()
        _idle.started.workers.add(worker)
        worker.switch()
    worker.parent = getcurrent()
    asks = worker.switch(job, args)
    if asks is None:
        workers.append(worker)
        return None
    worker.asks = asks
    return worker


def resume(worker: Suspended, answer: str) -> Suspended | None:
    """Runs on to the next question. Gives None if the job ends without one."""
    try:
        worker.parent = getcurrent()
    except ValueError:
        raise WrongThread from None
    if not worker:  # it was ended with its thread
        raise WrongThread
    asks = worker.switch(answer)
    if asks is not None:
        worker.asks = asks
        return worker
    worker.asks = ()  # an idle worker must not keep the game alive
    workers = _idle.workers
    if len(workers) < _MAX_IDLE:
        workers.append(worker)
    return None


def suspend(asks: tuple[Ask, ...]) -> Any:
    """Called by the rules: hands out the questions, and returns the move that answers one."""
    caller = getcurrent().parent
    if caller is None:
        raise RuntimeError("a question can be asked only while an action, a phase or the set-up is running")
    return caller.switch(asks)
