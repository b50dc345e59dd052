"""How a worker makes sure that it plays by the same code and data as the program that wants the games."""

import sys
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..._errors import PluginError, SetupError
from ..._ruleset.local import load_plugin
from ..._ruleset.registry import Kind, find
from .fingerprint import digest, files_of, homes_of

_loading = threading.Lock()
_paths_loaded: set[str] = set()
_first_digests: dict[str, str] = {}
"""For each top module, its digest when this process first met it. Python keeps what it loaded then."""
_runs_checked: set[str] = set()


class PluginInUse(NamedTuple):
    """A game, module or bot, with a digest for each top module that it comes from."""

    kind: Kind
    name: str
    digests: tuple[str, ...]


def in_use(kind: Kind, name: str) -> PluginInUse:
    return PluginInUse(kind, name, _digests(find(kind, name)))


def _digests(plugin: type) -> tuple[str, ...]:
    digests = []
    for home in homes_of(plugin):
        try:
            digests.append(digest(files_of(home)))
        except OSError as error:
            raise PluginError(f"{error.filename} cannot be read: {error.strerror}.") from error
        _first_digests.setdefault(home, digests[-1])
    return tuple(digests)


def load_and_compare(run: str, paths: Iterable[str], plugins: Iterable[PluginInUse]) -> None:
    """Raises `SetupError` if this worker would play by other rules. It looks once in each run."""
    with _loading:
        if run in _runs_checked:
            return
        unwatched = set(sys.modules) - set(_first_digests)
        for path in paths:
            _load(path)
        for wanted in plugins:
            _compare(wanted, unwatched)
        _runs_checked.add(run)


def _load(path: str) -> None:
    if path in _paths_loaded:
        return
    if not Path(path).exists():
        raise SetupError(f"A worker has no {path}. Copy the plugin there, or install it on every machine.")
    for plugin in load_plugin(path):
        # A later run may use those that this one does not.
        if not _first_digests.keys() >= set(homes_of(plugin)):
            _digests(plugin)
    _paths_loaded.add(path)


def _compare(wanted: PluginInUse, unwatched: set[str]) -> None:
    """`unwatched` are the modules that were imported without a digest being taken."""
    try:
        plugin = find(wanted.kind, wanted.name)
    except PluginError as error:
        raise SetupError(f"A worker cannot load the {wanted.kind} {wanted.name!r}: {error}") from error
    homes = homes_of(plugin)
    for home in unwatched.intersection(homes):
        if _changed_since_start(home):
            _first_digests[home] = "unknown"
    on_disk = _digests(plugin)
    loaded = tuple(_first_digests[home] for home in homes)
    if on_disk != wanted.digests or loaded != wanted.digests:
        raise SetupError(
            f"A worker has another version of the {wanted.kind} {wanted.name!r}: its code or data differ. "
            "Give every worker this one, and restart them."
        )


def _changed_since_start(home: str) -> bool:
    """Only a worker of a cluster is old enough for that, and Dask brings psutil with it."""
    psutil = sys.modules.get("psutil")
    if psutil is None or "distributed" not in sys.modules:
        return False
    started = psutil.Process().create_time() + 1  # The system tells it only to the second.
    return any(file.stat().st_mtime > started for file in files_of(home))
