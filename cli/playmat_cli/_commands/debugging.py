"""`--traceback` and `--pdb`, which every command takes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from .._output.console import say, warn

Traceback = Annotated[bool, typer.Option("--traceback", help="If a plugin breaks, show the calls that led there.")]
Pdb = Annotated[bool, typer.Option("--pdb", help="If a plugin breaks, open Python's debugger at that line.")]

_PLAYING = (None, "play", "replay")
"""The commands at which people sit, and which go on after a failure. None is the start screen."""


@contextmanager
def debugging(command: str | None, *, traceback: bool, pdb: bool) -> Iterator[None]:
    """Deals with what broke in a plugin while a command ran, or says how to learn more of it."""
    from playmat.authoring import Debugger

    def follow_up() -> None:
        if debugger.has_failures and not (traceback or pdb):
            say("Add --traceback to see the calls that led to the error, or --pdb to look around there.", err=True)
        debugger.report()

    with Debugger(traceback=traceback, pdb=pdb, playing=command in _PLAYING) as debugger:
        try:
            yield
        except typer.Exit as ending:
            if ending.exit_code:
                follow_up()
            raise
        if command != "verify":  # It tries things that may fail, and has passed.
            follow_up()


def keep_in_this_process(arguments: dict[str, Any]) -> None:
    """Changes the arguments of `simulate`, since a failure in another process cannot be looked into."""
    if arguments.get("jobs") not in (None, 1) or arguments.get("scheduler") is not None:
        warn("With --traceback or --pdb, all the games are played in this process. They are the same games.")
        arguments.update(jobs=None, scheduler=None)
