"""Finds the line of a plugin that is behind a fault."""

import inspect
import random
import re
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import FrameType
from typing import Any

from .._errors import PlaymatError
from .._game.game import Game
from .._match.match import Match
from .._ruleset.rules import Rules
from .._table.questions import Action
from ._case import Case, Fault, follow


def _classes(rules: Rules) -> list[type]:
    return [kind for plugin in rules._plugins for kind in plugin.__mro__ if _package(kind.__module__) not in _NOT_OURS]


_NOT_OURS = {"playmat", *sys.stdlib_module_names} - {"__main__"}


def _package(module: str) -> str:
    return module.partition(".")[0]


def in_plugin_of(rules: Rules) -> Callable[[FrameType], bool]:
    packages = {_package(kind.__module__) for kind in _classes(rules)}
    return lambda frame: _package(frame.f_globals.get("__name__", "")) in packages


def defined_at(thing: Any) -> str:
    """Where a plugin's function or class is written, or "" if it is the core's."""
    thing = thing.func if isinstance(thing, partial) else thing
    if _package(getattr(thing, "__module__", None) or "playmat") in _NOT_OURS:
        return ""
    try:
        return f"{inspect.getsourcefile(thing)}:{inspect.getsourcelines(thing)[1]}"
    except (OSError, TypeError):
        return ""


def raised_at(error: BaseException, rules: Rules) -> str:
    frames = list(traceback.walk_tb((error.__cause__ or error).__traceback__))
    in_plugin = in_plugin_of(rules)
    # The frames that called the checks may be a test's, in the plugin's own module.
    return next((f"{f.f_code.co_filename}:{line}" for f, line in reversed(frames[1:]) if in_plugin(f)), "")


def broken(error: PlaymatError, match: Match, then: Sequence[str] = ()) -> Fault:
    """The fault for an error in the rules."""
    fault = Fault("rules", str(error), raised_at(error, match.rules), then)
    if not fault.where:
        with suppress(PlaymatError):
            offer = next((ask.offer for ask in match._engine.open() if then and then[-1] in ask.offer), {})
            fault.where = defined_at(getattr(offer.get(then[-1]), "run", None)) if offer else ""
        fault.where = fault.where or asked_at(match)
    return fault


def asking_lines(match: Match) -> list[str]:
    """The plugin's lines that wait for the answer to the open question, innermost first."""
    suspended = match._engine.suspended
    if suspended is None or suspended.gr_frame is None:
        return []
    in_plugin = in_plugin_of(match.rules)
    return [f"{f.f_code.co_filename}:{line}" for f, line in traceback.walk_stack(suspended.gr_frame) if in_plugin(f)]


def asked_at(match: Match) -> str:
    """The line that asks the open question, or the function that lists the actions."""
    game = match.state
    lister = defined_at(game.rules._phases[game.phase].actions) if game.phase else ""
    return next(iter(asking_lines(match)), "") or lister or defined_at(game.actions) or defined_at(type(game))


def last_action_at(match: Match) -> str:
    """The function of the last top-level action, or else the set-up."""
    with suppress(PlaymatError):
        if match.played:
            before = match._engine.at(match.played - 1)
            before = before.at(before.action_start) if before.suspended is not None else before
            move = match.history[before.played]
            action = next((ask.offer[move] for ask in before.open() if move in ask.offer), None)
            if isinstance(action, Action) and (line := defined_at(action.run)):
                return line
    return defined_at(match.state.setup) or defined_at(type(match.state))


def _first_line(rules: Rules, run: Callable[[], object], happened: Callable[[], bool]) -> str:
    """Runs the rules line by line, and gives the plugin's line after which something has happened."""
    in_plugin, last, found = in_plugin_of(rules), "", False

    def step(frame: FrameType, event: str, _: Any) -> Any:
        nonlocal last, found
        if found or (event == "call" and not in_plugin(frame)):
            return None
        if happened():
            found = True
        elif event != "call":
            # After a return, the work goes on in the line that called, if that is the plugin's.
            stack = traceback.walk_stack(frame if event != "return" else frame.f_back or frame)
            last = next((f"{f.f_code.co_filename}:{line}" for f, line in stack if in_plugin(f)), "")
        return step

    tracer = sys.gettrace()
    sys.settrace(step)
    try:
        with suppress(PlaymatError):
            run()
    finally:
        sys.settrace(tracer)
    return last if found else ""


def line_of_move(match: Match, number: int, happened: Callable[[Game[Any]], bool]) -> str:
    """The line at which something came true of the game during one move; move 0 is the set-up."""
    if number:
        before, move = match.at(number - 1), match.history[number - 1]
        before.moves()
        before.state._events = []
        game = before.state
        return _first_line(match.rules, lambda: before.play(move), lambda: happened(game))
    engine, (game, position) = match._engine.at(0), match._origin.deal()
    return _first_line(match.rules, lambda: engine.set_up(game, position), lambda: happened(game))


def line_of_event(match: Match, number: int, index: int) -> str:
    """The line that recorded one of a move's events."""
    return line_of_move(match, number, lambda game: len(game._events) > index)


def _outside_values(rules: Rules) -> Iterator[tuple[str, Callable[[], object]]]:
    """What a plugin can change that is no part of one game."""
    yield "Python's own `random` module", random.getstate
    packages = {_package(kind.__module__) for kind in _classes(rules)}
    modules = [module for name, module in list(sys.modules.items()) if _package(name) in packages]
    spaces: list[tuple[str, Any]] = [(f"the global `{{}}` of {module.__name__}", module) for module in modules]
    own = [kind for module in modules for kind in vars(module).values() if isinstance(kind, type)]
    classes = [kind for kind in dict.fromkeys([*_classes(rules), *own]) if _package(kind.__module__) in packages]
    spaces += [(f"the class attribute `{kind.__name__}.{{}}`", kind) for kind in classes]
    for what, space in spaces:
        for name, value in vars(space).items():
            if not name.startswith("__") and isinstance(value, int | float | str | list | dict | set | type(None)):
                yield what.format(name), partial(lambda s, n: repr(getattr(s, n, None)), space, name)
            elif isinstance(value, random.Random):
                yield what.format(name), value.getstate
    for module in rules.modules:
        yield f"an attribute of the module object {type(module).__name__}", partial(repr, vars(module))
    yield "the `box`, which all games share", partial(repr, rules.box)


def outside_change(case: Case) -> tuple[str, str]:
    """Something outside the game's state that the game changes, and the line that does; or two empty texts."""
    rules = case.origin.rules
    readers = dict(_outside_values(rules))

    def read() -> dict[str, object]:
        return {what: reader() for what, reader in readers.items()}

    def changed_at(what: str, run: Callable[[], object]) -> tuple[str, str]:
        value = readers[what]()
        return what, _first_line(rules, run, lambda: readers[what]() != value)

    with suppress(PlaymatError):
        before, match = read(), case.begin()
        dealt = read()
        with suppress(PlaymatError):
            follow(match, case.moves)
            match.moves()
        if what := next((what for what, value in read().items() if value != dealt[what]), None):
            again = case.begin()
            return changed_at(what, lambda: follow(again, case.moves) and again.moves())
        if what := next((what for what in dealt if before[what] != dealt[what]), None):
            return changed_at(what, case.begin)
    return "", ""


def source_of(where: str) -> str:
    """The code at "file:line"."""
    if found := re.fullmatch(r"(.+):(\d+)", where):
        with suppress(OSError, IndexError, UnicodeError):
            return Path(found[1]).read_text("utf-8").splitlines()[int(found[2]) - 1].strip()
    return ""
