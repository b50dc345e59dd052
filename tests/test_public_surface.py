"""Pins everything that a program, plugin or script may rely on.

What a release had must stay, so a line may be added to public_surface.txt but never removed or narrowed.
`python tests/test_public_surface.py` rewrites the file.
"""

import dataclasses
import inspect
from importlib import import_module
from pathlib import Path

import typer

from playmat import Game, Module, Rules
from playmat._plugin import CoreHooks
from playmat_cli._app import app

PINNED = Path(__file__).with_name("public_surface.txt")
PACKAGES = [
    *(
        "playmat",
        "playmat.view",
        "playmat.data",
        "playmat.scripts",
        "playmat.bots",
        "playmat.testing",
        "playmat.testing.strategies",
    ),
    *(f"playmat_{name}" for name in ("innovation", "anachrony", "pioneers", "guardians", "cli", "tui")),
]


def signature(function):
    """Names, kinds and whether there is a default: annotations print differently from one Python to the next."""
    parameters = [
        p.replace(annotation=p.empty, default=p.default if is_plain(p.default) else ...)
        for p in inspect.signature(function).parameters.values()
        if p.name not in ("self", "cls") and not p.name.startswith("_")
    ]
    return str(inspect.Signature(parameters)).replace("Ellipsis", "...")


def is_plain(default):
    return default is inspect.Parameter.empty or default in (None, ()) or type(default) in (bool, int, str)


def members(kind, exported):
    """The class's own public members, and those that it inherits from private bases."""
    inherited = {name for base in kind.__mro__[1:] if base in exported for name in dir(base)}
    ours = [base for base in kind.__mro__ if base.__module__.startswith("playmat")]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    for name in sorted(names - inherited):
        member = getattr(kind, name, None)
        if not (name[0] == "_" or hasattr(member, "playmat_impl") or getattr(member, "__name__", "") == "_refuse"):
            yield name + (signature(member) if inspect.isroutine(member) and callable(member) else "")


def python_surface():
    exports = {
        f"{name}.{item}": getattr(module, item)
        for name in PACKAGES
        for module in [import_module(name)]
        for item in module.__all__
    }
    classes = [thing for thing in exports.values() if inspect.isclass(thing)]
    for name, thing in exports.items():
        if not inspect.isclass(thing):
            yield name + (signature(thing) if inspect.isfunction(thing) else "")
            continue
        constructed = dataclasses.is_dataclass(thing) or inspect.isfunction(vars(thing).get("__init__"))
        yield name + (signature(thing) if constructed and thing is not Rules else "")
        yield from (f"{name}.{member}" for member in members(thing, classes))
        for specs in (CoreHooks,) if thing is Game else getattr(thing, "hookspecs", ()):
            yield from (f"hook {hook}" for hook in members(specs, ()))
        if issubclass(thing, Game | Module):
            yield from (f"option {thing.name} {key}={option.default!r}" for key, option in thing.options.items())


def command_surface():
    root = typer.main.get_command(app)
    for name, command in {"": root, **root.commands}.items():
        for parameter in command.params:
            yield " ".join(filter(None, ["command playmat", name, *parameter.opts, *parameter.secondary_opts]))


def surface():
    return [*python_surface(), *command_surface()]


def test_the_public_surface_is_the_pinned_one():
    pinned, now = set(PINNED.read_text("utf-8").splitlines()), set(surface())
    assert sorted(pinned - now) == [], "released names must keep working"
    assert sorted(now - pinned) == [], "make these private, or pin them"


if __name__ == "__main__":
    PINNED.write_text("\n".join(surface()) + "\n", "utf-8")
