"""Keeps two writers of a save apart, and leaves no file behind."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

WAIT_SECONDS = 3


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Raises `TimeoutError` if another writer keeps the folder. The system frees the lock of a killed process."""
    if sys.platform == "win32":
        from filelock import FileLock

        # Windows deletes no file that is open, so there filelock can safely clear its own away.
        with FileLock(folder / ".playmat.lock", timeout=WAIT_SECONDS):
            yield
    else:
        import fcntl

        # Elsewhere a lock file would have to stay for good: once it is deleted, two writers can each lock their own.
        handle = os.open(folder, os.O_RDONLY)
        deadline = time.monotonic() + WAIT_SECONDS
        try:
            while True:
                try:
                    fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                except BlockingIOError:
                    if time.monotonic() > deadline:
                        raise TimeoutError from None
                    time.sleep(0.005)
            yield
        finally:
            os.close(handle)
