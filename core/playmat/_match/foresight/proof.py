"""Whether a move ends alike however the cards lie, the dice fall and the players answer."""

from collections.abc import Callable, Hashable, Sequence

from ..._errors import PlaymatError
from ..chances.deals import TooLarge
from ..chances.problem import Problem
from ..chances.tree import Tree
from ..chances.trial import Trial
from ..engine import Engine
from ..match import Match

_MOST_BRANCHES = 40
_MOST_GAMES = 300
"""For one proof. Each end is played again with each real card in each place, and that must fit too."""

Claim = Callable[[Engine, Trial], Hashable]
"""Gives None if it is untrue of the game that has just been played, and otherwise what must be the same in all."""


class _Unproven(Exception):
    pass


class Prover:
    """Proves claims about the moves of one player, until it has played so many `games` in all."""

    def __init__(self, sample: Match, player: str, games: int) -> None:
        self._sample = sample
        self._player = player
        self._games_left = games

    def proven(self, claim: Claim, moves: Sequence[str]) -> list[str]:
        """The moves of which it holds. Those that can go only one way come first, as they take least work."""
        plain = [move for move in moves if self.holds(claim, move, branches=1)]
        return plain + [move for move in moves if move not in plain and self.holds(claim, move)]

    def holds(self, claim: Claim, move: str, branches: int = _MOST_BRANCHES) -> bool:
        """False also if there are too many ways to try."""
        found: set[Hashable] = set()
        ends = 0

        def judge(engine: Engine, trial: Trial | None) -> Hashable:
            nonlocal ends
            assert trial is not None
            self._games_left -= 1
            ends += trial.turn is None
            result = claim(engine, trial)
            found.add(result)
            is_too_large = self._games_left < 0 or ends * trial.start.deals.most_options > _MOST_GAMES
            if result is None or len(found) > 1 or is_too_large:
                raise _Unproven
            return result

        if self._games_left <= 0:
            return False
        tree = None
        try:
            problem = Problem(self._sample, self._sample.played, [move], self._player)
            problem.heed_the_past()
            tree = Tree(problem, judge, branches)
        except (_Unproven, TooLarge, PlaymatError):
            pass
        if tree is None or not tree.is_whole:
            self._games_left -= branches  # for the trials that were cut short before they could be judged
            return False
        return bool(found) and tree.examples.keys() == found
