"""What other rolls and draws than the seed's would make of a script's moves, and warnings that follow from it."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from ..._errors import RuleError
from ..._match.chances.deals import TooLarge
from ..._match.chances.problem import Problem
from ..._match.chances.sight import events_of
from ..._match.chances.tree import Example, Judge, Tree
from ..._match.chances.trial import Trial
from ..._match.engine import Engine
from ..._match.match import Match
from ..._table.audience import EVERYONE, NOBODY
from ..._table.events import Moved, components_of
from ...text import join
from .._format.errors import ScriptFailure
from .claims import Claim
from .outcomes import EVERY_ORDER_UP_TO, MAX_PATHS, walks

_QUICK_BRANCHES = 400
_OTHER_SEEDS = 20
_FEWEST_SEEDS = 3
_TRIES_PER_SEED = 10
_GAMES_WITH_OTHER_SEEDS = 300


class Luck(NamedTuple):
    """One game for each way found in which the claims can be true or false, and whether enough was searched."""

    ends: list[Example]
    is_enough: bool


def all_luck(match: Match, since: int, claims: Sequence[Claim]) -> Luck:
    """It is enough only if it is all. `since` counts the moves that lie before the step."""
    try:
        tree = Tree(_problem(match, since), _judge_of(match, claims), MAX_PATHS)
    except TooLarge:
        return Luck([], is_enough=False)
    return Luck(list(tree.examples.values()), tree.is_whole)


def some_luck(match: Match, since: int, claims: Sequence[Claim]) -> Luck:
    """All that a small search finds, and if that is not all, what some other seeds do."""
    problem = _problem(match, since)
    judge = _judge_of(match, claims)
    found: dict[Hashable, Example] = {}
    try:
        tree = Tree(problem, judge, _QUICK_BRANCHES, thorough=False)
        found = tree.examples
        is_enough = tree.is_whole or not (tree.has_chance or _rolls_somewhere(match))
    except TooLarge:
        is_enough = not _had_chance(match, problem)
    if is_enough:
        return Luck(list(found.values()), is_enough)
    searched = 0
    games = 0
    for seed in range(_OTHER_SEEDS * _TRIES_PER_SEED):
        if searched >= _OTHER_SEEDS or (searched >= _FEWEST_SEEDS and games > _GAMES_WITH_OTHER_SEEDS):
            break
        engine = problem.sample(seed)
        if engine is None:
            continue
        try:
            for walk in walks(engine, EVERY_ORDER_UP_TO * 2, every_order=False):
                games += 1
                found.setdefault(judge(walk.engine, None), Example(walk.engine, walk.answers, ("another seed",)))
        except ScriptFailure:
            break
        searched += 1
    return Luck(list(found.values()), searched >= _FEWEST_SEEDS)


def _judge_of(match: Match, claims: Sequence[Claim]) -> Judge:
    sheet = match._origin.sheet
    return lambda engine, trial: tuple(match._guarded(claim.holds, sheet, engine) for claim in claims)


def _rolls_somewhere(match: Match) -> bool:
    """Whether any way of answering uses the seed, or takes a card from a zone that nobody sees."""
    for walk in walks(match._engine, MAX_PATHS, every_order=False):
        events = events_of(walk.engine, match.played)
        draws = any(isinstance(event, Moved) and event.source.seen == NOBODY for event in events)
        if draws or walk.engine.game._chance.used != match.state._chance.used:
            return True
    return False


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
        tree = Tree(problem, shows_an_open_card, _QUICK_BRANCHES, thorough=False)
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
