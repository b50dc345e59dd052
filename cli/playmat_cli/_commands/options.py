"""The arguments and options that several commands share, and how they are read."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import typer

from playmat import PluginError, SetupError, installed
from playmat.text import quote, split_list, split_pair

from .._output.console import warn
from .._output.shell import loaded_plugins

Kind = Literal["game", "module", "bot"]


def completer(*kinds: Kind) -> Callable[[str], list[str]]:
    """Completes the names of installed plugins, importing none."""

    def complete(incomplete: str) -> list[str]:
        names = [entry.name for kind in kinds for entry in installed(kind, examples=True)]
        return [name for name in names if name.startswith(incomplete)]

    return complete


GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="A game that 'playmat games' lists.", autocompletion=completer("game"))
]
GameFile = Annotated[Path, typer.Argument(metavar="FILE", help="A save, a position or a script.", readable=False)]
Modules = Annotated[
    list[str] | None,
    typer.Option(
        "--module", "-m", metavar="NAME", help="Add a module. Repeatable.", autocompletion=completer("module")
    ),
]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="KEY=VALUE", help="Set an option of the game or a module. Repeatable."),
]
Components = Annotated[
    Path | None, typer.Option("--components", metavar="FILE", help="A TOML file that corrects component figures.")
]
Players = Annotated[
    str | None,
    typer.Option("--players", "-p", metavar="N|NAMES", help='A number, or names in seat order: "Ann,Bob=random".'),
]
AsPlayer = Annotated[str | None, typer.Option("--as", metavar="PLAYER", help="See what this player may see.")]
Plugins = Annotated[
    list[Path] | None,
    typer.Option("--plugin", metavar="PATH", help="Load a .py file or a folder without installing it. Repeatable."),
]
Plain = Annotated[bool, typer.Option("--plain", help="Line by line, for screen readers and pipes.")]
AskAll = Annotated[
    bool | None,
    typer.Option(
        "--ask-all/--take-obvious",
        help="Put even the questions that have an obvious answer, such as a plain reward. A pipe is asked by default.",
        show_default=False,
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]


class Seating(NamedTuple):
    """`players` is what `Match` takes, and `bots` has the bot of each name that was given one."""

    players: int | list[str] | None
    bots: dict[str, str]


def read_players(text: str | None) -> Seating:
    """Reads `--players`: "3", or "Ann,Bob=search:200"."""
    if text is None:
        return Seating(None, {})
    digits = text.strip().removeprefix("-")
    if digits.isdecimal() and len(digits) < 10:
        return Seating(int(text), {})
    seats = split_list(_decoded(text))
    if len(seats) > 1 and not seats[-1]:
        seats.pop()
    names = []
    bots = {}
    for seat in seats:
        name, equals, bot = split_pair(seat, "=")
        if equals and not (name and bot):
            raise SetupError(f"Write a bot's seat in --players as NAME=BOT, like Bob=random, not {quote(seat)}.")
        names.append(name)
        if bot:
            bots[name] = read_bot(bot)
    return Seating(names, bots)


def _decoded(text: str) -> str:
    """In an ASCII locale, other letters arrive as undecoded bytes."""
    with suppress(UnicodeError):
        return text.encode(errors="surrogateescape").decode()
    return text


def read_bot(text: str) -> str:
    """Reads a bot with its setting, like "search:200"."""
    return "".join(split_pair(text, ":"))


def read_names(lists: Iterable[str]) -> list[str]:
    """Reads an option that may be repeated, and may hold several names with commas between them."""
    return [name for given in lists for name in split_list(_decoded(given)) if name]


def read_options(pairs: Iterable[str] | None) -> dict[str, str]:
    """Reads each `--option key=value`. The last value of a key counts."""
    options = {}
    for pair in pairs or ():
        key, equals, value = split_pair(_decoded(pair), "=")
        if not key or not equals:
            raise SetupError(f"Write --option as KEY=VALUE, not {quote(pair)}.")
        options[key] = value
    return options


def read_components(path: Path | None) -> dict[str, Any] | None:
    """Reads `--components`."""
    if path is None:
        return None
    from playmat import scripts

    return scripts.read_components(path)


def read_settings(
    modules: Iterable[str] | None, options: Iterable[str] | None, components: Path | None
) -> dict[str, Any]:
    """The keywords `modules`, `options` and `components` of `Match` and `Rules.load`, as plain data."""
    return {
        "modules": read_names(modules or ()),
        "options": read_options(options),
        "components": read_components(components),
    }


def load_plugins(paths: Iterable[Path] | None, *, go_on: bool = False) -> None:
    """With `go_on`, a plugin that fails to load is only a warning."""
    for path in paths or ():
        if path.resolve() not in loaded_plugins:
            from playmat.testing import load_plugin

            try:
                load_plugin(path)
                loaded_plugins.append(path.resolve())
            except PluginError as error:
                if not go_on:
                    raise
                warn(str(error))
