"""The lines that a search plays, and the tree that it grows along them.

A node stands for the moves that lead to it, whatever was dealt or rolled on the way, so no choice in the tree
can rest on what a sample hides. If the rules break in a line, it counts as it stood: the true game may never
go there, and if it does, the error shows then.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from ..._errors import RuleError
from ..._match.match import Match
from .._judge import Judge, Worths, is_settled

LONGEST_LINE = 1000
_CLOCK_EVERY = 16
"""A line looks at the clock after so many moves. If time is up, it ends with that action."""
RANDOM_SEALED_RATE = 0.3
"""How often a sealed choice is made at random. Otherwise players fall into step, as if they saw each other's."""
DISCOUNT = 0.999
"""A result counts a little less for each step that it lies ahead, so that a win is taken now."""


class Node:
    """A move. `mean` is what it brought its player. Later visits play on better, and so count for more."""

    __slots__ = ("children", "mean", "offered", "visits")

    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.mean = 0.0
        self.offered = 1
        self.visits = 0

    def add(self, gain: float) -> None:
        self.visits += 1
        self.mean += (gain - self.mean) * 1.5 / (self.visits + 0.5)

    def child(self, move: str) -> "Node":
        if move not in self.children:
            self.children[move] = Node()
        return self.children[move]


@dataclass(slots=True)
class Step:
    """A move in a line. `cause` is what asked for it, if it answers a question. Beyond the tree it has no `node`."""

    player: str
    cause: str
    move: str
    node: Node | None


class Lines:
    """`exploration` is measured in `spread`, the standard deviation of the results, to suit any game's points."""

    exploration: float

    def __init__(
        self, judge: Judge, player: str, choices: dict[str, Node], random: Random, out_of_time: Callable[[], bool]
    ) -> None:
        self.out_of_time = out_of_time
        self.judge = judge
        self.player = player
        self.random = random.random
        self.spread = 0.0
        self.root = Node()
        self.root.children.update(choices)
        self.node: Node | None = None

    def play(self, match: Match, first: str) -> float:
        """Plays a line that starts with that move, learns from it, and gives its worth to the player."""
        self.node = self.root
        self.first = first
        self.moves_left = LONGEST_LINE
        self.next_look = LONGEST_LINE - _CLOCK_EVERY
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
                    match.play(step.move)
                if is_settled(match):
                    break
        except RuleError:
            self.moves_left = 0
        if self.moves_left <= self.next_look:
            self.next_look = self.moves_left - _CLOCK_EVERY
            if self.out_of_time():
                self.moves_left = 0
        return steps

    def _choose(self, match: Match) -> list[Step]:
        """A move for everybody who is to move, none of whom knows the others' choice. In a window, a move for one."""
        players = match.to_move
        if match._engine.in_window():
            players = [self.player] if self.first else players[:1]
        at_once = len(players) > 1
        cause = match.state.cause if match.mid_action else ""
        steps: list[Step] = []
        for player in players:
            if self.first and player == self.player:
                move = self.first
            else:
                moves = match._engine.moves_for_bots(player)
                if len(moves) == 1:
                    move = moves[0]
                elif at_once and self.random() < RANDOM_SEALED_RATE:
                    move = moves[int(self.random() * len(moves))]
                else:
                    move = self._select(moves, cause)
            step = Step(player, cause, move, self.node.child(move) if self.node else None)
            if player == self.player:
                steps.insert(0, step)  # the tree follows the first step
            else:
                steps.append(step)
        reached = steps[0].node
        self.node = reached if reached and reached.visits else None
        self.first = ""
        return steps
