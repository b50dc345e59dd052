"""The list of checks, and running them on one match."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress

from .._errors import PlaymatError
from .._match import Match
from . import _position_checks as position
from . import _replay_checks as replay
from . import _secret_checks as secret
from ._case import Fault
from ._lines import broken

Check = Callable[[Match], None]

CHECKS = {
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
}

EVERY_MOVE: Sequence[Check] = (position.log, position.components, position.invariants, position.answers)
WHEN_NEW: Sequence[Check] = (position.names, secret.twins)
NOW_AND_THEN: Sequence[Check] = (position.views, position.refusals, replay.forks, replay.checkpoints, secret.samples)
WHOLE_GAME: Sequence[Check] = (replay.replays, position.facts, replay.save_files)
ALL = (*EVERY_MOVE, *WHEN_NEW, *NOW_AND_THEN, *WHOLE_GAME)


def first_fault(match: Match, checks: Iterable[Check], skip: Collection[str] = ()) -> tuple[Fault, Check] | None:
    """The first fault that the checks find, and the check that found it."""
    for check in checks:
        try:
            check(match)
        except Fault as fault:
            if fault.check not in skip:
                return fault, check
        except PlaymatError as error:
            return broken(error, match), check
    return None


def root_cause(match: Match, fault: Fault, check: Check, skip: Collection[str]) -> tuple[Fault, Check]:
    """Rules that cannot be repeated upset every other check, so that is what to report."""
    if fault.check not in ("seed", "forks"):
        with suppress(PlaymatError):
            deeper = first_fault(match, [replay.replays], skip)
            if deeper and deeper[0].check in ("seed", "forks"):
                return deeper
    return fault, check
