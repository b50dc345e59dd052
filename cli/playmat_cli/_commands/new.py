"""`playmat new`."""

from typing import Annotated

import typer

from .._output.console import say
from .._output.shell import command_line
from .options import completer


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name of the game and of its folder.")],
    extends: Annotated[
        str | None,
        typer.Option(
            "--extends", metavar="GAME", help="Write a module for this game.", autocompletion=completer("game")
        ),
    ] = None,
) -> None:
    """Start a game or a module of your own.

    Writes the folder NAME: an installable package with a small game that works, script tests and a README.

    Examples:
        playmat new my-game
        playmat new my-house-rule --extends innovation
    """
    from .._scaffold.project import Project, install_commands

    project = Project(name, extends)
    project.write()
    say(f"Wrote the {project.kind} ", (name, "bold"), f". Its rules are in {project.source}.")
    say("\nTry it now, without installing:")
    for words in (["play", *project.selection], ["check", project.folder / "tests"], ["verify", *project.selection]):
        say("  ", (command_line(*words, "--plugin", name), "cyan"))
    say("\nOr install it where Playmat is, and leave out --plugin. Your edits will count at once:")
    for line in (*install_commands(project.folder), command_line("play", *project.selection)):
        say("  ", (line, "cyan"))
