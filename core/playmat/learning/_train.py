"""Training: rounds of practice, each by the model that the rounds before it gave."""

import multiprocessing
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from math import inf, sqrt
from pathlib import Path
from time import monotonic
from typing import Any

from .._errors import PlaymatError, SetupError
from .._match.match import Match
from .._ruleset.extras import install_hint
from .._ruleset.local import load_plugin
from ..bots._judge import Judge
from ..bots._learned.features import EVALUATION
from ..bots._learned.model import Model, Weights, describe
from ..simulation._figures.estimates import Rate
from ..simulation._workers.pool import _start_worker
from ._method import method_for
from ._output import Output
from ._self_play import Practice, Setup, practise, practise_in_worker

_FIRST_ROUND = 8
_LONGEST_ROUND = 200
_GAMES_PER_GROWTH = 10
"""A round is one game longer for so many played: the better the model, the more games it takes to better it."""
_CLEARLY = 2
"""In standard errors."""
_MOST_JOBS_A_CORE = 4
_MOST_JOBS = 61  # Windows allows no more

Play = Callable[[Weights, range], Iterator[Practice]]


@dataclass(frozen=True)
class Progress:
    """How far training has got.

    `strength` is how the latest model did in its test games against the game's own evaluation, and `best` how the
    model in the file did, before it learnt from those games too. Both are None until the first of the `rounds` has
    ended, and no file is written till then.
    """

    games: int = 0
    rounds: int = 0
    seconds: float = 0
    strength: Rate | None = None
    best: Rate | None = None
    interrupted: bool = False


def train(
    game: str,
    out: str | os.PathLike[str],
    players: int | None = None,
    *,
    minutes: float | None = None,
    games: int | None = None,
    seed: int = 0,
    jobs: int = 1,
    modules: Iterable[str] = (),
    options: Mapping[str, Any] | None = None,
    components: Mapping[str, Any] | None = None,
    plugins: Iterable[str | os.PathLike[str]] = (),
    on_progress: Callable[[Progress], object] = lambda progress: None,
) -> Progress:
    """Learns for so many `minutes` by the clock or so many `games`, whichever ends first, or until Ctrl-C.

    The file `out` always holds the best model so far. `on_progress` is called after each game.
    """
    try:
        from ._fit import Fit
    except ImportError:
        raise SetupError(f"Training needs numpy. Install it with: {install_hint('learn')}") from None
    _check_limits(minutes, games, jobs)
    started = monotonic()
    most_seconds = inf if minutes is None else 60 * minutes
    paths = tuple(Path(path).resolve() for path in plugins)
    for path in paths:
        load_plugin(path)
    settings: dict[str, Any] = {"modules": list(modules), "options": options, "components": components}
    match = Match(game, players, **settings)
    setup = Setup(game, match.players, seed, settings, paths)
    output = Output(Path(out), describe(match.rules), setup)
    fit = Fit(method_for(Judge(match).evaluated))
    weights = Weights({EVALUATION: 1.0}, trends={}, clock={})
    progress = Progress()
    try:
        with _playing(setup, jobs) as play:
            while progress.games != games and progress.seconds < most_seconds:
                numbers = _next_round(progress.games, games)
                strength = Rate()
                for practice in play(weights, numbers):
                    for lesson in practice.lessons:
                        fit.add(lesson)
                    if practice.won is not None:
                        strength.add(practice.won)
                    progress = replace(progress, games=progress.games + 1, seconds=monotonic() - started)
                    if progress.games == numbers.stop:
                        progress = replace(progress, rounds=progress.rounds + 1, strength=strength)
                        weights = fit.weights()
                        if _is_as_good(strength, progress.best):
                            output.write(weights, progress.games)
                            progress = replace(progress, best=strength)
                    on_progress(progress)
                    if progress.seconds >= most_seconds:
                        break
    except KeyboardInterrupt:
        return replace(progress, interrupted=True)
    return progress


def _check_limits(minutes: float | None, games: int | None, jobs: int) -> None:
    if minutes is not None and not minutes > 0:
        raise SetupError(f"Training needs minutes above zero, not {minutes:g}.")
    if games is not None and games < 1:
        raise SetupError(f"Training needs at least one game, not {games}.")
    if jobs < 0:
        raise SetupError(f"Training needs jobs >= 0, not {jobs}.")


def _next_round(played: int, most: int | None) -> range:
    """The numbers of its games. What would be too short for a last round is added to the one before."""
    length = min(_FIRST_ROUND + played // _GAMES_PER_GROWTH, _LONGEST_ROUND)
    if most is not None and most - played < 2 * length:
        return range(played, most)
    return range(played, played + length)


def _is_as_good(strength: Rate, best: Rate | None) -> bool:
    """A later model has learnt from more games, so it is preferred unless its tests clearly went worse."""
    if best is None:
        return True
    rate = (strength.wins + best.wins) / (strength.games + best.games)
    error = sqrt(rate * (1 - rate) * (1 / strength.games + 1 / best.games))
    return strength.rate >= best.rate - _CLEARLY * error


@contextmanager
def _playing(setup: Setup, jobs: int) -> Iterator[Play]:
    """Gives a function that plays games by their numbers. They come back in order, so `jobs` changes nothing."""
    cores = os.cpu_count() or 1
    jobs = min(jobs or cores, _MOST_JOBS_A_CORE * cores, _MOST_JOBS)
    if jobs == 1:
        yield lambda weights, numbers: map(partial(practise, setup, Model(weights, {})), numbers)
        return
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker) as workers:
        try:
            yield lambda weights, numbers: workers.map(partial(practise_in_worker, setup, weights), numbers)
        except BrokenProcessPool:
            raise PlaymatError("A worker process died, so training stopped. The best model so far is kept.") from None
        finally:
            workers.shutdown(wait=False, cancel_futures=True)
            for process in set(multiprocessing.active_children()) - others:
                process.kill()
