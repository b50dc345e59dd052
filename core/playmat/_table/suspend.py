"""Suspends the rules at a question and resumes them with the answer.

A suspended greenlet in a reference cycle is never collected, so nothing on the rules' stack may reach the
match or the greenlet. Dropping the match then frees both.
"""

import threading
from collections.abc import Callable
from typing import Any

from greenlet import getcurrent, greenlet

Suspended = greenlet


class WrongThread(Exception):
    """Suspended rules can go on only in the thread that started them."""


class _Idle(threading.local):
    # Starting a greenlet costs as much as a whole move, so finished ones are used again.
    def __init__(self) -> None:
        self.workers: list[greenlet] = []


_idle = _Idle()
_FINISHED = (None, None)


def _serve() -> None:
    while True:
        job, args = getcurrent().parent.switch(None)  # type: ignore[union-attr]
        job(*args)
        del job, args


def start(job: Callable[..., None], *args: Any) -> tuple[Suspended | None, Any]:
    """Runs a job to its end, giving (None, None), or to a question, giving the suspended rules and that."""
    if workers := _idle.workers:
        worker = workers.pop()
    else:
        worker = greenlet(_serve)
        worker.switch()
    worker.parent = getcurrent()
    if (question := worker.switch(job, args)) is not None:
        return worker, question
    workers.append(worker)
    return _FINISHED


def resume(worker: Suspended, answer: Any) -> tuple[Suspended | None, Any]:
    try:
        worker.parent = getcurrent()
    except ValueError:
        raise WrongThread from None
    if (question := worker.switch(answer)) is not None:
        return worker, question
    if len(workers := _idle.workers) < 8:
        workers.append(worker)
    return _FINISHED


def suspend(question: Any) -> Any:
    """Called by the rules: hands out the question, and returns the answer when it comes."""
    if (caller := getcurrent().parent) is None:
        raise RuntimeError("a question can be asked only while an action, a phase or the set-up is running")
    return caller.switch(question)
