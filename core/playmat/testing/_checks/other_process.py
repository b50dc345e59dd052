"""Plays games again in new Python processes, where sets have another order."""

import importlib.util
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple

from ..._errors import PlaymatError
from ..._match.match import Match
from ..._match.snapshot import dump
from .case import Case, Failed, Fault, difference, follow, log_of
from .locate import asked_at, last_action_at, package_of

HASH_SEEDS = ("1", "2")
_CHILD = f"import json, sys; job = json.load(sys.stdin); sys.path[:] = job['path']; import {__name__} as m; m.main(job)"


def _trail(match: Match, moves: Sequence[str]) -> Iterator[dict[str, Any]]:
    """What can be seen of a game after its set-up and after each move."""
    for number in range(len(moves) + 1):
        if number and not follow(match, [moves[number - 1]]):
            return
        seen: dict[str, Any] = {"log": [line.text for line in log_of(match, since=number)]}
        if number in (0, len(moves)):
            seen |= dump(match.state)
        seen["moves on offer"] = match.moves()
        yield seen


class _Address(NamedTuple):
    """Enough for another process to import a class: what to load first and from which file, and then its name."""

    root: str
    root_file: str
    module: str
    qualified_name: str


def _address(plugin: type) -> _Address | None:
    module = plugin.__module__
    package = package_of(module)
    if package == "__main__" or "<locals>" in plugin.__qualname__ or not _file_of(module):
        return None
    root = package if _file_of(package) else module
    return _Address(root, _file_of(root), module, plugin.__qualname__)


def _file_of(module: str) -> str:
    return getattr(sys.modules.get(module), "__file__", None) or ""


def _import(address: _Address) -> Any:
    if address.root not in sys.modules:
        spec = importlib.util.spec_from_file_location(address.root, address.root_file)
        assert spec and spec.loader
        sys.modules[address.root] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[address.root])
    module = sys.modules.get(address.module) or importlib.import_module(address.module)
    return reduce(getattr, address.qualified_name.split("."), module)


def main(job: dict[str, Any]) -> None:
    out = sys.stdout
    sys.stdout = sys.stderr  # a plugin may print
    game, *modules = (_import(_Address(*address)) for address in job["plugins"])
    trails: list[list[dict[str, Any]]] = []
    for start, moves in job["games"]:
        trails.append([])
        try:
            trails[-1].extend(_trail(Match(game, modules=modules, **start), moves))
        except PlaymatError as error:
            trails[-1].append({"log": [str(error)]})
    json.dump(trails, out)


def _start(case: Case) -> dict[str, Any]:
    return {key: value for key, value in case.heading().items() if key not in ("game", "modules")}


def compare_elsewhere(cases: Sequence[Case]) -> str:
    """Fails with the first game that goes another way, cut where it does. If none can be compared, tells why."""
    addresses = [_address(plugin) for plugin in cases[0].origin.rules._plugins]
    if not all(addresses):
        return "another process cannot import a class that is defined in a function or the main program"
    job = json.dumps({"path": sys.path, "plugins": addresses, "games": [(_start(c), c.moves) for c in cases]})
    ours = json.loads(json.dumps([list(_trail(case.begin(), case.moves)) for case in cases]))
    for seed in HASH_SEEDS:
        environment = os.environ | {"PYTHONHASHSEED": seed}
        child = subprocess.run([sys.executable, "-c", _CHILD], input=job.encode(), capture_output=True, env=environment)
        if child.returncode:
            last_line = child.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            return f"another process could not load the plugin ({last_line})"
        for case, here, there in zip(cases, ours, json.loads(child.stdout), strict=True):
            for number, (one, other) in enumerate(zip(here, there, strict=False)):
                if one != other:
                    raise _diverged(Case(case.origin, case.moves[:number]), one, other)
    return ""


def _diverged(case: Case, one: dict[str, Any], other: dict[str, Any]) -> Failed:
    match = case.begin()
    follow(match, case.moves)
    only_the_offer = one | {"moves on offer": other.get("moves on offer")} == other
    message = (
        f"The same seed and moves give another game in another process ({difference(one, other)}). "
        "The order of a set differs from run to run, as do `hash` and `id`: use a list or a dict, or sort."
    )
    where = asked_at(match) if only_the_offer else last_action_at(match)
    return Failed(case, Fault("processes", message, where))
