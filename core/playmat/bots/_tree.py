"""One search: which move to try next, in which sample, and what the tries have shown."""

from math import log, sqrt
from random import Random

from .._match import Match
from ._bot import Ranked, Seat
from ._judge import Judge
from ._lines import LookAhead, Node, PlayOut

_SAMPLES_KEPT = 300


class Tree:
    """An iteration plays one line in one sample."""

    def __init__(self, seat: Seat, moves: list[str], random: Random) -> None:
        self.seat, self.iterations = seat, 0
        self.first_seed = random.getrandbits(48)
        self.samples = [seat.sample(self.first_seed)]
        self.choices = {move: Node() for move in sorted(moves, key=lambda _: random.random())}
        judge = Judge(self.samples[0])
        self.lines = (LookAhead if judge.evaluated else PlayOut)(judge, seat.player, self.choices, random)
        self.weight = self.total = self.squares = 0.0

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
        best, *others = sorted(self.choices.values(), key=lambda node: node.mean, reverse=True)
        return best.visits - max(node.visits for node in others)

    def ranking(self) -> list[Ranked]:
        """The moves by worth. One that was seldom tried is drawn towards the worst, as its mean may be luck."""
        worst, doubt = min(node.mean for node in self.choices.values()), sqrt(self.iterations) / 10
        ranked = [
            Ranked(move, (node.mean * node.visits + worst * doubt) / (node.visits + doubt))
            for move, node in self.choices.items()
        ]
        return sorted(ranked, key=lambda entry: entry.worth, reverse=True)

    def _next_move(self) -> str:
        """By UCB, but every move gets a few tries, since its first lines may miss the point of it."""
        least = sqrt(self.iterations / len(self.choices))
        bonus = self.lines.exploration * self.lines.spread * sqrt(log(self.iterations + 1))
        best, highest = "", -1.0
        for move, node in self.choices.items():
            if not node.visits or node.visits < least:
                return move
            if (bound := node.mean + bonus / sqrt(node.visits)) > highest:
                best, highest = move, bound
        return best

    def _sample(self, index: int) -> Match:
        """Every move meets the same samples in the same order, so that luck cancels out between them."""
        if index >= _SAMPLES_KEPT:
            return self.seat.sample(self.first_seed + index)
        if index == len(self.samples):
            self.samples.append(self.seat.sample(self.first_seed + index))
        return self.samples[index].fork()
