"""`playmat new`."""

from typing import Annotated

import typer

from .._output.console import fail, say
from .._output.shell import command_line
from .options import completer


def _complete_example(incomplete: str) -> list[str]:
    from playmat.authoring import example_projects

    return [name for name in example_projects() if name.startswith(incomplete)]


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name of the game and of its folder.")],
    extends: Annotated[
        str | None,
        typer.Option(
            "--extends", metavar="GAME", help="Write a module for this game.", autocompletion=completer("game")
        ),
    ] = None,
    example: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="EXAMPLE", help="Start from a copy of this example.", autocompletion=_complete_example
        ),
    ] = None,
) -> None:
    """Start a game or a module of your own.

    Writes the folder NAME: an installable package with a small game that works, script tests and a README.
    'playmat games' lists the examples that --from can copy.

    Examples:
        playmat new my-game
        playmat new my-tricks --from hearts
        playmat new my-house-rule --extends innovation
    """
    from .._scaffold.example import Example
    from .._scaffold.project import Project, install_commands

    if extends is not None and example is not None:
        fail("Give --extends or --from, but not both.")
    project = Project(name, extends, None if example is None else Example(example))
    project.write()
    say(f"Wrote the {project.kind} ", (name, "bold"), f". Its rules are in {project.source}.")
    say("\nTry it now, without installing:")
    for words in (["play", *project.selection], ["check", project.folder / "tests"], ["verify", *project.selection]):
        say("  ", (command_line(*words, "--plugin", name), "cyan"))
    say("\nOr install it where Playmat is, and leave out --plugin. Your edits will count at once:")
    for line in (*install_commands(project.folder), command_line("play", *project.selection)):
        say("  ", (line, "cyan"))
