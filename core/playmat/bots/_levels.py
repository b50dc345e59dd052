"""Opponents for people, by how hard they are to beat."""

from ._bot import Bot, Ranked, Seat, legal_moves
from ._greedy import rank_greedily
from ._search.bot import SearchBot

_OVERLOOKED = 0.5
"""The share of its moves that `easy` does not think of."""


class EasyBot(Bot):
    """For learning a game: looks no further than its own action, and overlooks half of its moves."""

    name = "easy"

    def _rank_to_choose(self, seat: Seat) -> list[Ranked]:
        moves = legal_moves(seat)
        count = max(round(len(moves) * (1 - _OVERLOOKED)), 2)
        return rank_greedily(seat, self.random.sample(moves, count), self.random, samples=1)

    def rank(self, seat: Seat) -> list[Ranked]:
        return rank_greedily(seat, legal_moves(seat), self.random, samples=1)


class NormalBot(SearchBot):
    """A fair opponent: takes a quick look at the next few turns."""

    name = "normal"
    _usual_budget = "20"


class HardBot(SearchBot):
    """The strongest opponent: thinks for up to two seconds a move."""

    name = "hard"
    _usual_budget = "2s"
