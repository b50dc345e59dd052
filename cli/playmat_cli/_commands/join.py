"""`playmat join`: takes a seat at a table that somebody hosts."""

import sys
from contextlib import closing
from typing import Annotated

import typer

from .._output.console import fail, has_screen, is_terminal
from .host import need_online
from .options import AskAll, Plain


def join(
    link: Annotated[
        str | None,
        typer.Argument(metavar="LINK", envvar="PLAYMAT_LINK", help="The link that the host gave you."),
    ] = None,
    plain: Plain = False,
    ask_all: AskAll = None,
) -> None:
    """Take your seat at a table that a friend hosts, or look on.

    You need no plugin: the game and its rules come from the host. Leave the link out to be asked for it, which keeps
    it out of your shell's history and of the list of processes.

    Examples:
        playmat join http://anns-laptop:8642/t/SECRET
        playmat join --plain
    """
    need_online("Joining a table")
    if link is None and is_terminal(sys.stdin):
        link = typer.prompt("Your link")
    if link is None:
        fail("Give the link that the host sent you: playmat join LINK")
    if has_screen() and not plain:
        import playmat_tui

        playmat_tui.join(link, ask_all=bool(ask_all))
    else:
        from playmat_online import Guest

        from .._plain.guest import join_plainly

        with closing(Guest(link)) as guest:
            join_plainly(guest, ask_all=ask_all)
