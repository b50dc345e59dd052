"""`playmat games`: what is installed, where it came from, and why any of it failed to load."""

import inspect
from collections.abc import Iterator, Mapping
from typing import Any

from playmat import Installed, PlaymatError, Rules, installed
from playmat.text import fold

from .._output.console import print_json, say, say_wrapped
from .options import Json, Kind

_KINDS: tuple[Kind, ...] = ("game", "module", "bot")


def games(as_json: Json = False) -> None:
    """List the installed games, modules and bots.

    Each is shown with its options and where it came from. One that cannot be loaded is shown with the cause.

    Examples:
        playmat games
        playmat games --json
        playmat games --plugin my_game.py
    """
    listing = {f"{kind}s": [describe(entry) for entry in installed(kind)] for kind in _KINDS}
    if as_json:
        return print_json(listing)
    for heading, plugins in listing.items():
        say((heading.title(), "bold"))
        for plugin in plugins:
            _print_plugin(plugin)
        if not plugins:
            say("  none")
        if heading != "bots":
            say()


def describe(entry: Installed) -> dict[str, Any]:
    """A plugin as `--json` gives it."""
    about: dict[str, Any] = {"name": entry.name, "origin": entry.origin, "error": None}
    try:
        plugin = entry.load()
        about["summary"] = inspect.cleandoc(plugin.__doc__ or "").partition("\n\n")[0].replace("\n", " ")
        if entry.kind == "bot":
            return about
        # Building the rule set finds what importing cannot: a misspelt hook, a missing base game.
        if entry.kind == "game":
            Rules.load(plugin)
            about["players"] = list(plugin.seats) if isinstance(plugin.seats, range) else [plugin.seats]
        elif not plugin.extends:
            raise PlaymatError(f"The module {entry.name} names no game. Give it `extends`, with the game's name.")
        elif fold(plugin.extends) not in (fold(game.name) for game in installed("game")):
            raise PlaymatError(f"The module {entry.name} extends {plugin.extends}, which is not installed.")
        else:
            Rules.load(plugin.extends, [plugin])
            about |= {"extends": plugin.extends, "conflicts": list(plugin.conflicts)}
    except PlaymatError as error:
        return about | {"error": str(error)}
    options = {
        key: {"default": option.default, "choices": list(option.choices), "help": option.help}
        for key, option in plugin.options.items()
    }
    return about | {"title": plugin.title or plugin.name, "options": options}


def _print_plugin(plugin: Mapping[str, Any]) -> None:
    name = (plugin["name"], "bold cyan")
    if plugin["error"]:
        say("  ", name, "  ", ("failed to load", "bold red"), (f"  (from {plugin['origin']})", "dim"))
        say_wrapped(plugin["error"], indent=4)
        return
    say("  ", name, "  ", headline(plugin), (f"{'  ' * bool(headline(plugin))}(from {plugin['origin']})", "dim"))
    for line in details(plugin):
        say_wrapped(line, indent=4, hanging=2 * line.startswith("--"))


def headline(plugin: Mapping[str, Any]) -> str:
    """The title, and the number of players or the game that it extends."""
    if seats := plugin.get("players"):
        count = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
        return f"{plugin['title']}, {count} player{'s' * (seats != [1])}"
    return f"{plugin['title']}, for {plugin['extends']}" if "extends" in plugin else ""


def details(plugin: Mapping[str, Any]) -> Iterator[str]:
    if plugin["summary"]:
        yield plugin["summary"]
    if plugin.get("conflicts"):
        yield f"Cannot be combined with: {', '.join(plugin['conflicts'])}"
    for key, option in plugin.get("options", {}).items():
        default = option["default"]
        values = "true|false" if isinstance(default, bool) else "|".join(map(str, option["choices"]))
        if isinstance(default, tuple):
            values, shown = "A,B,...", ",".join(default)
            choices = f" From: {', '.join(map(str, option['choices']))}." if option["choices"] else ""
        else:
            shown, choices = str(default).lower() if isinstance(default, bool) else str(default), ""
        meaning = f"{option['help'].rstrip('.')}." if option["help"] else ""
        usage = f"--option {key}={values or ('N' if isinstance(default, int) else 'TEXT')}"
        yield f"{usage}  {meaning}{choices}{f' Default: {shown}.' if shown else ''}".rstrip()
