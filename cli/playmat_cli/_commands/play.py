"""`playmat play`: seats people and bots at a new or saved game, and hands it to a front end."""

import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Annotated

import typer

from playmat import installed
from playmat.text import fold, join, quote, suggest

from .._output.console import FAILED, fail, has_screen, is_terminal, warn
from .._output.shell import command_line
from .options import (
    Components,
    Modules,
    Options,
    Plain,
    Players,
    Seating,
    completer,
    read_components,
    read_players,
    read_settings,
)

if TYPE_CHECKING:
    from playmat.session import Session


def play(
    target: Annotated[
        str | None,
        typer.Argument(
            metavar="GAME|FILE",
            help="A game to start, or a save, position or script to go on from.",
            autocompletion=completer("game"),
        ),
    ] = None,
    players: Players = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Decides the deal. Fresh if left out.")] = None,
    module: Modules = None,
    option: Options = None,
    components: Components = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save here after each move, not among the autosaves.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --save replace a file that exists.")] = False,
    latest: Annotated[
        bool, typer.Option("--continue", "-c", help="Go on with the latest unfinished autosave.")
    ] = False,
    plain: Plain = False,
    watch: Annotated[
        bool, typer.Option("--watch", help="Reload the rules when you save them, and replay to the same place.")
    ] = False,
) -> None:
    """Play a new game, or go on with a saved one.

    With a number of players, or none, you take the first seat and the default bot takes the others. With names, a
    seat is a person's unless it says NAME=BOT. Every move is saved.

    Examples:
        playmat play innovation
        playmat play innovation --players "Ann,Bob=random" --seed 7 --plain
        playmat play anachrony --module pioneers --players 3 --save game.toml
        playmat play game.toml
        playmat play --continue
        playmat play my-game --plugin my-game --watch
    """
    from playmat.session import Session

    on_screen = has_screen() and not plain
    seating = read_players(players)
    if latest and target is not None:
        fail("Give a game or file, or --continue, but not both.")
    if target is None and not latest:
        if on_screen and not (players or seed is not None or module or option or components or save):
            open_screens(lambda tui: tui.run(watch=watch))
            return
        games = [entry.name for entry in installed("game", examples=True)]
        fail(f"Name a file, or a game to play: {join(games, 'or')}.")
    file = _latest_autosave() if target is None else _file_meant(target)
    overwrite = force or _may_overwrite(save, file)
    if file is None:
        assert target is not None
        bots = seating.bots if isinstance(seating.players, list) else None
        _warn_of_people_named_as_bots(seating)
        settings = read_settings(module, option, components)
        session = Session.start(target, seating.players, bots, seed=seed, save=save, overwrite=overwrite, **settings)
    else:
        given = {"--seed": seed is not None, "--module": module, "--option": option}
        fixed = [flag for flag, used in given.items() if used]
        if fixed:
            fail(f"{join(fixed)} can only be given for a new game: {file} has its own.")
        bots = _bots_for_file(seating, file)
        session = Session.resume(
            file, bots=bots, components=read_components(components), save=save, overwrite=overwrite
        )
    if on_screen:
        open_screens(lambda tui: tui.run(session, watch=watch) or session)
    else:
        from .._plain.play import play_plainly

        play_plainly(session, watch=watch)


def _file_meant(target: str) -> Path | None:
    """None if the target is a game. A folder or file of the same name hides no installed game."""
    path = Path(target)
    games = [entry.name for entry in installed("game", examples=not path.is_file())]
    if fold(target) in map(fold, games) and len(path.parts) == 1 and not target.startswith("."):
        return None
    if path.is_file() or path.suffix or len(path.parts) > 1:
        return path
    for entry in installed("module", examples=True):
        if fold(entry.name) == fold(target):
            fail(f"{entry.name} is a module. Try: {command_line('play', entry.load().extends, '--module', entry.name)}")
    fail(f"There is no game or file {quote(target)}. {suggest(target, games)}")


def _warn_of_people_named_as_bots(seating: Seating) -> None:
    if not isinstance(seating.players, list):
        return
    bots = [entry.name for entry in installed("bot")]
    for name in seating.players:
        if name in bots and name not in seating.bots:
            warn(f"The seat called {name} is a person's. For the bot, give the seat a name: Bob={name}.")


def _latest_autosave() -> Path:
    from playmat.session import autosaves

    for entry in autosaves():
        if not entry.over:
            return entry.path
    fail("No autosave is unfinished.")


def _may_overwrite(save: Path | None, opened: Path | None) -> bool:
    """Asks, if there is somebody to ask, before a file is replaced."""
    if save is None or not save.is_file() or not save.stat().st_size or not is_terminal(sys.stdin):
        return False
    if opened and opened.exists() and opened.samefile(save):
        return False
    from .._plain.keyboard import confirm

    if not confirm(f"{save} exists. Replace it?"):
        fail(f"{save} is left as it is.", FAILED)
    return True


def _bots_for_file(seating: Seating, file: Path) -> dict[str, str] | None:
    """The file names the players, so --players only says who is a bot. A seat that it leaves out stays as it was."""
    if seating.players is None:
        return None
    from playmat.bots import DEFAULT_BOT
    from playmat.scripts import open_game

    opened = open_game(file)
    names = opened.match.players
    if isinstance(seating.players, int):
        if seating.players != len(names):
            fail(f"{file} is a game of {len(names)} players, not {seating.players}.")
        return dict.fromkeys(names[1:], DEFAULT_BOT)
    named = {opened.match.find_player(name) for name in seating.players}
    return {name: bot for name, bot in opened.bots.items() if name not in named} | seating.bots


def open_screens(show: "Callable[[ModuleType], Session | None]") -> None:
    """Runs the full-screen front end, and then says where its game is."""
    import playmat_tui

    from .._output.farewell import say_where_saved

    session = show(playmat_tui)
    if session:
        say_where_saved(session, plain=False)
