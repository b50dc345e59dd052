"""The bot that looks one action ahead."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from .._errors import RuleError
from .._match.match import Match
from ._bot import Bot, Ranked, Seat, legal_moves
from ._judge import Judge, Worths, chooses_unseen, is_settled

_MOVES_KEPT = (None, 8, 4, 3)
"""One entry for each sample: how many of the best moves so far are tried in it."""
_ANSWERS_TRIED = 40
"""The questions that follow a move are answered at random once so many answers have been weighed."""
_LONGEST_ACTION = 200

Listener = Callable[[str, str, str, Worths], object]
"""Is told of each move that is weighed: its player, what asked for it, the move, and where it led."""


class GreedyBot(Bot):
    """Plays each move to the end of its action in a few samples, and takes the one that evaluates best."""

    name = "greedy"

    def rank(self, seat: Seat) -> list[Ranked]:
        return rank_greedily(seat, self.random)


def rank_greedily(
    seat: Seat, random: Random, samples: int | None = None, listener: Listener | None = None
) -> list[Ranked]:
    """The moves by their worth at the end of the action."""
    moves = sorted(legal_moves(seat), key=lambda _: random.random())  # equal moves take turns at being first
    found: dict[str, list[float]] = {move: [] for move in moves}

    def worth(move: str) -> float:
        return sum(found[move]) / len(found[move])

    for kept in _MOVES_KEPT[:samples]:
        seed = random.getrandbits(48)
        sample = seat.sample(seed)
        action = _Action(Judge(sample), listener)
        for move in moves[:kept]:
            action.random.seed(seed)
            found[move].append(action.weigh(sample, seat.player, move, _ANSWERS_TRIED))
        moves.sort(key=worth, reverse=True)
    return [Ranked(move, worth(move)) for move in moves]


class _Action:
    """Plays out one action. Whoever is asked a question in it gives the answer that suits them best."""

    def __init__(self, judge: Judge, listener: Listener | None) -> None:
        self.judge = judge
        self.listener = listener
        self.random = Random(0)

    def weigh(self, start: Match, player: str, move: str, allowance: int) -> float:
        match = start.fork()
        # If the rules break in an imagined line, it counts as it stood: the true game may never go there.
        with suppress(RuleError):
            match.play(move)
            self._finish(match, allowance, unseen=chooses_unseen(start))
        worths = self.judge(match)
        if self.listener:
            cause = start.state.cause if start.mid_action else ""
            self.listener(player, cause, move, worths)
        return worths[player]

    def _finish(self, match: Match, allowance: int, unseen: bool) -> None:
        """Players who choose at once choose at random, since none may answer a move that is `unseen`."""
        for _ in range(_LONGEST_ACTION):
            if is_settled(match):
                return
            player = match.to_move[0]
            at_once = chooses_unseen(match)
            answers = match._engine.moves_for_bots(player)
            if unseen or at_once or len(answers) > allowance:
                match.play(answers[int(self.random.random() * len(answers))])
            else:
                allowance -= len(answers)
                match.play(max(answers, key=lambda answer: self.weigh(match, player, answer, 0)))
            unseen = at_once
