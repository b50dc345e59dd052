"""Plays games again in new Python processes, where sets have another order."""

import importlib.util
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from .._errors import PlaymatError
from .._match.match import Match
from .._match.snapshot import dump
from ._case import Case, Fault, difference, follow
from ._lines import asked_at, last_action_at

HASH_SEEDS = ("1", "2")
_CHILD = f"import json, sys; job = json.load(sys.stdin); sys.path[:] = job['path']; import {__name__} as m; m.main(job)"


def _trail(match: Match, moves: Sequence[str]) -> Iterator[dict[str, Any]]:
    """What can be seen of a game after its set-up and after each move."""
    for number in range(len(moves) + 1):
        if not follow(match, moves[max(number - 1, 0) : number]):
            return
        seen: dict[str, Any] = {"log": [line.text for line in match.log(everything=True, since=number)]}
        yield seen | (dump(match.state) if number in (0, len(moves)) else {}) | {"moves on offer": match.moves()}


def _address(plugin: type) -> list[str] | None:
    """Enough for another process to import the class, if anything is."""
    top = plugin.__module__.partition(".")[0]
    file = getattr(sys.modules.get(top), "__file__", None) or ""
    own_file = getattr(sys.modules.get(plugin.__module__), "__file__", None)
    if top == "__main__" or "<locals>" in plugin.__qualname__ or not own_file:
        return None
    return [*([top, file] if file else [plugin.__module__, own_file]), plugin.__module__, plugin.__qualname__]


def _import(name: str, file: str, module: str, qualified: str) -> Any:
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, file)
        assert spec and spec.loader
        sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    return reduce(getattr, qualified.split("."), sys.modules.get(module) or importlib.import_module(module))


def main(job: dict[str, Any]) -> None:
    out, sys.stdout = sys.stdout, sys.stderr  # a plugin may print
    game, *modules = (_import(*address) for address in job["plugins"])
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


def compare_elsewhere(cases: Sequence[Case]) -> tuple[Case, Fault] | str:
    """The first game that goes another way, cut where it does; or else why none could be compared, if so."""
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
                    return _diverged(Case(case.origin, case.moves[:number]), one, other)
    return ""


def _diverged(case: Case, one: dict[str, Any], other: dict[str, Any]) -> tuple[Case, Fault]:
    follow(match := case.begin(), case.moves)
    only_the_offer = one | {"moves on offer": other.get("moves on offer")} == other
    message = (
        f"The same seed and moves give another game in another process ({difference(one, other)}). "
        "The order of a set differs from run to run, as do `hash` and `id`: use a list or a dict, or sort."
    )
    return case, Fault("processes", message, asked_at(match) if only_the_offer else last_action_at(match))
