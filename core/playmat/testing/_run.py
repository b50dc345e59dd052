"""Plays the games of `verify`, and decides where to make which checks."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from random import Random

from .._errors import MoveError, PlaymatError
from .._match.match import Match
from .._match.notation import mover_of, text_of
from .._table.questions import ManualAction
from ..text import fold, join, quote
from ._checks.case import Case, Failed, Fault, pick_move
from ._checks.locate import defined_at, last_action_at, raised_at
from ._checks.other_process import compare_elsewhere
from ._checks.replay import LOOK_AHEAD, replays
from ._checks.schedule import (
    ALL,
    EVERY_MOVE,
    NOW_AND_THEN,
    WHEN_NEW,
    Check,
    Finding,
    broken_by,
    first_fault,
    root_cause,
)
from ._shrink import Shrinker, shrink_endless
from ._watchdog import watchdog

_NEW_THINGS_A_GAME = 60
_NEW_QUESTIONS_A_GAME = 8
_GAMES_ELSEWHERE = 3
"""The first so many games get every check, and are played again in other processes."""


@dataclass
class Summary:
    """What was played. `unchecked` has the checks that were not made, each with the reason.

    `unplayed` lists the forms of the `notation` whose first word began no move.
    """

    games: int = 0
    moves: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    unchecked: dict[str, str] = field(default_factory=dict)
    unplayed: list[str] = field(default_factory=list)


class Run:
    """The slow checks go where a game does something that none did before, and to a few moves at random."""

    def __init__(self, skip: Collection[str], max_moves: int) -> None:
        self.skip = skip
        self.max_moves = max_moves
        self.summary = Summary(unchecked=dict.fromkeys(skip, "skipped"))
        self.seen: set[object] = set()
        self.finished: list[Case] = []
        self.moves: list[str] = []
        self.verbs: set[str] = set()
        self.turn_has_passed = self.has_components = False

    def examine(self, match: Match, checks: Iterable[Check]) -> None:
        if found := first_fault(match, checks, self.skip):
            self._fail(found)

    def _fail(self, found: Finding) -> None:
        match, fault, check = root_cause(found, self.skip)
        case = Case.of(match)
        if fault.check in ("seed", "forks") and fault.then:
            case = case.followed_by(fault.then)
            fault.then = ()
            check = replays
        raise Shrinker(case, fault, check).shrink()

    def _step(self, match: Match, move: str) -> None:
        self.moves.append(move)
        try:
            match.play(move)
        except MoveError:
            raise
        except PlaymatError as error:
            self._fail(broken_by(move, match, error))
        self.examine(match, EVERY_MOVE)

    def _begin(self, case: Case) -> Match:
        try:
            match = case.begin()
        except PlaymatError as error:
            where = raised_at(error, case.origin.rules) or defined_at(case.origin.rules.game)
            raise Failed(Case(case.origin), Fault("rules", str(error), where)) from None
        self.examine(match, EVERY_MOVE)
        for number, move in enumerate(case.moves):
            if not self.summary.games and len(case.moves) - number <= LOOK_AHEAD:
                self.examine(match, ALL)
            self._step(match, move)
        self.examine(match, WHEN_NEW if self.summary.games else ALL)
        return match

    def play(self, case: Case, random: Random) -> None:
        self.moves = []
        try:
            with watchdog(case.origin.rules):
                self._play(case, random)
        except Fault as stuck:
            raise Failed(Case(case.origin, tuple(self.moves)), stuck) from None

    def _play(self, case: Case, random: Random) -> None:
        match = self._begin(case)
        things = _NEW_THINGS_A_GAME
        questions = _NEW_QUESTIONS_A_GAME
        movers = set()
        start = match.played
        while not match.over and match.played - start < self.max_moves:
            self.verbs.update(_manual_verbs(match))
            move = pick_move(match, random)
            if match.state.turn:
                movers.add(mover_of(move))
            self._step(match, move)
            asks = match._engine.open()
            if questions and self._is_new([(ask.prompt, len(ask.offer) > 2) for ask in asks]):
                questions -= 1
                self.examine(match, (*WHEN_NEW, *NOW_AND_THEN))
            elif random.random() < 1 / (8 + match.played - start):  # often at first, so that short games get theirs
                self.examine(match, (*WHEN_NEW, *NOW_AND_THEN))
            elif things and not match.over and self._is_new(_happenings(match)):
                things -= 1
                self.examine(match, WHEN_NEW)
        if not match.over and "ends" not in self.skip:
            self._endless(match, start)
        self.examine(match, (*NOW_AND_THEN, replays) if self.summary.games >= _GAMES_ELSEWHERE else ALL)
        if len(movers) != 1 or _deciders(match) == 1 or start or case.origin.position:
            self.turn_has_passed = True
        self._count(match, start)

    def _count(self, match: Match, start: int) -> None:
        self.has_components |= bool(match.state._known)
        self.verbs.update(fold(text_of(move)).partition(" ")[0] for move in match.history)
        self.summary.games += 1
        self.summary.moves += match.played - start
        self.summary.endings[match.ending if match.over else "unfinished"] += 1
        if len(self.finished) < _GAMES_ELSEWHERE:
            self.finished.append(Case.of(match))
        self.last = match

    def _is_new(self, things: list[object]) -> bool:
        known = len(self.seen)
        self.seen.update(things)
        return len(self.seen) > known

    def _endless(self, match: Match, start: int) -> None:
        last = match.history[-50:]
        movers = {mover_of(move) for move in last}
        mend = "Call `finish` when it is won, and offer no moves that lead round in a circle for ever"
        if len(match.state.phases) > 1 and match.at(match.played - len(last)).state.phase == match.state.phase:
            mend += f". To leave the phase {match.state.phase!r}, call `end_phase`, or `end_turn(passing=True)` for all"
        if len(movers) == 1 < _deciders(match):
            mend = f"Only {movers.pop()} moves: call `end_turn` when a turn is done"
        message = f"A game is not over after {self.max_moves} moves, the last being {join(map(quote, last[-3:]))}."
        fault = Fault("ends", f"{message} {mend}.", last_action_at(match))
        raise Failed(shrink_endless(Case.of(match), start + self.max_moves), fault)

    def finish(self) -> None:
        rules = self.last.rules
        for form in dict.fromkeys(form for plugin in rules._plugins for form in plugin.notation):
            verb = form.split()[0]
            if verb.islower() and fold(verb).split()[0] not in self.verbs:
                self.summary.unplayed.append(form)
        if rules.components and not self.has_components:
            self.summary.unchecked.setdefault("components", "none was ever in a zone; does `setup` call `put`?")
        if self.summary.games < _GAMES_ELSEWHERE and not self.turn_has_passed:
            self.summary.unchecked.setdefault("turns", "too few games")
        elif not self.turn_has_passed and "turns" not in self.skip:
            message = "In every game one player keeps the turn to the end. Call `end_turn` when a turn is done."
            raise Failed(Case(self.finished[0].origin), Fault("turns", message, last_action_at(self.last)))
        if "processes" not in self.skip:
            why_not = compare_elsewhere(self.finished)
            if why_not:
                self.summary.unchecked["processes"] = why_not


def _deciders(match: Match) -> int:
    return len(match.players) - len(match.rules.automata)


def _manual_verbs(match: Match) -> list[str]:
    """The first words of the moves on offer that are left to people, so that nobody misses them."""
    actions = [value for ask in match._engine.open() for value in ask.offer.values()]
    return [fold(action.text).partition(" ")[0] for action in actions if isinstance(action, ManualAction)]


def _happenings(match: Match) -> list[object]:
    templates = [event.template for event in match._engine.past.events]
    return [match.state.cause, *templates, *_prompts(match)]


def _prompts(match: Match) -> list[object]:
    return [(match.state.cause, ask.prompt) for ask in match._engine.open()] if match.mid_action else []
