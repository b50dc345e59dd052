"""Lines for a game without an evaluation: beyond the tree, play goes on at random."""

from math import log, sqrt

from ..._match.match import Match
from .._judge import Worths
from .lines import DISCOUNT, LONGEST_LINE, Lines

_SCORED_PLAYOUT = 100
"""In a game with points, a playout stops after so many moves, and the points decide."""


class PlayOut(Lines):
    exploration = 1.5

    def _follow(self, match: Match) -> Worths:
        steps = self._action(match)
        moves_unused = LONGEST_LINE - _SCORED_PLAYOUT if self.judge.scored else 0
        while not match.over and self.moves_left > moves_unused:
            steps += self._action(match)
        discount = DISCOUNT ** (len(steps) - 1)
        worths = {player: 0.5 + (worth - 0.5) * discount for player, worth in self.judge(match).items()}
        for step in steps:
            if step.node:
                step.node.add(worths[step.player])
        return worths

    def _select(self, moves: list[str], cause: str) -> str:
        known = self.node.children if self.node else {}
        untried = [move for move in moves if move not in known] if known else moves
        if untried:
            return untried[int(self.random() * len(untried))]
        reach = self.exploration * self.spread
        bounds = []
        for move in moves:
            node = known[move]
            node.offered += 1  # a move that few samples offer has missed no turns
            bounds.append(node.mean + reach * sqrt(log(node.offered) / node.visits))
        return moves[bounds.index(max(bounds))]
