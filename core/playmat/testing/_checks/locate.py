"""Finds the line of a plugin that is behind a fault."""

import inspect
import re
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import FrameType
from typing import Any

from ..._errors import PlaymatError
from ..._game.game import Game
from ..._match.match import Match
from ..._ruleset.rules import Rules
from ..._table.questions import Action
from .case import Fault

_NOT_PLUGINS = {"playmat", *sys.stdlib_module_names} - {"__main__"}


def package_of(module: str) -> str:
    return module.partition(".")[0]


def plugin_classes(rules: Rules) -> list[type]:
    """The game, its modules, and those of their base classes that are not the core's or Python's."""
    classes = [kind for plugin in rules._plugins for kind in plugin.__mro__]
    return [kind for kind in classes if package_of(kind.__module__) not in _NOT_PLUGINS]


def plugin_packages(rules: Rules) -> set[str]:
    return {package_of(kind.__module__) for kind in plugin_classes(rules)}


def in_plugin_of(rules: Rules) -> Callable[[FrameType], bool]:
    packages = plugin_packages(rules)
    return lambda frame: package_of(frame.f_globals.get("__name__", "")) in packages


def _plugin_lines(stack: Iterable[tuple[FrameType, int]], in_plugin: Callable[[FrameType], bool]) -> Iterator[str]:
    return (f"{frame.f_code.co_filename}:{line}" for frame, line in stack if in_plugin(frame))


def defined_at(thing: Any) -> str:
    """Where a plugin's function or class is written, or "" if it is the core's."""
    thing = thing.func if isinstance(thing, partial) else thing
    if package_of(getattr(thing, "__module__", None) or "playmat") in _NOT_PLUGINS:
        return ""
    try:
        return f"{inspect.getsourcefile(thing)}:{inspect.getsourcelines(thing)[1]}"
    except (OSError, TypeError):
        return ""


def raised_at(error: BaseException, rules: Rules) -> str:
    frames = list(traceback.walk_tb((error.__cause__ or error).__traceback__))
    # The frames that called the checks may be a test's, in the plugin's own module.
    return next(_plugin_lines(reversed(frames[1:]), in_plugin_of(rules)), "")


def broken(error: PlaymatError, match: Match, then: Sequence[str] = ()) -> Fault:
    """The fault for an error in the rules."""
    where = raised_at(error, match.rules)
    if not where and then:
        where = _action_at(match, then[-1])
    return Fault("rules", str(error), where or asked_at(match), then)


def _action_at(match: Match, move: str) -> str:
    """The function of a move that is on offer."""
    with suppress(PlaymatError):
        for ask in match._engine.open():
            if move in ask.offer:
                return defined_at(getattr(ask.offer[move], "run", None))
    return ""


def asking_lines(match: Match) -> list[str]:
    """The plugin's lines that wait for the answer to the open question, innermost first."""
    suspended = match._engine.suspended
    if suspended is None or suspended.gr_frame is None:
        return []
    return list(_plugin_lines(traceback.walk_stack(suspended.gr_frame), in_plugin_of(match.rules)))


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
            if before.suspended is not None:
                before = before.at(before.action_start)
            move = match.history[before.played]
            action = next((ask.offer[move] for ask in before.open() if move in ask.offer), None)
            line = defined_at(action.run) if isinstance(action, Action) else ""
            if line:
                return line
    return defined_at(match.state.setup) or defined_at(type(match.state))


def first_line(rules: Rules, run: Callable[[], object], happened: Callable[[], bool]) -> str:
    """Runs the rules line by line, and gives the plugin's line after which something has happened."""
    in_plugin = in_plugin_of(rules)
    last = ""
    found = False

    def step(frame: FrameType, event: str, _: Any) -> Any:
        nonlocal last, found
        if found or (event == "call" and not in_plugin(frame)):
            return None
        if happened():
            found = True
        elif event != "call":
            # After a return, the work goes on in the line that called, if that is the plugin's.
            if event == "return":
                frame = frame.f_back or frame
            last = next(_plugin_lines(traceback.walk_stack(frame), in_plugin), "")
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
        before = match.at(number - 1)
        move = match.history[number - 1]
        before.moves()
        before.state._events = []
        game = before.state
        return first_line(match.rules, lambda: before.play(move), lambda: happened(game))
    engine = match._engine.at(0)
    game, position = match._origin.deal()
    return first_line(match.rules, lambda: engine.set_up(game, position), lambda: happened(game))


def line_of_event(match: Match, number: int, index: int) -> str:
    """The line that recorded one of a move's events."""
    return line_of_move(match, number, lambda game: len(game._events) > index)


def source_of(where: str) -> str:
    """The code at "file:line"."""
    if found := re.fullmatch(r"(.+):(\d+)", where):
        with suppress(OSError, IndexError, UnicodeError):
            return Path(found[1]).read_text("utf-8").splitlines()[int(found[2]) - 1].strip()
    return ""
