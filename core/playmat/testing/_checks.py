"""The list of checks, and running them on one match."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from random import Random

from .._errors import PlaymatError
from .._match.match import Match
from . import _position_checks as position
from . import _replay_checks as replay
from . import _secret_checks as secret
from ._case import Case, Fault, pick_move
from ._lines import broken, outside_change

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

EVERY_MOVE: Sequence[Check] = (
    position.log,
    position.components,
    position.copies,
    position.invariants,
    position.answers,
)
WHEN_NEW: Sequence[Check] = (position.names, secret.twins)
NOW_AND_THEN: Sequence[Check] = (
    position.listings,
    position.views,
    position.refusals,
    replay.forks,
    replay.checkpoints,
    secret.samples,
)
WHOLE_GAME: Sequence[Check] = (replay.replays, position.facts, replay.save_files)
_PLAIN = (*EVERY_MOVE, position.names, position.listings, position.views)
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
        except Exception as error:  # a plugin has given something of the wrong type
            blamed = match.rules._explain_failure(error)
            blamed.__cause__ = error
            return broken(blamed, match), check
    return None


def root_cause(match: Match, fault: Fault, check: Check, skip: Collection[str]) -> tuple[Match, Fault, Check]:
    """The fault to report. Rules that cannot be repeated upset every check, and one that plays on may merely have
    met what a plainer check explains better.
    """
    with suppress(PlaymatError):
        unrepeatable = (fault, check) if fault.then else first_fault(match, [replay.replays], skip)
        if unrepeatable and unrepeatable[0].check in ("seed", "forks"):
            if outside_change(Case(match._origin, (*match.history, *unrepeatable[0].then)))[0]:
                return match, *unrepeatable
            fault, check = (fault, check) if check in _PLAIN else unrepeatable
        if check not in _PLAIN and (ahead := _plain_fault_ahead(match, skip)):
            return ahead
    return match, fault, check


def _plain_fault_ahead(match: Match, skip: Collection[str]) -> tuple[Match, Fault, Check] | None:
    for attempt in range(20):
        trial, random = match.fork(), Random(match.played + attempt)
        for _ in range(replay.LOOK_AHEAD + 1):
            if found := first_fault(trial, _PLAIN, skip):
                return trial, *found
            if trial.over:
                break
            try:
                trial.play(move := pick_move(trial, random))
            except PlaymatError as error:
                return trial, broken(error, trial, [move]), position.answers
    return None
