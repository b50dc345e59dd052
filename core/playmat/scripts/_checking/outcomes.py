"""Every way in which the action under way can end."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..._errors import RuleError
from ..._game.facts import Path, nest
from ..._match.engine import Engine
from ..._match.flow_facts import without_unused
from ..._match.match import Match
from ..._table.questions import PASS
from .._format.errors import ScriptFailure
from .value_table import Row, ValueTable

MAX_PATHS = 50_000
MAX_ANSWERS = 200
EVERY_ORDER_UP_TO = 1_000
"""So many paths are cheap enough to try even where a game has declared that the order of picks cannot matter."""

Route = tuple[int, ...]
"""For each question on a path, which of its answers is taken."""
Values = Mapping[Path, Any]


@dataclass(frozen=True, slots=True)
class Outcome:
    """The facts when the next top-level action is due, and one list of answers that leads to them."""

    answers: tuple[str, ...]
    facts: dict[str, Any]


class End(NamedTuple):
    """Where one path of answers ends, with the values of the facts that were asked for."""

    route: Route
    answers: tuple[str, ...]
    values: Row


class _Walk(NamedTuple):
    """A path of answers, and the game after it."""

    route: Route
    answers: tuple[str, ...]
    engine: Engine


class _TooManyPaths(ScriptFailure):
    pass


def outcomes(match: Match) -> list[Outcome]:
    """The distinct outcomes of the questions now open. Raises `ScriptError` rather than give only some."""
    return list(iter_outcomes(match))


def iter_outcomes(match: Match) -> Iterator[Outcome]:
    """Like `outcomes`, in far less memory: the search is made at once, but each table of facts only when it is due."""
    leaves = match._origin.sheet.leaves
    ends = search(match, leaves)
    return (Outcome(end.answers, nest(without_unused(end.values, leaves))) for end in ends)


def search(match: Match, facts: Iterable[Path]) -> list[End]:
    """The outcomes that differ in the given facts, each by the shortest path that leads to it."""
    paths = tuple(facts)
    try:
        return _distinct(match, paths, EVERY_ORDER_UP_TO, every_order=True)
    except _TooManyPaths:
        return _distinct(match, paths, MAX_PATHS, every_order=False)


def values_of(match: Match, paths: Iterable[Path]) -> Values:
    sheet = match._origin.sheet
    game = match.state
    # Working out who is to move means listing their actions, which costs more than most facts together.
    return match._guarded(
        lambda: {path: sheet.value(path, game, match.to_move if path == ("to_move",) else []) for path in paths}
    )


def _distinct(match: Match, paths: tuple[Path, ...], limit: int, *, every_order: bool) -> list[End]:
    leaves = match._origin.sheet.leaves
    table = ValueTable({path: leaves[path].ordered for path in paths})
    found: dict[bytes, End] = {}
    for walk in walks(match._engine, limit, every_order):
        row = table.add(values_of(match._with(walk.engine), paths))
        signature = row.signature()
        rival = found.get(signature)
        if rival is None or (len(walk.route), walk.route) < (len(rival.route), rival.route):
            found[signature] = End(walk.route, walk.answers, row)
    return sorted(found.values(), key=lambda end: end.route)


def walks(start: Engine, limit: int, every_order: bool) -> Iterator[_Walk]:
    """Plays each path of answers to its end.

    A fork in mid-action is a replay, so each path gets one fork, which takes the first answer to every new
    question and queues the others. Short paths come first: they lead to the most new ones, so a search that is
    too large shows it after a small share of the work.
    """
    if start.suspended is None:
        yield _Walk((), (), start)
        return
    queue: deque[tuple[str, ...]] = deque([()])
    paths = 1
    while queue:
        answers = queue.popleft()
        engine = start.fork()
        route: list[int] = []
        series = None
        skipped: set[str] = set()
        while engine.suspended is not None:
            # One order of those asked at once is enough. In a window, each gets to be first once those before pass.
            ask = engine.open()[0]
            if ask.series is not series:
                series = ask.series
                skipped = set()
            moves = [move for move in ask.offer if move not in skipped]
            if not moves:
                break
            is_new_question = len(route) == len(answers)
            if is_new_question:
                paths += len(moves) - 1
                _check_limits(paths, limit, len(answers) + 1)
                queue.extend((*answers, move) for move in moves[1:])
                answers += (moves[0],)
            answer = answers[len(route)]
            route.append(moves.index(answer))
            try:
                engine.replay(answer)
            except RuleError as error:
                raise RuleError(f"After {'; '.join(answers[: len(route)])}: {error}") from error
            if series and series.is_declared_orderless and not every_order:
                # The sets that hold an earlier option are reached by picking that option first.
                skipped.update(move for move in moves[: route[-1]] if ask.text(move) != PASS)
        if engine.suspended is None:
            yield _Walk(tuple(route), answers, engine)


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
