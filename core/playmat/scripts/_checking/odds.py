"""The chances with which an action ends one way or another."""

from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from ..._game.facts import nest
from ..._match.chances.deals import TooLarge
from ..._match.chances.estimate import Samples
from ..._match.chances.problem import Problem
from ..._match.chances.solve import Solver, survey
from ..._match.chances.tree import UNPLAYED, UNPLAYED_PAST, Judge, Tree
from ..._match.chances.trial import DROPPED, Trial
from ..._match.engine import Engine
from ..._match.match import Match
from .._format.errors import ScriptFailure
from .claims import read_claims
from .visible import VisibleFacts

MAX_BRANCHES = 3_000
MAX_SAMPLES = 2_000
MAX_SAMPLED_GAMES = 6_000
NEARLY_ALL = 0.9
"""A tree that holds this share of the games gives a better estimate than samples do."""
CLOSE_ENOUGH = Fraction(1, 20)
"""Sure bounds that are no further apart than this are not narrowed by sampling."""


@dataclass(frozen=True, slots=True)
class Probability:
    """A chance from 0 to 1. If it is `exact`, all three numbers are the same `Fraction`.

    Otherwise it lies from `low` to `high`: for certain, or, if it comes from `samples`, 95 times in 100.
    """

    value: Fraction | float
    low: Fraction | float
    high: Fraction | float
    samples: int = 0

    @property
    def exact(self) -> bool:
        return self.low == self.high and not self.samples


@dataclass(frozen=True, slots=True)
class Odds:
    """The `least` and the `most` chance of some `facts` that the answers can make it.

    `answers` reach the most, if what `came_up` are the rolls and draws; other luck may call for other answers.
    """

    facts: Mapping[str, Any]
    least: Probability
    most: Probability
    answers: tuple[str, ...]
    came_up: tuple[str, ...]

    @property
    def exact(self) -> bool:
        return self.least.exact and self.most.exact


def odds(
    match: Match,
    of: Mapping[str, Any],
    moves: Iterable[str] = (),
    *,
    player: str | None = None,
    limit: int = MAX_BRANCHES,
) -> Odds:
    """The chance that a table of facts holds when the action under way, or that of the `moves`, is over.

    It starts from what the `player` knows, or else from all that the position says and anybody has seen. Past the
    `limit` of branches, the result is an estimate.
    """
    sheet = match._origin.sheet
    claims = match._guarded(read_claims, sheet, of)

    def judge(engine: Engine, trial: Trial | None) -> bool:
        return all(match._guarded(claim.holds, sheet, engine) for claim in claims)

    return _Reckoner(_problem(match, moves, player), judge, limit).odds_of(True, of)


def outcome_odds(
    match: Match, moves: Iterable[str] = (), *, player: str | None = None, limit: int = MAX_BRANCHES
) -> list[Odds]:
    """Each way in which the action can end, the likeliest first, with the facts in which it differs from others."""
    problem = _problem(match, moves, player)
    visible = VisibleFacts(problem)
    reckoner = _Reckoner(problem, visible.judge, limit)
    if reckoner.tree and not reckoner.tree.is_whole:
        reckoner.tree = None  # Its ends are not all the likely outcomes.
    results = list((reckoner.tree or reckoner.samples).examples)
    tables = visible.differences(results)
    found = [reckoner.odds_of(result, nest(facts)) for result, facts in zip(results, tables, strict=True)]
    return sorted(found, key=lambda each: (-each.most.value, -each.least.value))


def _problem(match: Match, moves: Iterable[str], player: str | None) -> Problem:
    after = match.fork()
    for move in moves:
        after.play(move)
    problem = Problem(match, match.played, after._engine.moves_since(match.played), player)
    problem.heed_the_past()
    return problem


class _Reckoner:
    """Works odds out from the tree as far as that goes, and from samples beyond."""

    def __init__(self, problem: Problem, judge: Judge, limit: int) -> None:
        self._problem = problem
        self._judge = judge
        self.tree: Tree | None = None
        with suppress(TooLarge):
            self.tree = Tree(problem, judge, limit)
            self._below = survey(self.tree.root)
        self._counting: dict[Hashable, Fraction] = {}

    @cached_property
    def samples(self) -> Samples:
        try:
            return Samples(self._problem, self._judge, MAX_SAMPLES, MAX_SAMPLED_GAMES)
        except TooLarge:
            raise ScriptFailure(
                "The odds cannot even be estimated: there are too many ways to answer, or too few games in which the "
                "moves can be played. Play some of the answers first, or name more cards in the position."
            ) from None

    def odds_of(self, result: Hashable, facts: Mapping[str, Any]) -> Odds:
        least = most = Probability(0.5, 0, 1)
        answers: tuple[str, ...] = ()
        came_up: tuple[str, ...] = ()
        with suppress(TooLarge):
            if self.tree:
                best = Solver(self._below, [result], most=True)
                most = self._bounds(self.tree, best, result, most=True)
                least = self._bounds(self.tree, Solver(self._below, [result], most=False), result, most=False)
                if end := best.likeliest_success(self.tree.root):
                    _, answers, came_up = self.tree.example(end.node, end.dealt)
        if self._wants_samples(least):
            least = self._narrowed(least, result, most=False)
        if self._wants_samples(most):
            most = self._narrowed(most, result, most=True)
            answers = self.samples.best_answers([result])
            came_up = ()
        return Odds(facts, least, most, answers, came_up)

    def _wants_samples(self, bounds: Probability) -> bool:
        is_well_played = self.tree is not None and self.tree.share_played >= NEARLY_ALL
        is_reached = bounds.value in (bounds.low, bounds.high)
        return bounds.high - bounds.low > CLOSE_ENOUGH and not (is_well_played and is_reached)

    def _bounds(self, tree: Tree, solver: Solver, result: Hashable, *, most: bool) -> Probability:
        """What is left unplayed counts once against the result, and once for it. The value is what was reached."""
        low = high = solver.chance(tree.root)
        is_attainable = solver.is_attainable
        if not tree.is_whole:
            hopeful = Solver(self._below, [result, UNPLAYED, UNPLAYED_PAST], most=most)
            high = hopeful.chance(tree.root)
            is_attainable &= hopeful.is_attainable
        sure_to_count = self._share_apart_from(tree, (DROPPED, UNPLAYED_PAST))
        if not sure_to_count:
            raise TooLarge
        low /= self._share_apart_from(tree, (DROPPED,))
        high = min(high / sure_to_count, Fraction(1))
        if is_attainable:
            return Probability(low if most else high, low, high)
        if most:
            low = Fraction(0)
        else:
            high = Fraction(1)
        return Probability((low + high) / 2, low, high)

    def _share_apart_from(self, tree: Tree, results: tuple[str, ...]) -> Fraction:
        if results not in self._counting:
            others = self._below[tree.root].results.difference(results)
            self._counting[results] = Solver(self._below, others, most=True).chance(tree.root)
        return self._counting[results]

    def _narrowed(self, bounds: Probability, result: Hashable, *, most: bool) -> Probability:
        estimate = self.samples.chance([result], most=most)
        value, low, high = [min(max(number, float(bounds.low)), float(bounds.high)) for number in estimate]
        return Probability(value, low, high, len(self.samples))
