"""What other rolls and draws than the seed's would make of a script's moves, and warnings that follow from it."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from ..._errors import RuleError
from ..._match.chances.deals import TooLarge
from ..._match.chances.problem import Problem
from ..._match.chances.sight import events_of
from ..._match.chances.tree import Example, Tree
from ..._match.chances.trial import Trial
from ..._match.engine import Engine
from ..._match.match import Match
from ..._table.audience import EVERYONE
from ..._table.events import Moved, components_of
from ...text import join
from .claims import Claim

_BRANCHES_FOR_A_NOTE = 300


class Luck(NamedTuple):
    """One game for each way in which the claims can be true or false. If not `is_whole`, there may be more."""

    ends: list[Example]
    is_whole: bool
    matters: bool


def luck_of(match: Match, since: int, claims: Sequence[Claim], limit: int) -> Luck:
    """`since` counts the moves that lie before the step."""
    sheet = match._origin.sheet

    def judge(engine: Engine, trial: Trial | None) -> Hashable:
        return tuple(match._guarded(claim.holds, sheet, engine) for claim in claims)

    problem = _problem(match, since)
    try:
        tree = Tree(problem, judge, limit)
    except TooLarge:
        return Luck([], is_whole=False, matters=_had_chance(match, problem))
    return Luck(list(tree.examples.values()), tree.is_whole, tree.has_chance)


def position_warnings(match: Match) -> list[str]:
    """What the match's position may not mean as it is read."""
    position = match._origin.position
    return match._origin.sheet.doubts(position) if position else []


def outcome_warnings(before: Match, match: Match) -> list[str]:
    """Why the outcomes of `match` are not all that can happen. `before` is as in `Changes`."""
    warnings = []
    if _is_one_draw_of_many(before, match):
        warnings.append(
            "This is one draw of many: the seed has chosen the rolls and hidden cards that were left open. "
            "'playmat odds' ranges over them all."
        )
    if match.state._sealed:
        warnings.append(f"The outcomes stop at the sealed choice of {join(match.to_move)}: nothing has happened yet.")
    return warnings


def _is_one_draw_of_many(before: Match, match: Match) -> bool:
    if match.played == before.played and not match.mid_action:
        return False

    def shows_an_open_card(engine: Engine, trial: Trial | None) -> Hashable:
        open_cards = set(map(id, trial.cards.values())) if trial else set()
        return any(id(card) in open_cards for event in events_of(engine, 0) for card in components_of(event))

    problem = _problem(match, before.played)
    try:
        tree = Tree(problem, shows_an_open_card, _BRANCHES_FOR_A_NOTE)
    except TooLarge:
        return _had_chance(match, problem)
    except RuleError:
        return True  # The seed's game did not break, so another is different.
    return tree.has_chance or True in tree.examples


def _problem(match: Match, since: int) -> Problem:
    """A step that plays no move is about the last action."""
    return Problem(match, max(min(since, match.played - 1), match.earliest))


def _had_chance(match: Match, problem: Problem) -> bool:
    """A rough answer, for when the other games cannot be listed: whether anything may be rolled or drawn."""
    start = problem.checkpoint
    if start.game is None or match.mid_action or start.game._chance.used != match.state._chance.used:
        return True
    events = events_of(match._engine, start.played)
    return any(isinstance(event, Moved) and event.source.seen != EVERYONE for event in events)
