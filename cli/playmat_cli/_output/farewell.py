"""Says where a game is when people leave it."""

from playmat.scripts import dumps
from playmat.session import Session

from .console import say, warn
from .shell import command_line


def say_where_saved(session: Session, *, plain: bool) -> None:
    if not session.saved:
        session.save()
    for notice in session.take_notices():
        warn(notice)
    if not session.saved:
        warn("The game could not be saved anywhere. To keep it, copy what follows into a file.")
        say(dumps(session.match, bots=session.bots))
        return
    flags = ["--plain"] if plain else []
    if session.match.over:
        say(f"The game is saved. To see it again: {command_line('replay', session.path, *flags)}")
    else:
        say(f"The game is saved. To go on: {command_line('play', session.path, *flags)}")
