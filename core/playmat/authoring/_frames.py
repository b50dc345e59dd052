"""Tells the author's code from Playmat's, and a move that is really played from one that is only tried."""

import sys
import traceback
from collections.abc import Iterator
from types import FrameType, TracebackType

from greenlet import getcurrent

_REPLAYING_FUNCTIONS = {"Engine.at", "Engine.replay", "open_game", "Watcher._replay"}
_LOOKING_AHEAD = ("playmat._match.foresight", "playmat.session._advice")


def package_of(frame: FrameType) -> str:
    return _module_of(frame).partition(".")[0]


def _module_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__", ""))


def is_authors(frame: FrameType) -> bool:
    package = package_of(frame)
    is_generated = frame.f_code.co_filename.startswith("<")
    return not (is_generated or package in ("playmat", "pluggy") or package in sys.stdlib_module_names)


def authors_part(error: BaseException) -> TracebackType | None:
    """The error's traceback with only the author's frames, or all of it if none is theirs."""
    entries = []
    entry = error.__traceback__
    while entry:
        if is_authors(entry.tb_frame):
            entries.append(entry)
        entry = entry.tb_next
    part = None
    for entry in reversed(entries):
        part = TracebackType(part, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)
    return part or error.__traceback__


def is_rehearsal(frame: FrameType) -> bool:
    """Whether the rules are running for a bot that looks ahead, or to get back to an earlier moment."""
    callers = [caller for caller in _callers(frame) if package_of(caller) == "playmat"]
    if any(caller.f_code.co_qualname in _REPLAYING_FUNCTIONS for caller in callers):
        return True
    modules = {_module_of(caller) for caller in callers}
    for_a_bot = any(module.startswith("playmat.bots") for module in modules)
    if any(module.startswith(_LOOKING_AHEAD) for module in modules):
        return True
    return "playmat._match.sample" in modules or (for_a_bot and "playmat._match.engine" in modules)


def _callers(frame: FrameType) -> Iterator[FrameType]:
    """The rules have a stack of their own, so those who called them are on another."""
    tops = [frame]
    waiting = getcurrent().parent
    while waiting is not None:
        if waiting.gr_frame:
            tops.append(waiting.gr_frame)
        waiting = waiting.parent
    for top in tops:
        yield from (caller for caller, _ in traceback.walk_stack(top))
