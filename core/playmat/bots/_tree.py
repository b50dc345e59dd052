"""One search: which move to try next, in which sample, and what the tries have shown."""

from math import log, sqrt
from random import Random

from .._match.match import Match
from ._bot import Ranked, Seat
from ._greedy import glance
from ._judge import Judge, is_settled
from ._lines import Lines, LookAhead, Node, PlayOut

_SAMPLES_KEPT = 300
_GLANCE_COUNTS = 5
"""What a move evaluates to at once counts as so many lines. With few lines, the search is thus as good as greedy."""
_SURE_OF_TRIES = 12
"""So many moves get a few lines whatever they show, since the first may miss the point of a move."""


class Tree:
    """An iteration plays one line in one sample."""

    def __init__(self, seat: Seat, moves: list[str], random: Random) -> None:
        self.seat, self.iterations = seat, 0
        self.first_seed = random.getrandbits(48)
        self.samples = [sample := seat.sample(self.first_seed)]
        self.choices = {move: Node() for move in sorted(moves, key=lambda _: random.random())}
        self.weight = self.total = self.squares = 0.0
        self.at_a_glance: dict[str, float] = {}
        self.lines: Lines
        if (judge := Judge(sample)).evaluated:
            self.lines = lines = LookAhead(judge, seat.player, self.choices, random)
            listener = lines.listener(judge(sample)) if is_settled(sample) else None
            self.at_a_glance = dict(glance(seat, random, 2, listener))
            self.sure_of_tries = [*self.at_a_glance][:_SURE_OF_TRIES]
        else:
            self.lines = PlayOut(judge, seat.player, self.choices, random)
            self.sure_of_tries = [*self.choices]
            for _ in moves:
                self.iterate()

    def iterate(self) -> None:
        move = self._next_move()
        worth = self.lines.play(self._sample(self.choices[move].visits), move)
        self.iterations += 1
        # The favourite's many lines must not pass for the whole range of results.
        weight = 1 / sqrt(self.choices[move].visits)
        self.weight += weight
        self.total += weight * worth
        self.squares += weight * worth * worth
        self.lines.spread = sqrt(max(self.squares / self.weight - (self.total / self.weight) ** 2, 1e-12))

    def visits_ahead(self) -> int:
        """How many more visits the best move has than any other."""
        best, *others = (self.choices[move].visits for move, _ in self.ranking())
        return best - max(others)

    def ranking(self) -> list[Ranked]:
        """The moves by worth. That of one which was seldom tried is marked down, as it may be luck."""
        estimates = self._estimates()
        worst, doubt = min(worth for _, worth, _ in estimates), sqrt(self.iterations) / 10
        ranked = [Ranked(move, (worth * count + worst * doubt) / (count + doubt)) for move, worth, count in estimates]
        ranked.sort(key=lambda entry: entry.worth, reverse=True)
        return [Ranked(move, min(max(worth, 0.0), 1.0)) for move, worth in ranked]

    def _estimates(self) -> list[tuple[str, float, int]]:
        """Each move, its worth, and the number of lines that this rests on."""
        if not (glances := self.at_a_glance):
            return [(move, node.mean, node.visits) for move, node in self.choices.items()]
        # Lines end later than glances do, which shifts them all alike.
        shift = trust = 0.0
        for move, node in self.choices.items():
            if node.visits:
                trust += (share := node.visits / (node.visits + _GLANCE_COUNTS))
                shift += (node.mean - glances[move] - shift) * share / trust
        return [
            (move, (node.mean * node.visits + (glances[move] + shift) * _GLANCE_COUNTS) / count, count)
            for move, node in self.choices.items()
            if (count := node.visits + _GLANCE_COUNTS)
        ]

    def _next_move(self) -> str:
        least = sqrt(self.iterations / len(self.sure_of_tries))
        for move in self.sure_of_tries:
            if self.choices[move].visits < least or not self.choices[move].visits:
                return move
        bonus = self.lines.exploration * self.lines.spread * sqrt(log(self.iterations + 1))
        return max(self._estimates(), key=lambda estimate: estimate[1] + bonus / sqrt(estimate[2]))[0]

    def _sample(self, index: int) -> Match:
        """Every move meets the same samples in the same order, so that luck cancels out between them."""
        if index >= _SAMPLES_KEPT:
            return self.seat.sample(self.first_seed + index)
        if index == len(self.samples):
            self.samples.append(self.seat.sample(self.first_seed + index))
        return self.samples[index].fork()
