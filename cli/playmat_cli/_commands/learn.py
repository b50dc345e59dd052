"""`playmat learn`: a guided first game."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from playmat import Installed, PlaymatError, installed
from playmat.text import fold, quote, suggest

from .._output.console import FAILED, fail, has_screen, say
from .._output.shell import command_line
from .options import Plain, completer
from .play import open_screens


def learn(
    target: Annotated[
        str | None,
        typer.Argument(
            metavar="GAME|FILE",
            help="A game, a module, or a lesson's file.",
            autocompletion=completer("game", "module"),
        ),
    ] = None,
    plain: Plain = False,
) -> None:
    """Learn a game or module by playing a guided first game.

    The lesson says what each move is for, and plays the other seats. With no name, the lessons are listed.

    Examples:
        playmat learn innovation
        playmat learn anachrony --plain
        playmat learn pioneers
    """
    from playmat.lessons import Lesson

    if target is None:
        _list_lessons()
        return
    lesson = Lesson(_file_meant(target))
    if has_screen() and not plain:
        open_screens(lambda tui: tui.run(lesson))
    else:
        from .._plain.lesson import learn_plainly

        learn_plainly(lesson)


def _plugins() -> list[Installed]:
    return [*installed("game", examples=True), *installed("module", examples=True)]


def _list_lessons() -> None:
    from playmat.lessons import find_lesson

    commands = []
    for entry in _plugins():
        with suppress(PlaymatError):  # `games` tells of broken plugins
            if find_lesson(entry.load()):
                commands.append(command_line("learn", entry.name))
    say("There are these lessons:" if commands else "No installed game has a lesson.")
    for command in commands:
        say(f"  {command}")


def _file_meant(target: str) -> Path:
    from playmat.lessons import find_lesson

    plugins = _plugins()
    for entry in plugins:
        if fold(entry.name) == fold(target):
            path = find_lesson(entry.load())
            if path is None:
                fail(f"{entry.name} has no lesson. For its rules: {command_line('rules', entry.name)}", FAILED)
            return path
    path = Path(target)
    if path.is_file() or path.suffix or len(path.parts) > 1:
        return path
    fail(f"There is no game, module or file {quote(target)}. {suggest(target, (entry.name for entry in plugins))}")
