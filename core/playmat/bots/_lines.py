"""The lines that a search plays, and the tree that it grows along them.

A node stands for the moves that lead to it, whatever was dealt or rolled on the way, so no choice in the tree
can rest on what a sample hides. If the rules break in a line, it counts as it stood: the true game may never
go there, and if it does, the error shows then.
"""

from math import log, sqrt
from random import Random
from typing import NamedTuple

from .._errors import RuleError
from .._match.match import Match
from ._greedy import Listener
from ._judge import Judge, Worths, is_settled

_EXTRA_TURNS = 3
"""A look-ahead lasts a round and so many turns."""
_MOST_ACTIONS = 12
_LATER = 0.7
"""At the end of a turn, the weight of what follows against the evaluation there."""
_SCORED_PLAYOUT = 100
"""In a game with points, a playout stops after so many moves, and the points decide."""
_LONGEST_LINE = 1000
RANDOM_SEALED_RATE = 0.3
"""How often a sealed choice is made at random. Otherwise players fall into step, as if they saw each other's."""
DISCOUNT = 0.999
"""A result counts a little less for each step that it lies ahead, so that a win is taken now."""


class Node:
    """A move. `mean` is what it brought its player. Later visits play on better, and so count for more."""

    __slots__ = ("children", "mean", "offered", "visits")

    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.mean, self.offered, self.visits = 0.0, 1, 0

    def add(self, gain: float) -> None:
        self.visits += 1
        self.mean += (gain - self.mean) * 1.5 / (self.visits + 0.5)


Step = tuple[str, str, str, Node | None]
"""Who moved, what asked them (if it was a question), the move, and its node while the line is in the tree."""


class Lines:
    """`exploration` is measured in `spread`, the standard deviation of the results, to suit any game's points."""

    exploration: float

    def __init__(self, judge: Judge, player: str, choices: dict[str, Node], random: Random) -> None:
        self.judge, self.player, self.random, self.spread = judge, player, random.random, 0.0
        self.root = Node()
        self.root.children.update(choices)
        self.node: Node | None = None

    def play(self, match: Match, first: str) -> float:
        """Plays a line that starts with that move, learns from it, and gives its worth to the player."""
        self.node, self.first, self.moves_left = self.root, first, _LONGEST_LINE
        return self._follow(match)[self.player]

    def _follow(self, match: Match) -> Worths:
        raise NotImplementedError

    def _select(self, moves: list[str], cause: str) -> str:
        raise NotImplementedError

    def _action(self, match: Match) -> list[Step]:
        """Plays on to the next settled position. The tree grows by one step in each line."""
        steps: list[Step] = []
        try:
            while self.moves_left:
                self.moves_left -= 1
                for step in self._choose(match):
                    steps.append(step)
                    match.play(step[2])
                if is_settled(match):
                    break
        except RuleError:
            self.moves_left = 0
        return steps

    def _choose(self, match: Match) -> list[Step]:
        """A move for everybody who is to move, none of whom knows the others' choice."""
        players, node, first = match.to_move, self.node, self.first
        cause = match.state.cause if match.mid_action else ""
        steps: list[Step] = []
        for player in players:
            if first and player == self.player:
                move = first
            elif len(moves := match.moves() if len(players) == 1 else match.moves(player)) == 1:
                move = moves[0]
            elif len(players) > 1 and self.random() < RANDOM_SEALED_RATE:
                move = moves[int(self.random() * len(moves))]
            else:
                move = self._select(moves, cause)
            child = node and (node.children.get(move) or node.children.setdefault(move, Node()))
            steps.insert(0 if player == self.player else len(steps), (player, cause, move, child))
        self.node, self.first = child if (child := steps[0][3]) and child.visits else None, ""
        return steps


class PlayOut(Lines):
    """For a game without an evaluation: beyond the tree, play goes on at random."""

    exploration = 1.5

    def _follow(self, match: Match) -> Worths:
        steps = self._action(match)
        moves_unused = _LONGEST_LINE - _SCORED_PLAYOUT if self.judge.scored else 0
        while not match.over and self.moves_left > moves_unused:
            steps += self._action(match)
        haste = DISCOUNT ** (len(steps) - 1)
        worths = {player: 0.5 + (worth - 0.5) * haste for player, worth in self.judge(match).items()}
        for player, _, _, node in steps:
            if node:
                node.add(worths[player])
        return worths

    def _select(self, moves: list[str], cause: str) -> str:
        known = self.node.children if self.node else {}
        if untried := [move for move in moves if move not in known] if known else moves:
            return untried[int(self.random() * len(untried))]
        bounds, reach = [], self.exploration * self.spread
        for move in moves:
            node = known[move]
            node.offered += 1  # a move that few samples offer has missed no turns
            bounds.append(node.mean + reach * sqrt(log(node.offered) / node.visits))
        return moves[bounds.index(max(bounds))]


class _Action(NamedTuple):
    steps: list[Step]
    before: Worths | None
    after: Worths
    ended_turn: bool


class LookAhead(Lines):
    """For a game with an evaluation: lines last a few turns, the same for all, so that none gains a tempo.

    `habits` holds what each move gained at once, wherever it was played. It guides the play beyond the tree,
    and in the tree it stands in for visits that there is no time for.
    """

    exploration = 0.8

    def __init__(self, judge: Judge, player: str, choices: dict[str, Node], random: Random) -> None:
        super().__init__(judge, player, choices, random)
        self.habits: dict[tuple[str, str], Node] = {}

    def listener(self, start: Worths) -> Listener:
        """Learns habits from a glance at the position with those worths."""
        return lambda player, cause, move, worths: self._note(cause, move, worths[player] - start[player])

    def _note(self, cause: str, move: str, gain: float) -> None:
        if not (habit := self.habits.get((cause, move))):
            self.habits[cause, move] = habit = Node()
            # Until another player has made the same move, they are taken to gain as much by it.
            self.habits.setdefault((cause, move.partition(": ")[2]), habit)
        habit.add(gain)

    def _follow(self, match: Match) -> Worths:
        actions: list[_Action] = []
        turns_left, before = len(match.players) + _EXTRA_TURNS, None
        while turns_left and self.moves_left and len(actions) < _MOST_ACTIONS and not match.over:
            turn = (match.state.turn, match.state.phase)
            steps, after = self._action(match), self.judge(match)
            actions.append(_Action(steps, before, after, turn != (match.state.turn, match.state.phase)))
            turns_left, before = turns_left - actions[-1].ended_turn, after
        return self._learn(actions)

    def _learn(self, actions: list[_Action]) -> Worths:
        """Below the first action a node keeps gains, not worths: that leaves out the luck that came before it."""
        worths = actions[-1].after
        for steps, before, after, ended_turn in reversed(actions):
            later = _LATER if ended_turn else DISCOUNT
            worths = {player: worth + (worths[player] - worth) * later for player, worth in after.items()}
            for player, cause, move, node in steps:
                if node:
                    node.add(worths[player] - (before[player] if before else 0))
                if before:
                    self._note(cause, move, after[player] - before[player])
        return worths

    def _select(self, moves: list[str], cause: str) -> str:
        random, reach, habits = self.random, self.exploration * self.spread, self.habits
        # No gain is as much as 1, so a move that was never played comes first.
        urges = [
            habit.mean + reach * random() / sqrt(habit.visits)
            if (habit := habits.get((cause, move)) or habits.get((cause, move.partition(": ")[2])))
            else 1 + random()
            for move in moves
        ]
        known = self.node.children if self.node else None
        if known and (tried := [known[move] for move in moves if move in known]):
            visits = sum([node.visits for node in tried])
            usual, bonus = sum([node.mean * node.visits for node in tried]) / visits, reach * sqrt(log(visits + 1))
            strongest = max([urge for urge in urges if urge < 1], default=1.0)
            for index, move in enumerate(moves):
                guess = usual + urges[index] - strongest
                if node := known.get(move):
                    count = node.visits + 1
                    guess = (node.mean * node.visits + min(guess, usual)) / count
                urges[index] = guess + bonus / sqrt(count if node else 1)
        return moves[urges.index(max(urges))]
