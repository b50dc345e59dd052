"""Every way in which the action under way can end."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from .._errors import RuleError
from .._game.facts import Path, nest
from .._match.engine import Engine
from .._match.match import Match
from .._table.questions import PASS
from ._errors import ScriptFailure

MAX_PATHS = 50_000
MAX_ANSWERS = 200
EVERY_ORDER_UP_TO = 1_000
"""So many paths are cheap enough to try without relying on a game's word that the order of picks cannot matter."""

Route = tuple[int, ...]
"""For each question on a path, which of its answers is taken."""
Values = dict[Path, Any]


@dataclass(frozen=True, slots=True)
class Outcome:
    """The facts when the next top-level action is due, and one list of answers that leads to them."""

    answers: tuple[str, ...]
    facts: dict[str, Any]


class _TooManyPaths(ScriptFailure):
    pass


def outcomes(match: Match) -> list[Outcome]:
    """The distinct outcomes of the questions now open. Raises `ScriptError` rather than give only some."""
    return [Outcome(answers, nest(values)) for answers, values in search(match, match._origin.sheet.leaves)]


def search(match: Match, facts: Iterable[Path]) -> list[tuple[tuple[str, ...], Values]]:
    """The outcomes that differ in the given facts, each as its answers and the values of those facts."""
    paths = tuple(facts)
    try:
        return _distinct(match, paths, EVERY_ORDER_UP_TO, every_order=True)
    except _TooManyPaths:
        return _distinct(match, paths, MAX_PATHS, every_order=False)


def values_of(match: Match, paths: Iterable[Path]) -> Values:
    sheet, game = match._origin.sheet, match.state
    # Working out who is to move means listing their actions, which costs more than most facts together.
    return match._guarded(
        lambda: {path: sheet.value(path, game, match.to_move if path == ("to_move",) else []) for path in paths}
    )


def _distinct(
    match: Match, paths: tuple[Path, ...], limit: int, *, every_order: bool
) -> list[tuple[tuple[str, ...], Values]]:
    leaves = match._origin.sheet.leaves
    ordered = [leaves[path].ordered for path in paths]
    found: dict[str, tuple[Route, tuple[str, ...], Values]] = {}
    for route, answers, engine in _ends(match._engine, limit, every_order):
        values = values_of(match._with(engine), paths)
        signature = repr(
            [
                value if in_order or type(value) is not list else sorted(map(str, value))
                for value, in_order in zip(values.values(), ordered, strict=True)
            ]
        )
        if signature not in found or (len(route), route) < (len(found[signature][0]), found[signature][0]):
            found[signature] = (route, answers, values)
    return [(answers, values) for _, answers, values in sorted(found.values(), key=lambda end: end[0])]


def _ends(start: Engine, limit: int, every_order: bool) -> Iterator[tuple[Route, tuple[str, ...], Engine]]:
    """Plays each path of answers to its end.

    A fork in mid-action is a replay, so each path gets one fork, which takes the first answer to every new
    question and queues the others. Short paths come first: they lead to the most new ones, so a search that is
    too large shows it after a small share of the work.
    """
    if start.suspended is None:
        yield (), (), start
        return
    queue: deque[tuple[str, ...]] = deque([()])
    paths = 1
    while queue:
        engine, answers, route = start.fork(), queue.popleft(), list[int]()
        series, skipped = None, set[str]()
        while engine.suspended is not None:
            ask = engine.open()[0]  # Of players asked at once, it cannot matter who answers first.
            if ask.series is not series:
                series, skipped = ask.series, set()
            if not (moves := [move for move in ask.offer if move not in skipped]):
                break
            if len(route) == len(answers):
                _check_limits(paths := paths + len(moves) - 1, limit, len(answers) + 1)
                queue.extend((*answers, move) for move in moves[1:])
                answers += (moves[0],)
            answer = answers[len(route)]
            try:
                engine.replay(answer)
            except RuleError as error:
                raise RuleError(f"After {'; '.join(answers[: len(route) + 1])}: {error}") from error
            route.append(moves.index(answer))
            if series and series.any_order and not every_order:
                # The sets that hold an earlier option are reached by picking that option first.
                skipped.update(move for move in moves[: route[-1]] if ask.text(move) != PASS)
        else:
            yield tuple(route), answers, engine


def _check_limits(paths: int, limit: int, length: int) -> None:
    if length > MAX_ANSWERS:
        raise ScriptFailure(
            f"The outcomes cannot be searched: a path is longer than the limit of {MAX_ANSWERS} answers."
        )
    if paths > limit:
        raise _TooManyPaths(
            f"There are too many outcomes to search: the limit is {limit:,} answer paths. "
            "Play some of the answers first."
        )
