"""The table that a command asks about: a file, or a game's name with facts."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from playmat import AmbiguousMove, Match, PlaymatError, SetupError, UnreadableMove, installed
from playmat.text import fold, join

from .._output.console import warn
from .options import completer, load_plugins, read_components, read_players, read_settings

if TYPE_CHECKING:
    from playmat.scripts import OpenedGame


def fact_completer(*, settable: bool) -> Callable[[typer.Context, str], list[str]]:
    """Completes the facts of the game that the command line names so far."""

    def complete(context: typer.Context, incomplete: str) -> list[str]:
        from playmat.scripts import fact_names, open_game

        given = context.params
        # While an option waits for its value, the arguments before it have not been given their names.
        target = given.get("file") or next(iter(context.args), "")
        with suppress(PlaymatError, OSError):
            load_plugins(map(Path, given.get("plugin") or ()))
            if _is_game(Path(target), has_settings=False):
                settings = read_settings(given.get("module"), given.get("option"), None)
                match = Match(str(target), read_players(given.get("players")).players, **settings)
            else:
                match = open_game(target).match
            names = fact_names(match, settable=settable)
            return [f"{name}=" for name in names if name.startswith(incomplete)]
        return []

    return complete


FileOrGame = Annotated[
    Path,
    typer.Argument(
        metavar="FILE|GAME",
        help="A save, a position or a script; or a game's name, with --set.",
        readable=False,
        autocompletion=completer("game"),
    ),
]
SetFacts = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="FACT=VALUE",
        help="With a game's name: a fact of the position, such as Bob.score_ages=1,3. Repeatable.",
        autocompletion=fact_completer(settable=True),
    ),
]
Seed = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="With a game's name: fills in what the facts leave open.")
]
Move = Annotated[
    list[str] | None, typer.Argument(metavar="MOVE", help="A move to play first. Answers may follow it, after a ';'.")
]


class Setting(NamedTuple):
    """The options that lay out a table when there is no file."""

    facts: list[str] | None
    modules: list[str] | None
    options: list[str] | None
    players: str | None
    seed: int | None

    def flags(self) -> list[str]:
        names = ("--set", "--module", "--option", "--players", "--seed")
        return [name for name, value in zip(names, self, strict=True) if value not in (None, [])]


def read_position(facts: list[str] | None) -> dict[str, Any] | None:
    """Reads each `--set`. Without any there is no position, and the game is dealt."""
    from playmat.scripts import parse_facts

    return parse_facts(facts) if facts else None


def open_table(target: Path, setting: Setting, components: Path | None) -> "OpenedGame":
    from playmat.scripts import OpenedGame, open_game, position_warnings

    flags = setting.flags()
    if _is_game(target, has_settings=bool(flags)):
        position = read_position(setting.facts)
        seating = read_players(setting.players)
        settings = read_settings(setting.modules, setting.options, components)
        match = Match(str(target), seating.players, seed=setting.seed or 0, position=position, **settings)
        opened = OpenedGame(match, seating.bots, [])
    elif flags:
        raise SetupError(f"{join(flags)} can only be given with a game's name: {target} has its own.")
    else:
        opened = open_game(target, read_components(components))
    for notice in [*opened.notices, *position_warnings(opened.match)]:
        warn(notice)
    return opened


def _is_game(target: Path, *, has_settings: bool) -> bool:
    """A file wins over a game of the same name, but a folder does not."""
    if os.path.exists(target) and not os.path.isdir(target):  # noqa: PTH110, PTH112 - Path raises on a long name
        return False
    is_installed = any(fold(entry.name) == fold(str(target)) for entry in installed("game", examples=True))
    return is_installed or (has_settings and str(target) == target.stem)


def play_typed(match: Match, words: list[str] | None) -> Match:
    """A fork of the match after the MOVE argument."""
    from playmat.scripts import ScriptError

    after = match.fork()
    typed = " ".join(words or ())
    is_one_move = any(typed in (move, move.partition(": ")[2]) for move in match.moves())
    try:
        for move in [typed] if is_one_move else typed.split(";"):
            if move.strip():
                after.play(move)
    except (UnreadableMove, AmbiguousMove) as error:
        raise ScriptError(str(error)) from error
    return after
