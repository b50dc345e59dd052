"""`playmat train`: an evaluation learnt by self-play."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .._output.console import FAILED, console, fail, is_terminal, say
from .._output.shell import loaded_plugins
from .options import Components, GameName, Modules, Options, read_settings

if TYPE_CHECKING:
    from playmat.learning import Progress, Rate

_USUAL_MINUTES = 5
_INTERRUPTED = 130


def train(
    game: GameName,
    out: Annotated[Path, typer.Option("--out", metavar="FILE", help="Where the model goes, such as model.json.")],
    minutes: Annotated[
        float | None, typer.Option("--minutes", metavar="N", help=f"How long to learn. By default, {_USUAL_MINUTES}.")
    ] = None,
    games: Annotated[
        int | None,
        typer.Option("--games", "-n", metavar="N", min=1, help="Stop after so many games: a seed then repeats."),
    ] = None,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Decides every deal and every choice.")] = 0,
    players: Annotated[int | None, typer.Option("--players", "-p", metavar="N", help="How many play.")] = None,
    modules: Modules = None,
    options: Options = None,
    components: Components = None,
    jobs: Annotated[
        int | None,
        typer.Option("--jobs", "-j", metavar="N", min=0, help="Processes to play in; 0 for one a core. By default, 1."),
    ] = None,
) -> None:
    """Teach the bots a game by self-play.

    Writes a model, by which the bots learned:FILE and search:FILE play. As it goes, it shows how often the model
    wins against the game's own evaluation. Ctrl-C keeps the best so far.

    Examples:
        playmat train hex --minutes 2 --out hex.json
        playmat play hex --players "Ann,Bob=search:hex.json"
        playmat simulate hex --bots learned:hex.json,greedy
    """
    from playmat import learning

    if minutes is None and games is None:
        minutes = _USUAL_MINUTES
    settings = read_settings(modules, options, components)
    with _showing_progress() as show:
        end = learning.train(
            game,
            out,
            players,
            minutes=minutes,
            games=games,
            seed=seed,
            jobs=1 if jobs is None else jobs,
            plugins=loaded_plugins,
            on_progress=show,
            **settings,
        )
    if end.best is None:
        fail("Training ended before its first round did, so there is no model. Give it longer.", _status(end, FAILED))
    say(f"Wrote {out} after {end.games:,} games. In its last round, that model won {_in_words(end.best)}.")
    say(f"Play by it with the bot learned:{out}, or search:{out}.")
    raise typer.Exit(_status(end, 0))


def _status(end: "Progress", otherwise: int) -> int:
    return _INTERRUPTED if end.interrupted else otherwise


@contextmanager
def _showing_progress() -> Iterator[Callable[["Progress"], None]]:
    """Prints a line for each round. On a terminal, a line below them counts the games."""
    errors = console(err=True)
    rounds_shown = 0
    counter = errors.status("Playing")

    def show(progress: "Progress") -> None:
        nonlocal rounds_shown
        counter.update(f"Playing game {progress.games + 1:,}")
        if progress.strength is None or progress.rounds == rounds_shown:
            return
        if not rounds_shown:
            errors.print(" Time   Games  Won against the game's own evaluation", style="bold")
        rounds_shown = progress.rounds
        minutes, seconds = divmod(round(progress.seconds), 60)
        kept = "  kept" if progress.best is progress.strength else ""
        errors.print(f"{minutes:2}:{seconds:02} {progress.games:7,}  {_in_words(progress.strength)}{kept}")

    if is_terminal(sys.stderr):
        counter.start()
    try:
        yield show
    finally:
        counter.stop()


def _in_words(won: "Rate") -> str:
    low, high = won.interval
    return f"{won.rate:.0%} of {won.games:,} (95% interval {low:.0%} to {high:.0%})"
