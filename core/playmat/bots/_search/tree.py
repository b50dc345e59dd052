"""One search: which move to try next, in which sample, and what the tries have shown."""

from collections.abc import Callable
from dataclasses import dataclass
from math import log, sqrt
from random import Random

from ..._match.match import Match
from .._bot import Ranked, Seat, sample_or_none
from .._greedy import rank_greedily
from .._judge import Evaluation, Judge, is_settled
from .lines import Lines, Node
from .look_ahead import LookAhead
from .play_out import PlayOut

_SAMPLES_KEPT = 300
_GREEDY_WEIGHT = 5
"""What a move evaluates to at once counts as so many lines. With few lines, the search is thus as good as greedy."""
_SURE_OF_TRIES = 12
"""So many moves get a few lines whatever they show, since the first may miss the point of a move."""


@dataclass(slots=True)
class _Estimate:
    """A move, its worth, and the number of lines that this rests on."""

    move: str
    worth: float
    lines: int


class Tree:
    """An iteration plays one line in one sample."""

    def __init__(
        self,
        seat: Seat,
        sample: Match,
        random: Random,
        evaluation: Evaluation | None,
        out_of_time: Callable[[], bool],
    ) -> None:
        moves = seat.moves()
        self.seat = seat
        self.iterations = 0
        self.first_seed = random.getrandbits(48)
        self.samples = [sample]
        self.can_sample = True
        self.choices = {move: Node() for move in sorted(moves, key=lambda _: random.random())}
        self.weight = self.total = self.squares = 0.0
        self.greedy_worths: dict[str, float] = {}
        self.lines: Lines
        judge = Judge(sample, evaluation)
        if judge.evaluated:
            self.lines = LookAhead(judge, seat.player, self.choices, random, out_of_time)
            listener = self.lines.listener(judge(sample)) if is_settled(sample) else None
            ranking = rank_greedily(
                seat, moves, random, evaluation=evaluation, samples=2, listener=listener, out_of_time=out_of_time
            )
            self.greedy_worths = dict(ranking)
            self.sure_of_tries = [*self.greedy_worths][:_SURE_OF_TRIES]
        else:
            self.lines = PlayOut(judge, seat.player, self.choices, random, out_of_time)
            self.sure_of_tries = [*self.choices]
            for _ in moves:
                self.iterate()
                if out_of_time():
                    break

    def iterate(self) -> None:
        move = self._next_move()
        worth = self.lines.play(self._sample(self.choices[move].visits), move)
        self.iterations += 1
        # The favourite's many lines must not pass for the whole range of results.
        weight = 1 / sqrt(self.choices[move].visits)
        self.weight += weight
        self.total += weight * worth
        self.squares += weight * worth * worth
        variance = self.squares / self.weight - (self.total / self.weight) ** 2
        self.lines.spread = sqrt(max(variance, 1e-12))

    def visits_ahead(self) -> int:
        """How many more visits the best move has than any other."""
        best, *others = (self.choices[ranked.move].visits for ranked in self.ranking())
        return best - max(others)

    def ranking(self) -> list[Ranked]:
        """The moves by worth. That of one which was seldom tried is marked down, as it may be luck."""
        estimates = self._estimates()
        worst = min(estimate.worth for estimate in estimates if estimate.lines)
        doubt = sqrt(self.iterations) / 10
        ranked = []
        for estimate in estimates:
            worth = (estimate.worth * estimate.lines + worst * doubt) / (estimate.lines + doubt)
            ranked.append(Ranked(estimate.move, worth))
        ranked.sort(key=lambda entry: entry.worth, reverse=True)
        return [Ranked(move, min(max(worth, 0.0), 1.0)) for move, worth in ranked]

    def _estimates(self) -> list[_Estimate]:
        greedy = self.greedy_worths
        if not greedy:
            return [_Estimate(move, node.mean, node.visits) for move, node in self.choices.items()]
        # Lines end later than the greedy look does, which shifts them all alike.
        shift = trust = 0.0
        for move, node in self.choices.items():
            if node.visits:
                share = node.visits / (node.visits + _GREEDY_WEIGHT)
                trust += share
                shift += (node.mean - greedy[move] - shift) * share / trust
        estimates = []
        for move, node in self.choices.items():
            lines = node.visits + _GREEDY_WEIGHT
            total = node.mean * node.visits + (greedy[move] + shift) * _GREEDY_WEIGHT
            estimates.append(_Estimate(move, total / lines, lines))
        return estimates

    def _next_move(self) -> str:
        least = sqrt(self.iterations / len(self.sure_of_tries))
        for move in self.sure_of_tries:
            if self.choices[move].visits < least or not self.choices[move].visits:
                return move
        bonus = self.lines.exploration * self.lines.spread * sqrt(log(self.iterations + 1))
        return max(self._estimates(), key=lambda estimate: estimate.worth + bonus / sqrt(estimate.lines)).move

    def _sample(self, index: int) -> Match:
        """Every move meets the same samples in the same order, so that luck cancels out between them."""
        if index >= len(self.samples) and self.can_sample:
            sample = sample_or_none(self.seat, self.first_seed + index)
            if sample is None:
                self.can_sample = False  # it is slow to fail, so those found so far must do
            elif index >= _SAMPLES_KEPT:
                return sample
            else:
                self.samples.append(sample)
        return self.samples[index % len(self.samples)].fork()
