"""`--traceback` and `--pdb`, which every command takes."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from playmat import installed

from .._output.console import FAILED, say, warn

Traceback = Annotated[bool, typer.Option("--traceback", help="If a plugin breaks, show the calls that led there.")]
Pdb = Annotated[bool, typer.Option("--pdb", help="If a plugin breaks, open Python's debugger at that line.")]

_PLAYING = (None, "play", "replay")
"""The commands at which people sit, and which go on after a failure. None is the start screen."""


@contextmanager
def debugging(command: str | None, *, traceback: bool, pdb: bool) -> Iterator[None]:
    """Deals with what broke in a plugin while a command ran, or says how to learn more of it."""
    from playmat.authoring import Debugger

    def follow_up(*, broke_elsewhere: bool = False) -> None:
        if (debugger.has_failures or broke_elsewhere) and not (traceback or pdb):
            say("Add --traceback to see the calls that led to the error, or --pdb to look around there.", err=True)
        debugger.report()

    debugger = Debugger(traceback=traceback, pdb=pdb, playing=command in _PLAYING, on_breakpoint=_stop_progress_bars)
    with debugger:
        try:
            yield
        except typer.Exit as ending:
            if ending.exit_code:
                follow_up(broke_elsewhere=command == "simulate" and ending.exit_code == FAILED)
                if command not in (None, "new", "rules", "simulate"):
                    _mention_examples()
            raise
        if command != "verify":  # It tries things that may fail, and has passed.
            follow_up()


def _mention_examples() -> None:
    """A file for the user's own game is read by the rules of an example of that name, if --plugin is forgotten."""
    from playmat.authoring import example_projects

    projects = example_projects()
    imported = [str(getattr(module, "__file__", "")) for module in list(sys.modules.values())]
    for entry in installed("game", examples=True):
        if entry.is_example and any(file.startswith(f"{projects[entry.name]}{os.sep}") for file in imported):
            say(f"Here {entry.name} is Playmat's example. For a game of your own, add --plugin PATH.", err=True)


def _stop_progress_bars() -> None:
    """The thread that redraws a bar would wipe out the debugger's prompt."""
    from rich.live import Live

    for thread in threading.enumerate():
        display = getattr(thread, "live", None)
        if isinstance(display, Live):
            display.stop()


def keep_in_this_process(arguments: dict[str, Any]) -> None:
    """Changes the arguments of `simulate`, since a failure in another process cannot be looked into."""
    if arguments.get("jobs") not in (None, 1) or arguments.get("scheduler") is not None:
        warn("With --traceback or --pdb, all the games are played in this process. They are the same games.")
        arguments.update(jobs=None, scheduler=None)
