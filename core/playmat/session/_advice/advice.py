"""A bot's ranking of a seat's moves, with a line on each of the best."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from ..._errors import PlaymatError
from ..._match.match import Match
from ..._match.pausing import is_paused
from ...bots import Ranked, Seat
from .reasons import Reasons

_EXPLAINED = 3
_ALIKE = 0.01
"""Worths that lie this close tell nothing. Where games are played out to judge them, twice as far."""


@dataclass(frozen=True, slots=True)
class Advice:
    """A hint. The first `alike` moves of the `ranking` cannot be told apart, which `doubt` says if they are several.

    `reasons` has a line for each of the best few moves: what it gains, and the reply to fear.
    """

    ranking: Sequence[Ranked]
    alike: int = 1
    doubt: str = ""
    reasons: Mapping[str, str] = field(default_factory=dict)


def advise(match: Match, player: str, ranking: Sequence[Ranked]) -> Advice:
    """If the rules break in a sample, the ranking comes without reasons."""
    if len(ranking) < 2 or is_paused(match._engine):
        return Advice(ranking, len(ranking))
    margin = _ALIKE
    reasons = {}
    with suppress(PlaymatError):
        study = Reasons(Seat(match, player))
        margin = _ALIKE if study.judge.scored else 2 * _ALIKE
        worst = ranking[-1].move if ranking[0].worth - ranking[-1].worth > margin else None
        reasons = study.lines([ranked.move for ranked in ranking[:_EXPLAINED]], worst)
    alike = next((n for n, ranked in enumerate(ranking) if ranking[0].worth - ranked.worth > margin), len(ranking))
    return Advice(ranking, alike, _doubt(alike, len(ranking)), reasons)


def _doubt(alike: int, moves: int) -> str:
    if alike == 1:
        return ""
    which = "these" if alike == moves else f"its best {alike}"
    return f"The hint cannot tell {which} moves apart."
