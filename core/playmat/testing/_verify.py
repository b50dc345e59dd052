"""Plays random games of a plugin, and checks what every plugin must hold."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count, islice
from random import Random
from typing import Any

from .._errors import MoveError, PlaymatError, SetupError
from .._game import Game
from .._match import Match
from .._origin import Origin, seat_names
from .._plugin import Module
from .._rules import Rules, _known_key
from .._text import join, quote
from ._case import Case, Fault, pick_move
from ._checks import ALL, CHECKS, EVERY_MOVE, NOW_AND_THEN, WHEN_NEW, Check, first_fault, root_cause
from ._lines import broken, defined_at, last_action_at, raised_at, source_of
from ._other_process import compare_elsewhere
from ._position_checks import answers
from ._replay_checks import LOOK_AHEAD, replays
from ._shrink import Shrinker, shrink_endless

MAX_MOVES = 10_000
_NEW_THINGS_A_GAME, _NEW_QUESTIONS_A_GAME, _GAMES_ELSEWHERE = 60, 8, 3


class VerificationError(PlaymatError, AssertionError):
    """A plugin failed a check.

    `check` names it, `where` is the plugin's "file:line", and `script` is a short game that shows the fault.
    """

    def __init__(self, case: Case, fault: Fault) -> None:
        import tomli_w

        self.check, self.message, self.where, self.moves = fault.check, fault.message, fault.where, list(case.moves)
        self.code = source_of(fault.where)
        head = {key: value for key, value in case.heading().items() if value or key in ("seed", "position")}
        steps = "\n[[step]]\n" + tomli_w.dumps({"play": self.moves}) if self.moves else ""
        self.script = tomli_w.dumps({"title": f"Check that {CHECKS[fault.check]}", **head}) + steps
        place = f"\n  {self.where}: {self.code}" if self.where else ""
        super().__init__(f"The check {self.check!r} failed. {self.message}{place}\n\n{self.script}")


@dataclass
class Summary:
    """What was played. `unchecked` has the checks that were not made, each with the reason."""

    games: int = 0
    moves: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    unchecked: dict[str, str] = field(default_factory=dict)


def verify(
    game: str | type[Game[Any]] | os.PathLike[str],
    players: int | Iterable[str] | None = None,
    *,
    modules: Iterable[str | type[Module]] = (),
    options: Mapping[str, Any] | None = None,
    components: Mapping[str, Any] | None = None,
    position: Mapping[str, Any] | None = None,
    games: int = 20,
    seed: int = 0,
    max_moves: int = MAX_MOVES,
    skip: Iterable[str] = (),
    progress: Callable[[], object] | None = None,
) -> Summary:
    """Plays random games with every check but those in `skip`. Raises `VerificationError` at the first fault.

    The game is set up as for `Match`; without `players`, each number of them has its turn. Given the `Path` of
    a script, every game goes on from where that ends. `progress` is called after each game.
    """
    __tracebackhide__ = True
    if games < 1:
        raise SetupError(f"At least one game must be played, not {games}.")
    if isinstance(game, os.PathLike):
        if players is not None or modules or options or position is not None:
            raise SetupError(f"{os.fspath(game)} has its own players, modules, options and position. Leave them out.")
        from ..scripts._reader import ScriptFile

        script = ScriptFile(game, components)
        cases: Iterator[Case] = (Case(script.origin, tuple(script.moves)) for _ in count())
    else:
        cases = deals(Rules.load(game, modules, options, components), players, position, seed)
    run = _Run(_read_skip(skip), max_moves)
    try:
        for number, case in enumerate(islice(cases, games)):
            run.play(case, Random(f"{seed} {number}"))
            if progress:
                progress()
        run.finish()
    except _Failed as failed:
        raise VerificationError(*failed.args) from None
    return run.summary


def check_match(match: Match, *, skip: Iterable[str] = ()) -> None:
    """Makes the checks of `verify` on one match where it stands, and leaves it there."""
    __tracebackhide__ = True
    if match._hearsay or match._engine.floor():
        raise SetupError("A sample, or a game opened from its checkpoint, has no history to check.")
    try:
        _Run(_read_skip(skip), MAX_MOVES).examine(match, ALL)
    except _Failed as failed:
        raise VerificationError(*failed.args) from None


def _read_skip(skip: Iterable[str]) -> set[str]:
    names = {_known_key(name, CHECKS, "There is no check") for name in ([skip] if isinstance(skip, str) else skip)}
    if "rules" in names:
        raise SetupError("The check 'rules' cannot be skipped: a game whose rules break cannot go on.")
    return names


def seatings(
    rules: Rules, players: int | Iterable[str] | None, position: Mapping[str, Any] | None
) -> list[tuple[str, ...]]:
    """The players given, or else each number of them that the options and the position allow."""
    seats = rules.game.seats
    wanted = [players] if players is not None else [seats] if isinstance(seats, int) else list(seats)
    allowed, refusals = [], []
    for names in [seat_names(rules, seating) for seating in wanted]:
        try:
            Case(Origin(rules, names, 0, position)).begin()
        except SetupError as error:
            refusals.append(error)
            continue
        except PlaymatError:
            pass  # a fault, which the checks will report
        allowed.append(names)
    if not allowed:
        raise refusals[0]
    return allowed


def deals(
    rules: Rules, players: int | Iterable[str] | None, position: Mapping[str, Any] | None, seed: int
) -> Iterator[Case]:
    tables = seatings(rules, players, position)
    return (Case(Origin(rules, tables[n % len(tables)], seed + n, position)) for n in count())


class _Failed(Exception):
    """Holds a shrunk case and its fault."""


class _Run:
    """The dear checks go where a game does something that none did before, and to a few moves at random."""

    def __init__(self, skip: Collection[str], max_moves: int) -> None:
        self.skip, self.max_moves = skip, max_moves
        self.summary = Summary(unchecked=dict.fromkeys(skip, "skipped"))
        self.seen: set[object] = set()
        self.finished: list[Case] = []
        self.turn_has_passed = False

    def examine(self, match: Match, checks: Iterable[Check]) -> None:
        if found := first_fault(match, checks, self.skip):
            self._fail(match, *found)

    def _fail(self, match: Match, fault: Fault, check: Check) -> None:
        fault, check = root_cause(match, fault, check, self.skip)
        case = Case.of(match)
        if fault.check in ("seed", "forks") and fault.then:
            case, fault.then, check = Case(case.origin, case.moves + fault.then), (), replays
        raise _Failed(*Shrinker(case, fault, check).shrink())

    def _step(self, match: Match, move: str) -> None:
        try:
            match.play(move)
        except MoveError:
            raise
        except PlaymatError as error:
            self._fail(match, broken(error, match, [move]), answers)
        self.examine(match, EVERY_MOVE)

    def _begin(self, case: Case) -> Match:
        try:
            match = case.begin()
        except PlaymatError as error:
            where = raised_at(error, case.origin.rules) or defined_at(case.origin.rules.game)
            raise _Failed(Case(case.origin), Fault("rules", str(error), where)) from None
        self.examine(match, EVERY_MOVE)
        for left, move in zip(range(len(case.moves), 0, -1), case.moves, strict=True):
            if not self.summary.games and left <= LOOK_AHEAD:
                self.examine(match, ALL)
            self._step(match, move)
        self.examine(match, WHEN_NEW if self.summary.games else ALL)
        return match

    def play(self, case: Case, random: Random) -> None:
        match = self._begin(case)
        things, questions, movers = _NEW_THINGS_A_GAME, _NEW_QUESTIONS_A_GAME, set()
        start = match.played
        while not match.over and match.played - start < self.max_moves:
            move = pick_move(match, random)
            movers.add(move.partition(": ")[0] if match.state.turn else "")
            self._step(match, move)
            asks = match._engine.open()
            if questions and self._is_new([(ask.prompt, len(ask.offer) > 2) for ask in asks]):
                questions -= 1
                self.examine(match, (*WHEN_NEW, *NOW_AND_THEN))
            elif random.random() < 1 / (8 + match.played - start):  # often at first, so that short games get theirs
                self.examine(match, (*WHEN_NEW, *NOW_AND_THEN))
            elif things and self._is_new([match.state.cause, *(e[0] for e in match._engine.past[2]), *_prompts(match)]):
                things -= 1
                self.examine(match, WHEN_NEW)
        if not match.over and "ends" not in self.skip:
            self._endless(match, start)
        self.examine(match, (*NOW_AND_THEN, replays) if self.summary.games >= _GAMES_ELSEWHERE else ALL)
        self.turn_has_passed |= (
            len(movers - {""}) != 1 or len(match.players) == 1 or bool(start or case.origin.position)
        )
        self.summary.games += 1
        self.summary.moves += match.played - start
        self.summary.endings[match.ending if match.over else "unfinished"] += 1
        self.finished += [Case.of(match)] if len(self.finished) < _GAMES_ELSEWHERE else []
        self.last = match

    def _is_new(self, things: list[object]) -> bool:
        known = len(self.seen)
        self.seen.update(things)
        return len(self.seen) > known

    def _endless(self, match: Match, start: int) -> None:
        last = match.history[-50:]
        movers = {move.partition(": ")[0] for move in last}
        mend = "Call `finish` when it is won, and offer no moves that lead round in a circle for ever"
        if len(movers) == 1 < len(match.players):
            mend = f"Only {movers.pop()} moves: call `end_turn` when a turn is done"
        message = f"A game is not over after {self.max_moves} moves, the last being {join(map(quote, last[-3:]))}."
        fault = Fault("ends", f"{message} {mend}.", last_action_at(match))
        raise _Failed(shrink_endless(Case.of(match), start + self.max_moves), fault)

    def finish(self) -> None:
        if self.summary.games < _GAMES_ELSEWHERE and not self.turn_has_passed:
            self.summary.unchecked.setdefault("turns", "too few games")
        elif not self.turn_has_passed and "turns" not in self.skip:
            message = "In every game one player keeps the turn to the end. Call `end_turn` when a turn is done."
            raise _Failed(Case(self.finished[0].origin), Fault("turns", message, last_action_at(self.last)))
        if "processes" not in self.skip and (found := compare_elsewhere(self.finished)):
            if not isinstance(found, str):
                raise _Failed(*found)
            self.summary.unchecked["processes"] = found


def _prompts(match: Match) -> list[object]:
    return [(match.state.cause, ask.prompt) for ask in match._engine.open()] if match.mid_action else []
