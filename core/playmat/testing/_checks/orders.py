"""Checks the promise of `picks(order=False)`, on which a large search for outcomes relies."""

from itertools import combinations
from random import Random
from typing import Any

from ..._match.match import Match
from ..._match.notation import text_of
from ..._table.questions import PASS, Ask
from .case import Fault, difference
from .locate import last_action_at

_PAIRS_TRIED = 4
_MOST_ANSWERS = 200


def orders(match: Match) -> None:
    if not match.mid_action:
        return
    ask = match._engine.open()[0]
    if ask.series is None or not ask.series.is_declared_orderless:
        return
    pairs = list(combinations([move for move in ask.offer if ask.text(move) != PASS][:20], 2))
    for first, second in Random(match.played).sample(pairs, min(_PAIRS_TRIED, len(pairs))):
        one = _ending(match, first, second)
        other = _ending(match, second, first)
        if one and other and one.facts() != other.facts() and (how := _difference(one, other)):
            raise Fault(
                "orders",
                f"The picks of {ask.prompt!r} have order=False, but {text_of(first)} and then {text_of(second)} ends "
                f"otherwise than the other way round ({how}). Give order=True, or sort the picks.",
                last_action_at(match),
                one.history[match.played :],
            )


def _ending(match: Match, first: str, second: str) -> Match | None:
    """The end of the action after these two picks, or None if they cannot be made one after the other."""
    trial = match.fork()
    series = trial._engine.open()[0].series
    trial.play(first)
    ask = _question(trial)
    if ask is None or ask.series is not series or second not in ask.offer:
        return None
    trial.play(second)
    for _ in range(_MOST_ANSWERS):
        ask = _question(trial)
        if ask is None:
            return trial
        moves = sorted(ask.offer)
        trial.play(moves[Random(trial.played).randrange(len(moves))])
    return None


def _question(match: Match) -> Ask | None:
    return match._engine.open()[0] if match.mid_action else None


def _difference(one: Match, other: Match) -> str:
    """The first fact that differs by more than an order that does not count."""
    sheet = one._origin.sheet
    for path in sheet.leaves:
        values: list[Any] = [sheet.value(path, match.state, match.to_move) for match in (one, other)]
        if not sheet.same(path, *values):
            return difference(values[0], values[1], ".".join(path))
    return ""
