"""Plays every way that chance and the answers allow, the likeliest first, and tests each end with real cards."""

import heapq
from collections.abc import Callable, Hashable
from fractions import Fraction
from itertools import count
from typing import Any, NamedTuple

from ..._errors import RuleError
from ..._table.questions import Ask
from ..engine import Engine
from .bench import Bench
from .deals import TooLarge
from .problem import Problem
from .stand_in import Needed
from .steps import Asked, Dealt, Narrowed, Opened, Rolled, Shuffled, Step, Unknown
from .trial import DROPPED, Cut, Trial

MAX_DEPTH = 150
_TESTS = 1_000
"""Each end is played with each real card in each place, if that takes no more games than this."""
_ENDS_TESTED = 200
"""In a larger tree, about so many ends are played with real cards once, and one for each result."""
_QUICK_TESTS = 10
_FEWEST_TURNS = 6

Judge = Callable[[Engine, Trial | None], Hashable]
"""Says what matters about the end of a game. It is given the trial, unless the game is a sample."""

UNPLAYED = "not played"
UNPLAYED_PAST = "not played, and may not count"
_BROKE = "the rules broke"
_STRAYED = "went another way"


class Turn(NamedTuple):
    """A roll or a question on the way to a node, and which way it went."""

    step: Rolled | Asked
    way: Any


class Node:
    """It has a `step` and `children`, or else a `result`. Its `route` and `dealt` lead to it."""

    __slots__ = ("children", "dealt", "likelihood", "result", "route", "step")

    def __init__(self, route: tuple[Turn, ...], dealt: Dealt, likelihood: float, result: Hashable) -> None:
        self.route = route
        self.dealt = dealt
        self.likelihood = likelihood
        self.result = result
        self.step: Step | None = None
        self.children: dict[Any, Node] = {}

    @property
    def depth(self) -> int:
        return len(self.route) + len(self.dealt)


class Example(NamedTuple):
    """One real game that ends with a result."""

    engine: Engine
    answers: tuple[str, ...]
    came_up: tuple[str, ...]


class _Follower:
    """Guides a trial along the route to a node. If it is given the tree, it then goes on and makes the tree grow."""

    def __init__(self, node: Node, tree: "Tree | None" = None) -> None:
        self.node = node
        self.turns = iter(node.route)
        self.tree = tree
        self.trial: Trial | None = None

    def roll(self, step: Rolled) -> int:
        turn = next(self.turns, None)
        if turn is not None and turn.step != step:
            raise Cut(_STRAYED)
        way: int = self._branch(step) if turn is None else turn.way
        return way

    def answer(self, trial: Trial, ask: Ask) -> str:
        turn = next(self.turns, None)
        if turn is None:
            move: str = self._branch(trial.question(ask) if self.tree else Asked(()))
            return move
        if not isinstance(turn.step, Asked) or set(map(trial.named, turn.step.moves)) != ask.offer.keys():
            raise Cut(_STRAYED)
        return trial.named(turn.way)

    def _branch(self, step: Rolled | Asked) -> Any:
        if self.tree is None or self.trial is None:
            raise Cut(_STRAYED)
        if self.node.depth >= MAX_DEPTH:
            raise Cut(self.node.result)
        self.tree.branch(self.node, step, self.trial)
        way, self.node = next(iter(self.node.children.items()))
        for other in list(self.tree.last_children)[1:]:
            self.tree.queue(other)
        return way


class _Misjudged(Exception):
    """The rules depend on these unknowns in a way that their stand-ins did not notice."""

    def __init__(self, unknowns: set[Unknown]) -> None:
        self.unknowns = unknowns


class Tree:
    """All the games of a problem, as far as `limit` branches reach. Raises `TooLarge` if it cannot even begin.

    `examples` has one game for each result. Unless the tree `is_whole`, some nodes are left unplayed, and
    `share_played` is how often random answers would end at one that is not.
    """

    def __init__(self, problem: Problem, judge: Judge, limit: int, *, thorough: bool = True) -> None:
        self._bench = Bench(problem)
        self._judge = judge
        self._limit = limit
        self._tests = _TESTS if thorough else _QUICK_TESTS
        while True:
            try:
                self._grow()
                self._test()
                return
            except _Misjudged as error:
                if error.unknowns <= self._bench.eager:
                    raise TooLarge from None
                self._bench.eager |= error.unknowns

    def _grow(self) -> None:
        self.root = Node((), {}, 1.0, UNPLAYED_PAST)
        self.is_whole = True
        self.has_chance = False
        self.size = 1
        self.last_children: list[Node] = []
        self._ends: list[Node] = []
        self._order = count()
        self._queue: list[tuple[float, int, Node]] = []
        self.queue(self.root)
        while self._queue and self.size <= self._limit:
            self._play_on(heapq.heappop(self._queue)[2])
        self.is_whole &= not self._queue
        self.share_played = sum(node.likelihood for node in self._ends)

    def queue(self, node: Node) -> None:
        heapq.heappush(self._queue, (-node.likelihood, next(self._order), node))

    def branch(self, node: Node, step: Step, trial: Trial) -> None:
        node.step = step
        self.has_chance |= not isinstance(step, Asked)
        waiting = UNPLAYED_PAST if trial.may_be_dropped else UNPLAYED
        odds: dict[Any, Fraction] = step.odds(node.dealt)
        for way, share in odds.items():
            likelihood = node.likelihood * float(share)
            if isinstance(step, Opened | Narrowed):
                node.children[way] = Node(node.route, {**node.dealt, step.unknown: way}, likelihood, waiting)
            else:
                node.children[way] = Node((*node.route, Turn(step, way)), node.dealt, likelihood, waiting)
        self.last_children = list(node.children.values())
        self.size += len(odds)

    def _play_on(self, node: Node) -> None:
        follower = _Follower(node, self)
        trial = follower.trial = Trial(self._bench, follower, node.dealt)
        try:
            result = self._result(trial)
        except Needed as needed:
            unknown: Any = needed.unknown
            if follower.node.depth >= MAX_DEPTH:
                self.is_whole = False
                return
            if unknown in trial.loose and trial.loose[unknown].answers < len(trial.answers):
                raise _Misjudged({unknown}) from None  # Those who answered since the roll knew all of it.
            self.branch(follower.node, needed.step or trial.opened(unknown), trial)
            for child in self.last_children:
                self.queue(child)
            return
        if result == _STRAYED:
            raise _Misjudged(set(node.dealt))
        follower.node.result = result
        if result in (UNPLAYED, UNPLAYED_PAST):
            self.is_whole = False
        else:
            self._ends.append(follower.node)

    def _result(self, trial: Trial) -> Hashable:
        try:
            trial.play()
            return self._judge(trial.engine, trial)
        except Cut as cut:
            return cut.result
        except RuleError as error:
            if isinstance(error.__cause__, TooLarge):
                raise TooLarge from None
            self._error = error
            return _BROKE

    def _test(self) -> None:
        self.examples: dict[Hashable, Example] = {}
        every = len(self._ends) // min(_ENDS_TESTED, self._tests) + 1
        for number, node in enumerate(self._ends):
            if number % every and (node.result in self.examples or node.result == DROPPED):
                continue
            trial = self._test_once(node, number)
            if node.result == DROPPED and not hasattr(trial, "start"):
                continue
            if node.result != DROPPED and node.result not in self.examples:
                self.examples[node.result] = Example(trial.engine, tuple(trial.answers), tuple(trial.story(node.dealt)))
            sizes = [unknown.size for unknown in trial.cards if isinstance(unknown, Shuffled)]
            turns = max([trial.start.deals.most_options, *sizes, _FEWEST_TURNS])
            if trial.dealt != node.dealt and turns * len(self._ends) <= self._tests:
                for turn in range(turns):
                    self._test_once(node, turn)

    def _test_once(self, node: Node, turn: int) -> Trial:
        trial = Trial(self._bench, _Follower(node), node.dealt, turn)
        if self._result(trial) != node.result:
            raise _Misjudged(self._culprits(node, trial.dealt))
        if node.result == _BROKE:
            after = "; ".join([*trial.story(node.dealt), *trial.answers])
            raise RuleError(f"After {after}: {self._error}" if after else str(self._error)) from self._error
        return trial

    def _culprits(self, node: Node, dealt: Dealt) -> set[Unknown]:
        """As few of the real cards as it takes to make the game end otherwise than with stand-ins."""
        for unknown in [unknown for unknown in dealt if dealt[unknown] != node.dealt.get(unknown)]:
            fewer = {**node.dealt, **{other: value for other, value in dealt.items() if other != unknown}}
            try:
                if self._result(Trial(self._bench, _Follower(node), fewer)) != node.result:
                    dealt = fewer
            except Needed:
                continue
        return {unknown for unknown in dealt if dealt[unknown] != node.dealt.get(unknown)}

    def example(self, node: Node, dealt: Dealt) -> Example:
        """A real game that ends at the node, with these cards."""
        trial = Trial(self._bench, _Follower(node), dealt, turn=0)
        trial.play()
        return Example(trial.engine, tuple(trial.answers), tuple(trial.story(dealt)))
