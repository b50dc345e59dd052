"""The bot that looks one action ahead."""

from contextlib import suppress
from random import Random

from .._errors import RuleError
from .._match import Match
from ._bot import Bot, Ranked, Seat, legal_moves
from ._judge import Judge, Worths, is_settled

_MOVES_KEPT = (None, 8, 4, 3)
"""One entry for each sample: how many of the best moves so far are tried in it."""
_ANSWERS_TRIED = 40
"""The questions that follow a move are answered at random once so many answers have been weighed."""
_LONGEST_ACTION = 200


class GreedyBot(Bot):
    """Plays each move to the end of its action in a few samples, and takes the one that evaluates best."""

    name = "greedy"

    def rank(self, seat: Seat) -> list[Ranked]:
        moves = sorted(legal_moves(seat), key=lambda _: self.random.random())  # equal moves take turns at being first
        found: dict[str, list[float]] = {move: [] for move in moves}

        def worth(move: str) -> float:
            return sum(found[move]) / len(found[move])

        for kept in _MOVES_KEPT:
            seed = self.random.getrandbits(48)
            world = seat.sample(seed)
            judge = Judge(world)
            for move in moves[:kept]:
                found[move].append(_Action(judge, seed).follow(world, move, _ANSWERS_TRIED)[seat.player])
            moves.sort(key=worth, reverse=True)
        return [Ranked(move, worth(move)) for move in moves]


class _Action:
    """Plays out one action. Whoever is asked a question in it gives the answer that suits them best."""

    def __init__(self, judge: Judge, seed: int) -> None:
        self.judge, self.random = judge, Random(seed).random

    def follow(self, world: Match, move: str, allowance: int) -> Worths:
        match = world.fork()
        # If the rules break in an imagined line, it counts as it stood: the true game may never go there.
        with suppress(RuleError):
            match.play(move)
            unseen = len(world.to_move) > 1
            for _ in range(_LONGEST_ACTION):
                if is_settled(match):
                    break
                player, *others = match.to_move
                answers = match.moves(player)
                if unseen or others or len(answers) > allowance:
                    match.play(answers[int(self.random() * len(answers))])
                else:
                    allowance -= len(answers)
                    match.play(max(answers, key=lambda answer: self.follow(match, answer, 0)[player]))
                unseen = bool(others)
        return self.judge(match)
