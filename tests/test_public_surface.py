"""Pins everything that a program, plugin or script may rely on.

What a release had must stay, so a line may be added to public_surface.txt but never removed or narrowed.
`python tests/test_public_surface.py` adds what is new.
"""

import ast
import dataclasses
import inspect
from importlib import import_module
from pathlib import Path

import pytest
import typer

from playmat import Game, Module, Rules
from playmat._game.hooks import CoreHooks
from playmat_cli._app import app

PINNED = Path(__file__).with_name("public_surface.txt")
PACKAGES = [
    *(
        "playmat",
        "playmat.view",
        "playmat.text",
        "playmat.authoring",
        "playmat.boards",
        "playmat.data",
        "playmat.learning",
        "playmat.lessons",
        "playmat.rulebook",
        "playmat.session",
        "playmat.simulation",
        "playmat.scripts",
        "playmat.bots",
        "playmat.testing",
        "playmat.testing.strategies",
    ),
    *(
        f"playmat_{name}"
        for name in ("innovation", "echoes", "anachrony", "pioneers", "guardians", "solo", "cli", "draw", "tui")
    ),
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
        for item in getattr(module, "__all__", ())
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


def parameters_in(line):
    """The positional and the keyword-only parameters of a line, each as its name and its default."""
    arguments = ast.parse(f"def f{line[line.index('(') :]}: pass").body[0].args
    names = [argument.arg for argument in arguments.args]
    defaults = [None] * (len(names) - len(arguments.defaults)) + [ast.unparse(value) for value in arguments.defaults]
    positional = list(zip(names, defaults, strict=True))
    keywords = [
        (argument.arg, default and ast.unparse(default))
        for argument, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
    ]
    keywords += [(f"*{star.arg}", "()") for star in (arguments.vararg, arguments.kwarg) if star]
    return positional, keywords


def widens(new, old):
    """Whether the new line is the old one with more parameters, all of them optional."""
    if "(" not in old or not new.startswith(old[: old.index("(") + 1]):
        return False
    old_positional, old_keywords = parameters_in(old)
    new_positional, new_keywords = parameters_in(new)
    added = new_positional[len(old_positional) :] + [pair for pair in new_keywords if pair not in old_keywords]
    return (
        new_positional[: len(old_positional)] == old_positional
        and all(pair in new_keywords for pair in old_keywords)
        and all(default is not None for _, default in added)
    )


def test_the_public_surface_is_the_pinned_one():
    pinned = set(PINNED.read_text("utf-8").splitlines())
    now = set(surface())
    lost = [old for old in pinned - now if not any(widens(new, old) for new in now)]
    assert sorted(lost) == [], "released names must keep working"
    assert sorted(now - pinned) == [], "make these private, or pin them"


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        ("f(a, b=1, c=2, *, k=0)", True),
        ("f(a, b=1, *, j=None, k=0)", True),
        ("f(a, c=2, b=1, *, k=0)", False),
        ("f(a, b=2, *, k=0)", False),
        ("f(a, b=1, *, j, k=0)", False),
        ("f(a, b=1)", False),
        ("g(a, b=1, *, k=0)", False),
    ],
)
def test_only_optional_parameters_may_be_added(new, expected):
    assert widens(new, "f(a, b=1, *, k=0)") == expected


if __name__ == "__main__":
    lines = PINNED.read_text("utf-8").splitlines()
    PINNED.write_text("\n".join(dict.fromkeys([*lines, *surface()])) + "\n", "utf-8")
