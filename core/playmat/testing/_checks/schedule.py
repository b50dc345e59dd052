"""The list of checks, and running them on one match."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from ..._errors import PlaymatError
from ..._match.match import Match
from . import asking, display, hidden, notation, position, replay, twin
from .case import Case, Fault, pick_move
from .locate import broken
from .outside_state import outside_change

Check = Callable[[Match], None]

_PROMISES = {
    "rules": "the rules raise no error, and every question has an answer",
    "ends": "every game ends",
    "turns": "the turn passes on",
    "names": "moves are unambiguous and read back",
    "refusals": "a refused move changes nothing",
    "components": "each component is in exactly one place, and no stock is negative",
    "invariants": "the plugin's own checks hold",
    "views": "views can be drawn, and looking changes nothing",
    "facts": "scripts can state every fact",
    "log": "the log can be read, and stays as it was",
    "seed": "the seed and the moves decide the game",
    "processes": "they do so in another process too",
    "forks": "forks are independent and play on alike",
    "saves": "a save opens as the same game",
    "samples": "the rules work with the hidden components dealt anew",
    "hidden": "nothing hidden reaches a view, question, refusal or log",
    "asking": "who is asked gives no hand away",
}
CHECKS: Mapping[str, str] = MappingProxyType(_PROMISES)
"""The name of each check, as `skip` takes it, and what holds of a plugin that passes it."""

EVERY_MOVE: Sequence[Check] = (
    display.log,
    position.components,
    position.copies,
    position.invariants,
    position.answers,
)
WHEN_NEW: Sequence[Check] = (notation.names, twin.twins)
NOW_AND_THEN: Sequence[Check] = (
    display.listings,
    display.views,
    notation.refusals,
    replay.forks,
    replay.checkpoints,
    hidden.samples,
    asking.asking,
)
WHOLE_GAME: Sequence[Check] = (replay.replays, display.facts, replay.save_files)
_PLAIN = (*EVERY_MOVE, notation.names, display.listings, display.views)
ALL = (*EVERY_MOVE, *WHEN_NEW, *NOW_AND_THEN, *WHOLE_GAME)


class Finding(NamedTuple):
    """A fault, the match that has it, and the check that found it."""

    match: Match
    fault: Fault
    check: Check


def first_fault(match: Match, checks: Iterable[Check], skip: Collection[str] = ()) -> Finding | None:
    for check in checks:
        try:
            check(match)
        except Fault as fault:
            if fault.check not in skip:
                return Finding(match, fault, check)
        except PlaymatError as error:
            return Finding(match, broken(error, match), check)
        except Exception as error:  # a plugin has given something of the wrong type
            explained = match.rules._explain_failure(error)
            explained.__cause__ = error
            return Finding(match, broken(explained, match), check)
    return None


def broken_by(move: str, match: Match, error: PlaymatError) -> Finding:
    """The finding for a move that made the rules raise an error."""
    return Finding(match, broken(error, match, [move]), position.answers)


def root_cause(found: Finding, skip: Collection[str]) -> Finding:
    """The fault to report. Rules that cannot be repeated upset every check, and one that plays on may merely have
    met what a plainer check explains better.
    """
    match = found.match
    with suppress(PlaymatError):
        unrepeatable = found if found.fault.then else first_fault(match, [replay.replays], skip)
        if unrepeatable and unrepeatable.fault.check in ("seed", "forks"):
            if outside_change(Case.of(match).followed_by(unrepeatable.fault.then)):
                return unrepeatable
            if found.check not in _PLAIN:
                found = unrepeatable
        if found.check not in _PLAIN:
            return _plain_fault_ahead(match, skip) or found
    return found


def _plain_fault_ahead(match: Match, skip: Collection[str]) -> Finding | None:
    for attempt in range(20):
        trial = match.fork()
        random = Random(match.played + attempt)
        for _ in range(replay.LOOK_AHEAD + 1):
            if found := first_fault(trial, _PLAIN, skip):
                return found
            if trial.over:
                break
            move = pick_move(trial, random)
            try:
                trial.play(move)
            except PlaymatError as error:
                return broken_by(move, trial, error)
    return None
