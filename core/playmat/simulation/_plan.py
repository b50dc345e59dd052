"""What a simulation is to play, and how another process makes sure that it plays by the same code."""

import os
import threading
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import cycle
from pathlib import Path
from typing import Any

from .._errors import SetupError
from .._match.origin import seat_names
from .._ruleset.local import load_plugin
from .._ruleset.registry import __version__
from .._ruleset.rules import Rules
from ..bots import create_bot
from ..text import quote, suggest

_loading = threading.Lock()
_digests_loaded: dict[str, str] = {}


@dataclass(frozen=True)
class SimulationPlan:
    """What to play, from `plan_simulation`. Each player keeps their bot, and moves one seat on with every game."""

    game: str
    players: tuple[str, ...]
    bots: tuple[str, ...]
    seed: int
    max_decisions: int
    _settings: dict[str, Any]
    _digests: dict[str, str]
    """The digest of the code at each plugin path."""
    _version: str = __version__

    def rules(self) -> Rules:
        """The game with its modules, options and components."""
        return Rules.load(self.game, **self._settings)


def plan_simulation(
    game: str,
    players: int | Iterable[str] | None = None,
    *,
    bots: str | Sequence[str] | Mapping[str, str] = "random",
    seed: int = 0,
    modules: Iterable[str] = (),
    options: Mapping[str, Any] | None = None,
    components: Mapping[str, Any] | None = None,
    max_decisions: int = 10_000,
    plugins: Iterable[str | os.PathLike[str]] = (),
    warn: Callable[[str], None] = warnings.warn,
) -> SimulationPlan:
    """Checks all that can be checked before a game is played. What `Match` also takes means the same here.

    `bots` is a bot or a list of them, repeated to fill the seats, or a table by player, in which the rest are random.
    `plugins` are the paths of plugins that are not installed: they are loaded here and in every worker.
    """
    paths = [Path(path).resolve() for path in plugins]
    for path in paths:
        load_plugin(path)
    settings: dict[str, Any] = {"modules": list(modules), "options": options, "components": components}
    rules = Rules.load(game, **settings)
    seated = _seat_bots(rules, players, [bots] if isinstance(bots, str) else bots)
    timed = [bot for bot in seated.values() if not create_bot(bot).reproducible]
    if timed:
        warn(f"{timed[0]} thinks by the clock, so the seed will not repeat these games. search:200 would.")
    digests = {str(path): _digest(path) for path in paths}
    _digests_loaded.update(digests)
    names = tuple(seated)
    return SimulationPlan(rules.game.name, names, tuple(seated.values()), seed, max_decisions, settings, digests)


def _seat_bots(
    rules: Rules, players: int | Iterable[str] | None, bots: Sequence[str] | Mapping[str, str]
) -> dict[str, str]:
    """Each player's bot, in the seat order of the first game."""
    names = seat_names(rules, players)
    if isinstance(bots, Mapping):
        for name in bots:
            if name not in names:
                raise SetupError(f"There is no player {quote(name)}. {suggest(name, names)}")
        return {name: bots.get(name, "random") for name in names}
    if len(bots) > len(names):
        if players is not None:
            raise SetupError(f"--bots names {len(bots)} bots for {len(names)} players.")
        names = seat_names(rules, len(bots))
    return dict(zip(names, cycle(bots or ["random"])))


def prepare_worker(plan: SimulationPlan) -> None:
    """Loads the plan's plugins. Workers of a cluster outlive a run, and must not play by the code of before an edit."""
    if plan._version != __version__:
        raise SetupError(f"A worker has Playmat {__version__}, not {plan._version}. Install the same on all.")
    with _loading:
        for path, digest in plan._digests.items():
            if path not in _digests_loaded:
                if not Path(path).exists():
                    raise SetupError(f"A worker has no {path}. Copy the plugin there, or install it on every machine.")
                load_plugin(path)
                _digests_loaded[path] = _digest(Path(path))
            if _digests_loaded[path] != digest:
                raise SetupError(f"A worker has loaded another version of {path}. Restart the workers with this one.")


def _digest(plugin: Path) -> str:
    digest = sha256()
    for file in _python_files(plugin) if plugin.is_dir() else [plugin]:
        digest.update(file.read_bytes())
    return digest.hexdigest()


def _python_files(folder: Path) -> list[Path]:
    """Leaves out links, hidden folders and virtual environments."""
    files = []
    for child in sorted(folder.iterdir()):
        if child.suffix == ".py":
            files.append(child)
        elif child.is_dir() and not (child.is_symlink() or child.name[0] == "." or (child / "pyvenv.cfg").exists()):
            files += _python_files(child)
    return files
