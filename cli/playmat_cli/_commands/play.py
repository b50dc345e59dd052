"""`playmat play`: seats people and bots at a new or saved game, and hands it to a front end."""

from collections.abc import Callable
from types import ModuleType
from typing import TYPE_CHECKING, Annotated

import typer

from .._output.console import has_screen
from .opening import Force, Latest, Opening, Save, Seed, Target
from .options import AskAll, Components, Modules, Options, Plain, Players
from .position import SetFacts

if TYPE_CHECKING:
    from playmat.session import Session


def play(
    target: Target = None,
    players: Players = None,
    seed: Seed = None,
    module: Modules = None,
    option: Options = None,
    facts: SetFacts = None,
    components: Components = None,
    save: Save = None,
    force: Force = False,
    latest: Latest = False,
    plain: Plain = False,
    ask_all: AskAll = None,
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
    on_screen = has_screen() and not plain
    opening = Opening(target, latest, players, seed, module, option, components, save, force, facts)
    if on_screen and opening.is_blank():
        open_screens(lambda tui: tui.run(watch=watch, ask_all=bool(ask_all)))
        return
    session = opening.session(opening.file())
    if on_screen:
        open_screens(lambda tui: tui.run(session, watch=watch, ask_all=bool(ask_all)) or session)
    else:
        from .._plain.play import play_plainly

        play_plainly(session, watch=watch, ask_all=ask_all)


def open_screens(show: "Callable[[ModuleType], Session | None]") -> None:
    """Runs the full-screen front end, and then says where its game is."""
    import playmat_tui

    from .._output.farewell import say_where_saved

    session = show(playmat_tui)
    if session:
        say_where_saved(session, plain=False)
