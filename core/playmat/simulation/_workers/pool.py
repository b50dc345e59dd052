"""The worker processes of one machine."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from ..._errors import PlaymatError
from .._games import play_batch
from .._plan import SimulationPlan, prepare_worker
from .._results import GameResult

Batch = Future[list[GameResult]]

_MOST_FAILED_STARTS = 3


class _Worker:
    """One process, in an executor of its own: when a process dies, its executor fails all that it was given."""

    def __init__(self) -> None:
        self.executor = _new_executor()
        self.start: Future[None] | None = None
        self.batch: Batch | None = None
        self.failed_starts = 0

    def is_free(self) -> bool:
        return self.batch is None or self.batch.done()

    def submit(self, plan: SimulationPlan, numbers: range) -> Batch:
        while True:
            try:
                if self.start is None:
                    self.start = self.executor.submit(prepare_worker, plan)
                self.batch = self.executor.submit(play_batch, plan, numbers)
                return self.batch
            except BrokenProcessPool:
                self._replace()

    def _replace(self) -> None:
        self.executor.shutdown()
        had_started = self.start is not None and not isinstance(self.start.exception(), BrokenProcessPool)
        self.failed_starts = 0 if had_started else self.failed_starts + 1
        if self.failed_starts == _MOST_FAILED_STARTS:
            raise PlaymatError("A worker process failed each time that it was started, so the run stopped.")
        self.executor = _new_executor()
        self.start = None


class Pool:
    """Gives each process one batch at a time, and replaces a process that has died."""

    blames_bystanders = False
    most_deaths = 2
    """A game counts as broken when so many processes have died while playing it alone."""

    def __init__(self, jobs: int) -> None:
        self._others = set(multiprocessing.active_children())
        self._workers = [_Worker() for _ in range(jobs)]
        self._starts: dict[Batch, Future[None] | None] = {}

    def room(self) -> int:
        return len(self._workers)

    def submit(self, plan: SimulationPlan, numbers: range) -> Batch:
        worker = next(worker for worker in self._workers if worker.is_free())
        batch = worker.submit(plan, numbers)
        self._starts[batch] = worker.start
        return batch

    def is_lost(self, batch: Batch) -> bool:
        return isinstance(batch.exception(), BrokenProcessPool)

    def killed_its_worker(self, batch: Batch) -> bool:
        """To be asked once of each batch that is done. A process that died while starting is not its doing."""
        start = self._starts.pop(batch)
        return self.is_lost(batch) and start is not None and start.exception() is None

    def close(self) -> None:
        for process in set(multiprocessing.active_children()) - self._others:
            process.kill()
        for worker in self._workers:
            worker.executor.shutdown()


def _new_executor() -> ProcessPoolExecutor:
    # Spawned, not forked: that is the same on every system, and safe beside the progress bar's thread.
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
