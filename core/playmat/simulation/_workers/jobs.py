"""Where a simulation's games are played: in this process, in a pool of them, or on a Dask cluster."""

import os
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, wait
from contextlib import contextmanager, redirect_stdout

from ..._errors import PlaymatError
from .._games import _Table, play_game
from .._plan import SimulationPlan
from .._results import GameResult
from .cluster import Cluster, connect
from .pool import Batch, Pool

Recorder = Callable[[list[GameResult]], None]

BATCH_SECONDS = 0.2
"""Long enough to hide the cost of sending a batch, short enough for a lively bar and a prompt Ctrl-C."""
CONNECT_SECONDS = 10
_LARGEST_BATCH = 500
_MOST_JOBS_A_CORE = 4
_MOST_JOBS_ON_WINDOWS = 61


def play_games(
    plan: SimulationPlan, games: int, record: Recorder, *, jobs: int, scheduler: str | None, warn: Callable[[str], None]
) -> None:
    """Records the games in the order of their numbers. If it is cut short, it records those that are done."""
    jobs = min(jobs or _cores(), games, _most_jobs())
    if scheduler is None and jobs == 1:
        for number in range(games):
            with redirect_stdout(sys.stderr):  # what a plugin prints must not get into the JSON
                result = play_game(plan, number)
            record([result])
        return
    if scheduler is not None:
        with connect(scheduler, CONNECT_SECONDS, warn) as cluster:
            _Sharing(plan, games, record, cluster).run()
        return
    pool = Pool(jobs)
    try:
        _Sharing(plan, games, record, pool).run()
    except (PlaymatError, BrokenPipeError):
        raise
    except Exception as error:
        raise PlaymatError(f"A worker process failed, so the run stopped: {type(error).__name__}: {error}") from error
    finally:
        with uninterrupted():
            pool.close()


class _Sharing:
    """Shares the games out in batches, and has those of a worker that dies played again."""

    def __init__(self, plan: SimulationPlan, games: int, record: Recorder, workers: Pool | Cluster) -> None:
        self.plan = plan
        self.games = games
        self.record = record
        self.workers = workers
        self.sent = 0
        self.recorded = 0
        self.size = 1
        self.running: dict[Batch, range] = {}
        self.again: deque[range] = deque()
        self.deaths = Counter[int]()
        self.suspect: Batch | None = None
        """The game that has the whole cluster to itself, to see whether it is the one that kills workers."""
        self.waiting: dict[int, list[GameResult]] = {}
        """Results by the number of their first game, until all the games before them are in."""

    def run(self) -> None:
        try:
            while self.recorded < self.games:
                self._send()
                done, _ = wait(self.running, timeout=1, return_when=FIRST_COMPLETED)
                with uninterrupted():
                    for batch in done:
                        self._receive(batch)
                    while self.recorded in self.waiting:
                        results = self.waiting.pop(self.recorded)
                        self.recorded += len(results)
                        self.record(results)
        finally:
            with uninterrupted():
                for batch, numbers in self.running.items():
                    if batch.done() and not batch.cancelled() and not batch.exception():
                        self.waiting[numbers.start] = batch.result()
                for first in sorted(self.waiting):
                    self.record(self.waiting[first])

    def _send(self) -> None:
        room = self.workers.room()
        if self.workers.blames_bystanders and (self.again or self.suspect in self.running):
            if not self.running:
                self.suspect = self._submit(self.again.popleft())
            return
        while len(self.running) < room and (self.again or self.sent < self.games):
            if self.again:
                numbers = self.again.popleft()
            else:
                fair_share = (self.games - self.sent) // room
                numbers = range(self.sent, self.sent + max(min(self.size, fair_share), 1))
                self.sent = numbers.stop
            self._submit(numbers)

    def _submit(self, numbers: range) -> Batch:
        with _children_deaf_to_ctrl_c():
            batch = self.workers.submit(self.plan, numbers)
            self.running[batch] = numbers
        return batch

    def _receive(self, batch: Batch) -> None:
        numbers = self.running.pop(batch)
        first = numbers.start
        alone = batch is self.suspect if self.workers.blames_bystanders else len(numbers) == 1
        if self.workers.killed_its_worker(batch) and alone:
            self.deaths[first] += 1
        if not self.workers.is_lost(batch):
            self.waiting[first] = batch.result()
            self.size = _next_size(batch.result())
        elif self.deaths[first] == self.workers.most_deaths:
            self.waiting[first] = [_fatal_game(self.plan, first)]
        else:  # One by one, so that a game which kills its worker is found out.
            self.again.extend(range(number, number + 1) for number in numbers)


def _fatal_game(plan: SimulationPlan, number: int) -> GameResult:
    """Its moves died with the worker, so its script has only the beginning."""
    return _Table(plan, number).broken("The worker process died each time that it played this game.", seconds=0)


def _next_size(results: list[GameResult]) -> int:
    """How many games fill a batch, to judge by these."""
    seconds = max(sum(result.cpu_seconds for result in results), 1e-4)
    fitting = int(BATCH_SECONDS * len(results) / seconds)
    return min(fitting, 4 * len(results), _LARGEST_BATCH)


def _most_jobs() -> int:
    most = _MOST_JOBS_A_CORE * _cores()
    return min(most, _MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else most


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Puts Ctrl-C off to the end of the block, so that no game is counted by halves."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    if not in_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    heard: list[int] = []
    signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if heard:
        raise KeyboardInterrupt


@contextmanager
def _children_deaf_to_ctrl_c() -> Iterator[None]:
    """A worker inherits the mask, so it prints no traceback if Ctrl-C comes while it is still starting."""
    with uninterrupted():
        if not hasattr(signal, "pthread_sigmask"):  # Windows
            yield
            return
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
