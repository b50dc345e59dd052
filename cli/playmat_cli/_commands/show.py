"""`playmat show`: the table of a saved or scripted game."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .._output.console import fail, say, say_wrapped, warn
from .options import AsPlayer, Components, Modules, Options, Players, read_components
from .position import FileOrGame, Seed, SetFacts, Setting, open_table

if TYPE_CHECKING:
    from playmat.scripts import OpenedGame


def show(
    file: FileOrGame,
    player: AsPlayer = None,
    everything: Annotated[bool, typer.Option("--all", help="See everything, every hand included.")] = False,
    at: Annotated[
        int | None,
        typer.Option("--at", metavar="N", help="Go back to N moves played: 0 is the start, -1 one move ago."),
    ] = None,
    details: Annotated[bool, typer.Option("--details", help="Say what each card or tile does.")] = False,
    facts: SetFacts = None,
    module: Modules = None,
    option: Options = None,
    players: Players = None,
    seed: Seed = None,
    components: Components = None,
) -> None:
    """Draw the table where a file ends.

    Only what is public is shown, unless --as or --all is given.

    Examples:
        playmat show game.toml
        playmat show game.toml --as Ann --details
        playmat show game.toml --all --at 20
        playmat show innovation --set Ann.board.red=Archery
    """
    from playmat.session import Viewpoint

    from .._output.standing import print_standing, title_of
    from .._output.table import print_view

    whole = open_table(file, Setting(facts, module, option, players, seed), components).match
    if at is not None and not -whole.played <= at <= whole.played:
        fail(f"{file} has {whole.played} moves, so --at can be 0 to {whole.played}, not {at}.")
    match = whole
    if at is not None:
        match = whole.at(at if at >= 0 else whole.played + at)
    view = match.view(player, everything=everything)
    moment = f"after move {match.played}" if match.played else "at the start"
    if 0 < match.played < whole.played:
        moment += f" of {whole.played}"
    seen = f"as {match.find_player(player)} sees it" if player else "public view"
    title = title_of(Viewpoint(match).status())
    say_wrapped(f"{title}, {moment}, {'everything shown' if everything else seen}", "dim")
    print_view(view, details=details)
    say()
    print_standing(match, player, everything=everything)


def open_game_file(file: Path, player: str | None, components: Path | None = None) -> "OpenedGame":
    """The game where a file ends. `player`, if given, must be one of its players."""
    from playmat.scripts import open_game

    opened = open_game(file, read_components(components))
    if player is not None:
        opened.match.find_player(player)
    for notice in opened.notices:
        warn(notice)
    return opened
