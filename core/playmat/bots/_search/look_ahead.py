"""Lines for a game with an evaluation: they last a few turns, the same for all, so that none gains a tempo."""

from collections.abc import Callable
from dataclasses import dataclass
from math import log, sqrt
from random import Random

from ..._match.match import Match
from ..._table.questions import PASS
from .._judge import Judge, Worths
from .._weighing import Listener
from .lines import DISCOUNT, Lines, Node, Step

_EXTRA_TURNS = 3
"""A look-ahead lasts a round and so many turns."""
_MOST_ACTIONS = 12
_LATER = 0.7
"""At the end of a turn, the weight of what follows against the evaluation there."""
_REFUSALS = (": no", f": {PASS}")
_OFFERS_TAKEN = 4
"""What a question offers is usually good, so it is taken so many times before a refusal is first tried."""


@dataclass(slots=True)
class _Action:
    steps: list[Step]
    before: Worths | None
    after: Worths
    ended_turn: bool


class LookAhead(Lines):
    """`gains` holds what each move gained at once, by its cause and its text, wherever it was played.

    It guides the play beyond the tree, and in the tree it stands in for visits that there is no time for.
    """

    exploration = 0.8

    def __init__(
        self, judge: Judge, player: str, choices: dict[str, Node], random: Random, out_of_time: Callable[[], bool]
    ) -> None:
        super().__init__(judge, player, choices, random, out_of_time)
        self.gains: dict[tuple[str, str], Node] = {}
        self.start: Worths | None = None

    def listener(self, start: Worths) -> Listener:
        """Learns gains from a greedy look at the position with those worths."""
        self.start = start
        return lambda player, cause, move, worths: self._note(cause, move, worths[player] - start[player])

    def _note(self, cause: str, move: str, gain: float) -> None:
        gains = self.gains.get((cause, move))
        if gains is None:
            gains = self.gains[cause, move] = Node()
            # Until another player has made the same move, they are taken to gain as much by it.
            self.gains.setdefault((cause, move.partition(": ")[2]), gains)
        gains.add(gain)

    def _follow(self, match: Match) -> Worths:
        actions: list[_Action] = []
        turns_left = len(match.players) + _EXTRA_TURNS
        before = None
        turn = (match.state.turn, match.state.phase)
        while turns_left and self.moves_left and len(actions) < _MOST_ACTIONS and not match.over:
            steps = self._action(match)
            after = self.judge(match)
            ended_turn = turn != (match.state.turn, match.state.phase)
            actions.append(_Action(steps, before, after, ended_turn))
            if ended_turn:
                turns_left -= 1
                turn = (match.state.turn, match.state.phase)
            before = after
        return self._learn(actions)

    def _learn(self, actions: list[_Action]) -> Worths:
        """Below the first action a node keeps gains, not worths: that leaves out the luck that came before it."""
        worths = actions[-1].after
        for action in reversed(actions):
            before, after = action.before, action.after
            later = _LATER if action.ended_turn else DISCOUNT
            worths = {player: worth + (worths[player] - worth) * later for player, worth in after.items()}
            for step in action.steps:
                start = before[step.player] if before else 0
                if step.node:
                    step.node.add(worths[step.player] - start)
                if before:
                    self._note(step.cause, step.move, after[step.player] - start)
                elif self.start and step.cause:
                    self._note(step.cause, step.move, after[step.player] - self.start[step.player])
        return worths

    def _select(self, moves: list[str], cause: str) -> str:
        reach = self.exploration * self.spread
        priorities = []
        taken = 0
        for move in moves:
            gains = self.gains.get((cause, move)) or self.gains.get((cause, move.partition(": ")[2]))
            if gains:
                priorities.append(gains.mean + reach * self.random() / sqrt(gains.visits))
                taken += gains.visits
            elif cause and taken < _OFFERS_TAKEN and move.endswith(_REFUSALS):  # a refusal is listed last
                priorities.append(-1.0)
            else:
                priorities.append(1 + self.random())  # no gain is as much as 1, so a new move comes first
        if self.node and self.node.children:
            priorities = _with_visits(priorities, moves, self.node.children, reach)
        return moves[priorities.index(max(priorities))]


def _with_visits(priorities: list[float], moves: list[str], known: dict[str, Node], reach: float) -> list[float]:
    """The moves' priorities, corrected by what the tree has shown of them here. Each counts as one more visit."""
    tried = [known[move] for move in moves if move in known]
    if not tried:
        return priorities
    visits = sum([node.visits for node in tried])
    usual = sum([node.mean * node.visits for node in tried]) / visits
    bonus = reach * sqrt(log(visits + 1))
    strongest = max([priority for priority in priorities if priority < 1], default=1.0)
    corrected = []
    for index, move in enumerate(moves):
        guess = usual + priorities[index] - strongest
        node = known.get(move)
        if node:
            count = node.visits + 1
            mean = (node.mean * node.visits + min(guess, usual)) / count
            corrected.append(mean + bonus / sqrt(count))
        else:
            corrected.append(guess + bonus)
    return corrected
