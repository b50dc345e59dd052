"""Bridges between an event loop and ordinary code. No thread here keeps the program from ending."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import CancelledError, Future
from threading import Thread
from typing import Any, TypeVar

from playmat import PlaymatError

T = TypeVar("T")


class LoopThread:
    """An event loop on a thread of its own."""

    def __init__(self, name: str) -> None:
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._thread = Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._stopping.wait())

    def wait_for(self, work: Coroutine[Any, Any, T]) -> T:
        try:
            result = asyncio.run_coroutine_threadsafe(work, self._loop)
        except RuntimeError:  # The loop is closed.
            work.close()
            raise PlaymatError("The table has been left.") from None
        try:
            return result.result()
        except CancelledError:  # Another thread has called `stop`, as when somebody quits during a hint.
            raise PlaymatError("The table has been left.") from None

    def call(self, function: Callable[..., T], *args: Any) -> T:
        async def work() -> T:
            return function(*args)

        return self.wait_for(work())

    def stop(self) -> None:
        """Cancels what still runs on the loop, and waits for that to end."""
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()


def in_thread(job: Callable[[], T]) -> asyncio.Future[T]:
    """Like `asyncio.to_thread`, whose threads would make quitting wait for a bot to finish thinking."""
    result: Future[T] = Future()
    result.set_running_or_notify_cancel()

    def work() -> None:
        try:
            result.set_result(job())
        except Exception as error:
            result.set_exception(error)

    Thread(target=work, name="thinking", daemon=True).start()
    return asyncio.wrap_future(result)
