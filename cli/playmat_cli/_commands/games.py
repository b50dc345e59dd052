"""`playmat games`: what is installed, where it came from, and why any of it failed to load."""

import inspect
from collections.abc import Mapping
from typing import Any

from playmat import Installed, PlaymatError, Rules, installed
from playmat.text import fold

from .._output.console import print_json, say, say_wrapped
from .options import Json, Kind

_KINDS: tuple[Kind, ...] = ("game", "module", "bot")


def games(as_json: Json = False) -> None:
    """List the installed games, modules and bots, and the examples.

    Each is shown with its options and where it came from. One that cannot be loaded is shown with the cause.

    Examples:
        playmat games
        playmat games --json
        playmat games --plugin my_game.py
    """
    listing = {f"{kind}s": [describe(entry) for entry in installed(kind)] for kind in _KINDS}
    examples = [entry for kind in _KINDS for entry in installed(kind, examples=True) if entry.is_example]
    if as_json:
        print_json(listing | {"examples": [{"kind": entry.kind, **describe(entry)} for entry in examples]})
        return
    for heading, plugins in listing.items():
        say((heading.title(), "bold"))
        for plugin in plugins:
            _print_plugin(plugin)
        if not plugins:
            say("  none")
        say()
    _print_examples(examples)


def _print_examples(examples: list[Installed]) -> None:
    say(("Examples", "bold"))
    for entry in examples:
        example = describe(entry)
        say("  ", (entry.name, "bold cyan"), f"  {example['error'] or headline(example)}".rstrip())
    say_wrapped("Play one like any game. 'playmat new NAME --from EXAMPLE' makes a copy for you to change.", indent=2)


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
        elif fold(plugin.extends) not in (fold(game.name) for game in installed("game", examples=True)):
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
    origin = (f"  (from {plugin['origin']})", "dim")
    if plugin["error"]:
        say("  ", name, "  ", ("failed to load", "bold red"), origin)
        say_wrapped(plugin["error"], indent=4)
        return
    title = headline(plugin)
    say("  ", name, f"  {title}" if title else "", origin)
    print_details(plugin, indent=4)


def headline(plugin: Mapping[str, Any]) -> str:
    """The title, and the number of players or the game that it extends."""
    if seats := plugin.get("players"):
        count = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
        noun = "player" if seats == [1] else "players"
        return f"{plugin['title']}, {count} {noun}"
    return f"{plugin['title']}, for {plugin['extends']}" if "extends" in plugin else ""


def print_details(plugin: Mapping[str, Any], indent: int) -> None:
    if plugin["summary"]:
        say_wrapped(plugin["summary"], indent=indent)
    if plugin.get("conflicts"):
        say_wrapped(f"Cannot be combined with: {', '.join(plugin['conflicts'])}", indent=indent)
    for key, option in plugin.get("options", {}).items():
        say_wrapped(_option_line(key, option), indent=indent, hanging=2)


def _option_line(key: str, option: Mapping[str, Any]) -> str:
    default = option["default"]
    choices = [str(choice) for choice in option["choices"]]
    meaning = f"{option['help'].rstrip('.')}." if option["help"] else ""
    if isinstance(default, bool):
        values = "true|false"
        shown = str(default).lower()
    elif isinstance(default, tuple):
        values = "A,B,..."
        shown = ",".join(default)
        if choices:
            meaning += f" From: {', '.join(choices)}."
    else:
        values = "|".join(choices) or ("N" if isinstance(default, int) else "TEXT")
        shown = str(default)
    if shown:
        meaning += f" Default: {shown}."
    return f"--option {key}={values}  {meaning}".rstrip()
