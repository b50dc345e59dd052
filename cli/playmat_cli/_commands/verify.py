"""`playmat verify`."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .._output.console import FAILED, console, is_terminal, print_json, say, warn
from .._output.counts import counted
from .._output.shell import command_line
from .options import Components, Json, Modules, Options, Players, completer, read_players, read_settings
from .position import SetFacts, read_position

if TYPE_CHECKING:
    from playmat.testing import Summary, VerificationError


def verify(
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME|FILE", help="A game, or a script to play on from.", autocompletion=completer("game")
        ),
    ],
    games: Annotated[int, typer.Option("--games", "-n", metavar="N", min=1, help="How many games to play.")] = 50,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="The seed of the first game.")] = 0,
    players: Players = None,
    modules: Modules = None,
    options: Options = None,
    facts: SetFacts = None,
    components: Components = None,
    max_moves: Annotated[
        int, typer.Option("--max-moves", metavar="N", min=1, help="A game that is longer counts as endless.")
    ] = 10_000,
    skip: Annotated[
        list[str] | None, typer.Option("--skip", metavar="CHECK", help="Leave out a check. Repeatable.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Check what every plugin must hold, in random games.

    Games must end, follow from their seed, fork and save exactly, keep their components, and show no player
    what is hidden. A failure is shortened and written as a script in the current folder. Without --players,
    every number of players has its turn.

    Examples:
        playmat verify innovation --games 20
        playmat verify anachrony --module pioneers --players 3
        playmat verify my-game --plugin my-game
    """
    from playmat import testing

    seating = read_players(players)
    settings = read_settings(modules, options, components)
    if seating.bots:
        warn("verify plays every seat at random, so the bots in --players are not used.")
    is_file = game.lower().endswith(".toml")
    try:
        with _progress(games, wanted=not as_json) as advance:
            summary = testing.verify(
                Path(game) if is_file else game,
                seating.players,
                position=read_position(facts),
                games=games,
                seed=seed,
                max_moves=max_moves,
                skip=skip or (),
                progress=advance,
                **settings,
            )
    except testing.VerificationError as failure:
        again = ["--max-moves", str(max_moves)] if failure.check == "ends" else []
        for name in skip or ():
            again += ["--skip", name]
        _report_failure(failure, again, as_json)
        raise typer.Exit(FAILED) from None
    _report_success(summary, as_json)


@contextmanager
def _progress(games: int, *, wanted: bool) -> Iterator[Callable[[], None] | None]:
    if not (wanted and is_terminal(sys.stderr)):
        yield None
        return
    from rich.progress import Progress

    with Progress(console=console(err=True), transient=True) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda: bar.advance(task)


def _report_success(summary: "Summary", as_json: bool) -> None:
    from playmat.testing import CHECKS

    if as_json:
        print_json({"ok": True, **vars(summary)})
        return
    for name, promise in CHECKS.items():
        reason = summary.unchecked.get(name)
        mark = ("--", "yellow") if reason else ("ok", "green")
        say(mark, f"  {name:<10}  ", f"not checked: {reason}" if reason else promise)
    if summary.unplayed:
        say(("--", "yellow"), f"  Never played: {'; '.join(summary.unplayed)}")
    endings = ", ".join(f"{ending or 'over'} {games}" for ending, games in summary.endings.most_common())
    played = f"{counted(summary.games, 'game')} and {counted(summary.moves, 'move')}"
    say(("Passed", "bold green"), f" in {played}. Endings: {endings}.")


def _report_failure(failure: "VerificationError", flags: list[str], as_json: bool) -> None:
    try:
        path: Path | None = _write_new(f"verify-{failure.check}", failure.script)
    except OSError as error:
        path = None
        warn(f"The script cannot be written here: {error.strerror}.")
    if as_json:
        told = {name: getattr(failure, name) for name in ("check", "message", "where", "moves", "script")}
        print_json({"ok": False, **told, "file": str(path) if path else None})
        return
    say(("Failed", "bold red"), f" ({failure.check}): {failure.message}")
    if failure.where:
        say("\n  ", (failure.where, "bold"), f"\n    {failure.code}")
    if path is None:
        say(f"\n{failure.script}")
        return
    say(f"\n{path} leads there in {counted(len(failure.moves), 'move')}.")
    say("  See the game:  ", command_line("run", path))
    say("  Check again:   ", command_line("verify", path, *flags))


def _write_new(stem: str, text: str) -> Path:
    """Writes under the first name that is free, or that already holds this text."""
    from playmat.scripts import whole_file

    content = text.encode()
    for number in count(1):
        path = Path(f"{stem}.toml" if number == 1 else f"{stem}-{number}.toml")
        if not os.path.lexists(path):
            with whole_file(path) as file:
                file.write(content)
            break
        if path.is_file() and path.read_bytes() == content:
            break
    return path
