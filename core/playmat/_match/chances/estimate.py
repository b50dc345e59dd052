"""Odds by sampling, when the tree is too large.

The best that the answers can do lies between two things that samples do show: what a plain way of answering reaches,
which is learnt from one half of the samples and tried on the other, and what hindsight would.
"""

from collections.abc import Callable, Collection, Hashable, Iterator
from math import sqrt
from statistics import fmean
from typing import NamedTuple, TypeAlias

from ..._table import audience
from ..engine import Engine
from .deals import TooLarge
from .problem import Problem
from .sight import events_of, noticed, table_seen
from .tree import MAX_DEPTH, Example, Judge

_Z = 1.96
"""An interval holds the true chance 95 times in 100."""
_FEWEST_SAMPLES = 20
_TRIES_PER_GAME = 5
_FEWEST_ALIKE = 5
"""So many samples must have looked the same to the player before their best answer is trusted."""


class _End(NamedTuple):
    result: Hashable


class _Choice(NamedTuple):
    prompt: str
    view: Hashable
    ways: dict[str, "_Sample"]


_Sample: TypeAlias = _End | _Choice
_Best: TypeAlias = Callable[..., float]
_Lessons: TypeAlias = dict[tuple[Hashable, str], list[float]]


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Samples:
    """Random games, each with every way of answering. Sampling stops at `most` of them, or after so many `games`."""

    def __init__(self, problem: Problem, judge: Judge, most: int, games: int) -> None:
        self._judge = judge
        self._games_left = games
        self._floor = -games
        self.examples: dict[Hashable, Example] = {}
        self._samples: list[_Sample] = []
        self._holding: dict[Hashable, set[int]] = {}
        for seed in range(most * _TRIES_PER_GAME):
            if len(self._samples) >= most or (self._games_left <= 0 and len(self._samples) >= _FEWEST_SAMPLES):
                break
            if engine := problem.sample(seed):
                self._samples.append(self._explore(engine, ()))
        if len(self._samples) < min(_FEWEST_SAMPLES, most):
            raise TooLarge

    def __len__(self) -> int:
        return len(self._samples)

    def _explore(self, engine: Engine, answers: tuple[str, ...]) -> _Sample:
        if engine.suspended is None:
            self._games_left -= 1
            result = self._judge(engine, None)
            self.examples.setdefault(result, Example(engine, answers, ()))
            self._holding.setdefault(result, set()).add(len(self._samples))
            return _End(result)
        if self._games_left < self._floor or len(answers) >= MAX_DEPTH:
            raise TooLarge
        ask = engine.open()[0]
        seat = audience.only(ask.player.seat)
        heard = tuple(noticed(events_of(engine, engine.action_start), seat, engine.game))
        view = hash((ask.prompt, tuple(ask.offer), heard, table_seen(engine.game, seat, lambda card: card.back)))
        *others, last = ask.offer
        ways = {}
        for move in [*others, last]:
            branch = engine if move is last else engine.fork()
            branch.replay(move)
            ways[move] = self._explore(branch, (*answers, move))
        return _Choice(ask.prompt, view, ways)

    def chance(self, wanted: Collection[Hashable], *, most: bool) -> Estimate:
        best: _Best = max if most else min
        numbers = sorted(set().union(*(self._holding.get(result, ()) for result in wanted)))
        reached = 0.0
        in_hindsight = 0.0
        for half in (0, 1):
            lessons: _Lessons = {}
            for number in numbers:
                if number % 2 == half:
                    in_hindsight += _hindsight(self._samples[number], wanted, best, lessons)
            for number in numbers:
                if number % 2 != half:
                    reached += _follow(self._samples[number], lessons, best)[-1].result in wanted  # type: ignore[union-attr]
        ends = [*_interval(reached, len(self)), *_interval(in_hindsight, len(self))]
        return Estimate(reached / len(self), min(ends), max(ends))

    def best_answers(self, wanted: Collection[Hashable]) -> tuple[str, ...]:
        """The answers that were learnt, in a sample where they succeed."""
        lessons: _Lessons = {}
        for sample in self._samples:
            _hindsight(sample, wanted, max, lessons)
        for sample in self._samples:
            *answers, end = _follow(sample, lessons, max)
            if isinstance(end, _End) and end.result in wanted:
                return tuple(map(str, answers))
        return ()


def _hindsight(sample: _Sample, wanted: Collection[Hashable], best: _Best, lessons: _Lessons) -> float:
    if isinstance(sample, _End):
        return sample.result in wanted
    worths = []
    for move, way in sample.ways.items():
        worths.append(_hindsight(way, wanted, best, lessons))
        lessons.setdefault((sample.prompt, move), []).append(worths[-1])
        lessons.setdefault((sample.view, move), []).append(worths[-1])
    return best(worths)


def _follow(sample: _Sample, lessons: _Lessons, best: _Best) -> list[str | _End]:
    """The answers that did best in other samples, and then where they end in this one."""
    answers: list[str | _End] = []
    while isinstance(sample, _Choice):
        worths = dict(_learnt(sample, lessons))
        target = best(worths.values())
        move = next(move for move, worth in worths.items() if worth == target)
        answers.append(move)
        sample = sample.ways[move]
    return [*answers, sample]


def _learnt(choice: _Choice, lessons: _Lessons) -> Iterator[tuple[str, float]]:
    for move in choice.ways:
        worths = lessons.get((choice.view, move), [])
        if len(worths) < _FEWEST_ALIKE:
            worths = lessons.get((choice.prompt, move), [0.5])
        yield move, fmean(worths[:200])


def _interval(hits: float, samples: int) -> tuple[float, float]:
    """Wilson's score interval."""
    share = hits / samples
    spread = _Z * _Z / samples
    middle = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
    return max(min(middle - half, share), 0.0), min(max(middle + half, share), 1.0)
