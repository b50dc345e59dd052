"""Where a simulation's games are played: in this process, in a pool of them, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, redirect_stdout
from typing import Any, NamedTuple

from .._errors import PlaymatError, SetupError
from ..text import quote
from ._games import GameResult, play_batch, play_game
from ._plan import SimulationPlan

Recorder = Callable[[list[GameResult]], None]

BATCH_SECONDS = 0.2
"""Long enough to hide the cost of sending a batch, short enough for a lively bar and a prompt Ctrl-C."""
CONNECT_SECONDS = 10
_LARGEST_BATCH = 500
_MOST_JOBS_A_CORE = 4


class _Workers(NamedTuple):
    executor: Executor
    how_many: Callable[[], int]


def play_games(
    plan: SimulationPlan, games: int, record: Recorder, *, jobs: int, scheduler: str | None, warn: Callable[[str], None]
) -> None:
    """Records the games in the order of their numbers. If it is cut short, it records those that are done."""
    jobs = min(jobs or _cores(), games, _MOST_JOBS_A_CORE * _cores())
    if scheduler is None and jobs == 1:
        for number in range(games):
            with redirect_stdout(sys.stderr):  # what a plugin prints must not get into the JSON
                result = play_game(plan, number)
            record([result])
        return
    with _pool(jobs) if scheduler is None else _cluster(scheduler, warn) as workers:
        try:
            _share_out(plan, games, record, workers)
        except (PlaymatError, BrokenPipeError):
            raise
        except Exception as error:
            where = "A worker process" if scheduler is None else f"The cluster at {scheduler}"
            raise PlaymatError(f"{where} failed, so the run stopped: {type(error).__name__}: {error}") from error


def _share_out(plan: SimulationPlan, games: int, record: Recorder, workers: _Workers) -> None:
    unrecorded: list[Future[list[GameResult]]] = []
    running: set[Future[list[GameResult]]] = set()
    sent = 0
    size = 1
    try:
        while sent < games or running:
            window = 2 * workers.how_many()
            while sent < games and len(running) < window:
                fair_share = (games - sent) // window
                numbers = range(sent, sent + max(min(size, fair_share), 1))
                sent = numbers.stop
                with _children_deaf_to_ctrl_c():
                    unrecorded.append(workers.executor.submit(play_batch, plan, numbers))
                running.add(unrecorded[-1])
            done, running = wait(running, timeout=1, return_when=FIRST_COMPLETED)
            for batch in done:
                size = _next_size(batch.result())
            with uninterrupted():
                while unrecorded and unrecorded[0] not in running:
                    record(unrecorded.pop(0).result())
    finally:
        with uninterrupted():
            for batch in unrecorded:
                if batch.done() and not batch.cancelled() and not batch.exception():
                    record(batch.result())


def _next_size(results: list[GameResult]) -> int:
    """How many games fill a batch, to judge by these."""
    seconds = max(sum(result.cpu_seconds for result in results), 1e-4)
    fitting = int(BATCH_SECONDS * len(results) / seconds)
    return min(fitting, 4 * len(results), _LARGEST_BATCH)


@contextmanager
def _pool(jobs: int) -> Iterator[_Workers]:
    # Spawned, not forked: that is the same on every system, and safe beside the progress bar's thread.
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield _Workers(pool, lambda: jobs)
    finally:
        with uninterrupted():
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            pool.shutdown()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _cluster(address: str, warn: Callable[[str], None]) -> Iterator[_Workers]:
    if not address.strip():
        raise SetupError("--scheduler needs the address of a Dask scheduler, like tcp://HOST:8786.")
    try:
        import distributed
    except ImportError:
        raise SetupError("--scheduler needs Dask. Install it with: pip install 'playmat[cluster]'") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise SetupError(f"No Dask scheduler can be reached at {quote(address)}: {error}") from error
    try:
        if not client.nthreads():
            warn(f"The cluster at {address} has no workers yet. Waiting for one; Ctrl-C stops.")
        # The scheduler gives the batches of a lost worker to the others.
        yield _Workers(client.get_executor(pure=False), lambda: sum(client.nthreads().values()) or 1)
    finally:
        client.close()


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
