"""The workers of a Dask cluster."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Any

from ..._errors import PlaymatError, SetupError
from ..._ruleset.extras import install_hint
from ...text import quote
from .._games import play_batch
from .._plan import SimulationPlan
from .pool import Batch


class Cluster:
    blames_bystanders = True
    """Dask holds a worker's death against every batch that the worker had."""
    most_deaths = 1
    """The scheduler has tried a batch on several workers before it gives up."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self._executor = client.get_executor(pure=False)

    def room(self) -> int:
        """Two batches a thread, so that none waits for the network."""
        if self._client.status != "running":
            raise ConnectionError
        return 2 * (sum(self._client.nthreads().values()) or 1)

    def submit(self, plan: SimulationPlan, numbers: range) -> Batch:
        batch: Batch = self._executor.submit(play_batch, plan, numbers)
        return batch

    def is_lost(self, batch: Batch) -> bool:
        from distributed import KilledWorker

        return isinstance(batch.exception(), KilledWorker)

    def killed_its_worker(self, batch: Batch) -> bool:
        return self.is_lost(batch)


@contextmanager
def connect(address: str, seconds: float, warn: Callable[[str], None]) -> Iterator[Cluster]:
    if not address.strip():
        raise SetupError("--scheduler needs the address of a Dask scheduler, like tcp://HOST:8786.")
    try:
        import distributed
    except ImportError:
        raise SetupError(f"--scheduler needs Dask. Install it with: {install_hint('cluster')}") from None
    dask: Any = distributed
    with _quiet_log():
        try:
            client = dask.Client(address, timeout=seconds, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise SetupError(f"No Dask scheduler can be reached at {quote(address)}: {error}") from error
        try:
            if not client.nthreads():
                warn(f"The cluster at {address} has no workers yet. Waiting for one; Ctrl-C stops.")
            yield Cluster(client)
        except (PlaymatError, BrokenPipeError):
            raise
        except Exception as error:
            if client.status != "running" or isinstance(error, OSError | CancelledError):
                raise PlaymatError(f"The scheduler at {address} was lost, so the run stopped.") from error
            cause = f"{type(error).__name__}: {error}"
            raise PlaymatError(f"The cluster at {address} failed, so the run stopped: {cause}") from error
        finally:
            client.close()


@contextmanager
def _quiet_log() -> Iterator[None]:
    """Dask logs a traceback for each batch and each attempt to reconnect. The error that is raised says it all."""
    names = ("distributed", "distributed.client", "tornado.application")
    levels = {logger: logger.level for logger in map(logging.getLogger, names)}
    for logger in levels:
        logger.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)
