"""Hints for plugin authors are keyed on the names of the core's functions, so they must follow each rename."""

import inspect
import sys

from playmat._ruleset import diagnostics


def core_function_names():
    modules = [module for name, module in list(sys.modules.items()) if name.startswith("playmat._")]
    things = [thing for module in modules for thing in vars(module).values()]
    things += [member for thing in things if inspect.isclass(thing) for member in vars(thing).values()]
    return {thing.__qualname__ for thing in things if inspect.isfunction(thing)}


def test_every_hint_names_a_function_that_exists():
    named = set(diagnostics._HINTS_BY_CALLER)
    named |= {words.removesuffix("()") for words in diagnostics._HINTS_BY_WORDS if words.endswith("()")}
    assert named - core_function_names() == set()
