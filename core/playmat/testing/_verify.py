"""Plays random games of a plugin, and checks what every plugin must hold."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import count, islice
from random import Random
from typing import Any

from .._errors import MoveError, PlaymatError, SetupError
from .._game.game import Game
from .._game.plugin import Module
from .._match.match import Match
from .._match.origin import Origin
from .._match.seating import table_names
from .._ruleset.rules import Rules, known_key
from ._checks.case import Case, Failed, Fault
from ._checks.locate import source_of
from ._checks.schedule import ALL, CHECKS
from ._run import Run, Summary
from ._watchdog import watchdog

MAX_MOVES = 10_000


class VerificationError(PlaymatError, AssertionError):
    """A plugin failed a check.

    `check` names it, `where` is the plugin's "file:line", and `script` is a short game that shows the fault.
    """

    def __init__(self, case: Case, fault: Fault) -> None:
        import tomli_w

        self.check = fault.check
        self.message = fault.message
        self.where = fault.where
        self.moves = list(case.moves)
        self.code = source_of(fault.where)
        head = {key: value for key, value in case.heading().items() if value or key in ("seed", "position")}
        steps = "\n[[step]]\n" + tomli_w.dumps({"play": self.moves}) if self.moves else ""
        self.script = tomli_w.dumps({"title": f"Check that {CHECKS[fault.check]}", **head}) + steps
        place = f"\n  {self.where}: {self.code}" if self.where else ""
        super().__init__(f"The check {self.check!r} failed. {self.message}{place}\n\n{self.script}")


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
        from ..scripts._format.reader import ScriptFile

        script = ScriptFile(game, components)
        cases: Iterator[Case] = (Case(script.origin, tuple(script.moves)) for _ in count())
    else:
        cases = deals(Rules.load(game, modules, options, components), players, position, seed)
    run = Run(_read_skip(skip), max_moves)
    try:
        for number, case in enumerate(islice(cases, games)):
            run.play(case, Random(f"{seed} {number}"))
            if progress:
                progress()
        run.finish()
    except Failed as failed:
        raise VerificationError(failed.case, failed.fault) from None
    except MoveError as error:  # only a script's own moves can be refused
        raise MoveError(f"{game}: {error}") from None
    return run.summary


def check_match(match: Match, *, skip: Iterable[str] = ()) -> None:
    """Makes the checks of `verify` on one match where it stands, and leaves it there."""
    __tracebackhide__ = True
    if match._inherited_logs or match._engine.earliest():
        raise SetupError("A sample, or a game opened from its checkpoint, has no history to check.")
    try:
        Run(_read_skip(skip), MAX_MOVES).examine(match, ALL)
    except Failed as failed:
        raise VerificationError(failed.case, failed.fault) from None


def _read_skip(skip: Iterable[str]) -> set[str]:
    if isinstance(skip, str):
        skip = [skip]
    names = {known_key(name, CHECKS, "There is no check") for name in skip}
    if "rules" in names:
        raise SetupError("The check 'rules' cannot be skipped: a game whose rules break cannot go on.")
    return names


def seatings(
    rules: Rules, players: int | Iterable[str] | None, position: Mapping[str, Any] | None
) -> list[tuple[str, ...]]:
    """The players given, or else each number of them that the options and the position allow."""
    wanted = list(rules.seats) if players is None else [players]
    allowed = []
    refusals = []
    for names in [table_names(rules, seating) for seating in wanted]:
        try:
            with watchdog(rules):
                Case(Origin(rules, names, 0, position)).begin()
        except SetupError as error:
            refusals.append(error)
            continue
        except (PlaymatError, Fault):
            return [names]  # for the checks to report
        allowed.append(names)
    if not allowed:
        raise refusals[0]
    return allowed


def deals(
    rules: Rules, players: int | Iterable[str] | None, position: Mapping[str, Any] | None, seed: int
) -> Iterator[Case]:
    tables = seatings(rules, players, position)
    return (Case(Origin(rules, tables[n % len(tables)], seed + n, position)) for n in count())
