"""Waits for a typed line and for other news at once."""

import signal
import sys
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from threading import Semaphore, Thread

_LONGEST_LINE = 100_000


class Signal(Enum):
    NEWS = auto()
    END_OF_INPUT = auto()


class Inbox:
    """Standard input is read on a thread, a line at a time and only when one is wanted."""

    def __init__(self) -> None:
        self._items: SimpleQueue[str | Signal] = SimpleQueue()
        self._wanted = Semaphore(0)
        self._is_reading = False
        if hasattr(signal, "SIGTTIN"):  # Or else a job in the shell's background would be stopped for reading.
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        Thread(target=self._read, name="keyboard", daemon=True).start()

    def _read(self) -> None:
        # Python cannot end while a thread waits in the buffer of sys.stdin.
        with suppress(OSError, AttributeError), open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keys:
            while self._wanted.acquire():
                line = keys.readline(_LONGEST_LINE)
                if not line:
                    break
                self._items.put(line.decode(sys.stdin.encoding, "replace").replace("\ufeff", "").strip())
        self._items.put(Signal.END_OF_INPUT)

    def ring(self) -> None:
        """Says, from any thread, that there is news."""
        self._items.put(Signal.NEWS)

    def take(self, *, typed_too: bool = True) -> str | Signal:
        if typed_too and not self._is_reading:
            self._is_reading = True
            self._wanted.release()
        while True:
            with suppress(Empty):
                item = self._items.get(timeout=0.5)  # On Windows, Ctrl+C does not end a wait.
                if isinstance(item, str):
                    self._is_reading = False
                return item
