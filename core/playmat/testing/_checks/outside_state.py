"""Finds state that a plugin keeps outside the game, where forks and replays share it."""

import random
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ..._errors import PlaymatError
from ..._ruleset.rules import Rules
from .case import Case, follow
from .locate import first_line, package_of, plugin_classes, plugin_packages

Readers = dict[str, Callable[[], object]]
"""By the words for a value, a function that reads it as it is now."""


class OutsideChange(NamedTuple):
    """Something outside the game's state that the game changes, and the line that does."""

    what: str
    where: str


def outside_change(case: Case) -> OutsideChange | None:
    rules = case.origin.rules
    readers = _outside_values(rules)

    def read() -> dict[str, object]:
        return {what: reader() for what, reader in readers.items()}

    def locate(what: str, run: Callable[[], object]) -> OutsideChange:
        value = readers[what]()
        return OutsideChange(what, first_line(rules, run, lambda: readers[what]() != value))

    with suppress(PlaymatError):
        before = read()
        match = case.begin()
        dealt = read()
        with suppress(PlaymatError):
            follow(match, case.moves)
            match.moves()
        played = read()
        if changed := [what for what in readers if played[what] != dealt[what]]:
            again = case.begin()
            return locate(changed[0], lambda: follow(again, case.moves) and again.moves())
        if changed := [what for what in readers if before[what] != dealt[what]]:
            return locate(changed[0], case.begin)
    return None


def _outside_values(rules: Rules) -> Readers:
    """What a plugin can change that is no part of one game."""
    readers: Readers = {"Python's own `random` module": random.getstate}
    packages = plugin_packages(rules)
    classes = plugin_classes(rules)
    for name, source in list(sys.modules.items()):
        if package_of(name) in packages:
            readers |= _attributes(source, f"the global `{{}}` of {source.__name__}")
            classes += [value for value in vars(source).values() if isinstance(value, type)]
    for kind in dict.fromkeys(classes):
        if package_of(kind.__module__) in packages:
            readers |= _attributes(kind, f"the class attribute `{kind.__name__}.{{}}`")
    for module in rules.modules:
        readers[f"an attribute of the module object {type(module).__name__}"] = partial(repr, vars(module))
    readers["the `box`, which all games share"] = partial(repr, rules.box)
    return readers


def _attributes(owner: object, wording: str) -> Readers:
    def read(name: str) -> str:
        return repr(getattr(owner, name, None))

    readers: Readers = {}
    for name, value in vars(owner).items():
        if not name.startswith("__") and isinstance(value, int | float | str | list | dict | set | type(None)):
            readers[wording.format(name)] = partial(read, name)
        elif isinstance(value, random.Random):
            readers[wording.format(name)] = value.getstate
    return readers
