"""Plays actions out in samples, quickly and fairly well, for everybody."""

from contextlib import suppress
from random import Random

from ..._errors import RuleError
from ..._match.match import Match
from ...bots._judge import Judge, is_settled

_LONGEST_ACTION = 60
_MOST_WEIGHED = 12


class QuickPlayer:
    """It weighs the answers to a question once, and gives the same one wherever that question comes again."""

    def __init__(self, judge: Judge, random: Random) -> None:
        self.steps = 0
        self._judge = judge
        self._random = random
        self._chosen: dict[tuple[object, ...], str] = {}

    def play(self, match: Match, move: str, *, carefully: bool) -> None:
        """Plays the move and the rest of its action. Unless `carefully`, questions are answered at random."""
        self.steps += 1
        match.play(move)
        for number in range(_LONGEST_ACTION):
            if is_settled(match):
                return
            ask = match._engine.open()[0]
            answers = ask.moves_for_bots()
            # Whoever chooses in secret cannot answer what the others have chosen.
            if carefully and not ask.secret:
                answer = self.best(match, (move, number, ask.prompt, *answers))
            else:
                answer = self._random.choice(answers)
            self.steps += 1
            match.play(answer)
        raise RuleError("The action does not end.")

    def best(self, match: Match, situation: tuple[object, ...]) -> str:
        """The move that suits the first player to move, as it was chosen before in that situation if it can be."""
        ask = match._engine.open()[0]
        if self._chosen.get(situation) not in ask.offer:
            moves = ask.moves_for_bots()
            tried = self._random.sample(moves, min(len(moves), _MOST_WEIGHED))
            self._chosen[situation] = max(tried, key=lambda move: self._worth(match, move, ask.player.name))
        return self._chosen[situation]

    def _worth(self, match: Match, move: str, player: str) -> float:
        with suppress(RuleError):
            after = match.fork()
            self.play(after, move, carefully=False)
            return self._judge(after)[player]
        return 0
