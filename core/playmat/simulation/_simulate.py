"""Runs a simulation: plays its games, adds them up, and saves those that break."""

import os
import re
import warnings
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path
from time import perf_counter

from .._errors import PlaymatError, SetupError
from ._plan import SimulationPlan
from ._results import GameResult
from ._tally import Tally
from ._workers.jobs import play_games, uninterrupted

MOST_SCRIPTS = 100
"""Rules that break in every game would otherwise fill the disk."""


class SimulationStopped(PlaymatError):
    """A simulation could not go on, as when its scheduler was lost. `tally` has the games played before that."""

    tally: Tally


def simulate(
    plan: SimulationPlan,
    games: int = 100,
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    broken: str | os.PathLike[str] | None = None,
    on_result: Callable[[GameResult], object] | None = None,
    warn: Callable[[str], None] = warnings.warn,
) -> Tally:
    """Plays the games in `jobs` processes (0 for one a core), or on the Dask cluster at the address `scheduler`.

    Each variant plays so many. `on_result` is given each game, in the order of their numbers.
    Games that break are saved in the folder `broken`, if there is one. Ctrl-C ends the run early, with a tally that is
    `interrupted`.
    """
    if games < 1 or jobs < 0:
        raise SetupError(f"A simulation needs games >= 1 and jobs >= 0, not games={games} and jobs={jobs}.")
    tally = Tally(plan, games)
    folder = None if broken is None else _BrokenGames(Path(broken), plan.game, warn)

    def record(results: list[GameResult]) -> None:
        with uninterrupted():
            for result in results:
                if result.error and folder:
                    result = replace(result, saved_as=folder.save(result))
                tally._add(result)
                if on_result:
                    on_result(result)

    started = perf_counter()
    try:
        play_games(plan, tally.games, record, jobs=jobs, scheduler=scheduler, warn=warn)
    except KeyboardInterrupt:
        tally.interrupted = True
    except PlaymatError as error:
        if not tally.played:
            raise
        stopped = SimulationStopped(str(error))
        stopped.tally = tally
        raise stopped from error
    finally:
        tally._seconds = perf_counter() - started
    return tally


class _BrokenGames:
    """The folder of scripts. It is made when the first game breaks, and no other file in it is replaced."""

    def __init__(self, folder: Path, game: str, warn: Callable[[str], None]) -> None:
        self.folder = folder
        self.stem = re.sub(r"[^\w-]", "_", game)
        self.warn = warn
        self.room = MOST_SCRIPTS

    def save(self, result: GameResult) -> Path | None:
        from ..scripts import whole_file

        if self.room <= 0:
            return None
        self.room -= 1
        content = result.script.encode(errors="replace")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            for copy in count(1):
                suffix = f"-{copy}" if copy > 1 else ""
                path = self.folder / f"{self.stem}-{result.seed}{suffix}.toml"
                if not path.exists() or path.read_bytes() == content:
                    break
            with whole_file(path) as file:
                file.write(content)
        except OSError as error:
            self.room = 0
            cause = error.strerror
            self.warn(f"Broken games cannot be saved in {self.folder}: {cause}. Name another folder in --broken.")
            return None
        return path
