"""One game of practice, and what there is to learn from it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from .._errors import RuleError
from .._game.game import Game
from .._game.results import winning_sides
from .._match.match import Match
from .._ruleset.local import load_plugin
from ..bots import Seat
from ..bots._greedy import rank_greedily
from ..bots._judge import CLEAR_LEAD, Judge, Side, is_settled, own_evaluation
from ..bots._learned.clock import Signs, signs_of_time
from ..bots._learned.features import EVALUATION, Feature
from ..bots._learned.model import Model, Weights, is_one_side
from ..bots._learned.readings import Reading, readings_of
from ._method import method_for

_LONGEST_GAME = 2000
"""A game is stopped after so many moves, and goes by the points."""

Features = dict[str, float]


@dataclass(frozen=True)
class Setup:
    """What is played. `settings` are keywords of `Match`, and `plugins` the paths that a worker must load."""

    game: str
    players: tuple[str, ...]
    seed: int
    settings: dict[str, Any]
    plugins: tuple[Path, ...]


class Lesson(NamedTuple):
    """A game as one side saw it: its lead in each feature, position by position, and the points that it came to.

    `signs` tell how far the game had got at each position.
    """

    positions: list[Features]
    signs: list[Signs]
    outcome: float


class Practice(NamedTuple):
    """`won` is the model's share of the win, if the game was a test."""

    lessons: list[Lesson]
    won: float | None


def practise_in_worker(setup: Setup, weights: Weights, number: int) -> Practice:
    _load_once(setup.plugins)
    return practise(setup, Model(weights, {}), number)


@cache
def _load_once(plugins: tuple[Path, ...]) -> None:
    for path in plugins:
        load_plugin(path)


def practise(setup: Setup, model: Model, number: int) -> Practice:
    """Plays the game of that number. Every other one is a test, of the model against the game's own evaluation."""
    random = Random(f"practice {setup.seed} {number}")
    match = Match(setup.game, setup.players, seed=random.getrandbits(48), **setup.settings)
    judge = Judge(match)
    method = method_for(judge.evaluated)
    alone = is_one_side(match.state)
    sides = [side for seat, side in enumerate(judge.sides) if seat == side.team[0]]
    chosen = judge.sides[number // 2 % (len(setup.players) - len(match.rules.automata))]
    is_test = number % 2 == 0
    if len(sides) == 2:
        sides = sides[:1]  # one side's lead is the other's lag
    positions: list[list[Features]] = []
    signs: list[Signs] = []
    while not match.over and match.played < _LONGEST_GAME:
        if is_settled(match):
            positions.append(match._guarded(_features_by_seat, match.state, alone))
            signs.append(signs_of_time(match.state))
        seat = Seat(match, random.choice(match.to_move))
        by_model = not is_test or match.players.index(seat.player) in chosen.team
        moves = seat.moves()
        if not moves:
            raise RuleError(f"{seat.player} is to move in {setup.game}, and has no move.")
        if len(moves) == 1 or random.random() < method.random_move_rate:
            match.play(random.choice(moves))
        else:
            tried = random.sample(moves, min(len(moves), method.moves_tried))
            evaluation = model if by_model else None
            ranking = rank_greedily(
                seat, tried, random, evaluation=evaluation, samples=1, answers_tried=method.answers_tried
            )
            match.play(ranking[0].move)
    lessons = []
    for side in sides if positions else []:
        leads = [_lead(by_seat, side) for by_seat in positions]
        lessons.append(Lesson(leads, signs, _outcome(match, judge, side, method.win)))
    return Practice(lessons, chosen.result(winning_sides(match.state)) if is_test else None)


def _features_by_seat(game: Game[Any], alone: bool) -> list[Features]:
    by_seat = []
    for player, points in zip(game.players, own_evaluation(game), strict=True):
        features: Features = defaultdict(float, {EVALUATION: points})
        for reading in readings_of(game, player, alone=alone):
            for name, amount in _expanded(reading):
                features[name] += amount
        by_seat.append(features)
    return by_seat


@lru_cache(maxsize=2048)
def _expanded(reading: Reading) -> list[Feature]:
    expand, path, value = reading
    return list(expand(path, value))


def _lead(by_seat: list[Features], side: Side) -> Features:
    lead: Features = defaultdict(float)
    for seats, sign in ((side.team, 1), (side.rivals, -1)):
        for seat in seats:
            share = sign / len(seats)
            for name, amount in by_seat[seat].items():
                lead[name] += share * amount
    return {name: amount for name, amount in lead.items() if amount}


def _outcome(match: Match, judge: Judge, side: Side, win: float) -> float:
    """The points for the result, plus the margin, which tells far more of each game than who won."""
    if not side.rivals:
        return 4 * CLEAR_LEAD * (judge(match)[match.players[side.team[0]]] - 0.5)
    points = match._guarded(own_evaluation, match.state)
    margin = fmean(points[seat] for seat in side.team) - fmean(points[seat] for seat in side.rivals)
    if not match.over:
        return margin
    fair_share = len(side.team) / len(match.players)
    surprise = side.result(winning_sides(match.state)) - fair_share
    if margin * surprise < 0:  # the points are not what decided it
        margin = 0
    return 2 * win * surprise + margin
