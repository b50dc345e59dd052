"""The least and the most chance of a result that the answers can reach, each knowing only what has come up."""

from collections.abc import Collection, Hashable
from fractions import Fraction
from typing import NamedTuple

from .deals import Pool
from .steps import Asked, Dealt, Narrowed, Opened, Rolled
from .tree import Node

_NONE = Fraction(0)
_ALL = Fraction(1)


class Below(NamedTuple):
    """What lies under a node. If it is not `in_the_dark`, no question there is confused with one elsewhere."""

    results: frozenset[Hashable]
    pools: frozenset[Pool | None]
    in_the_dark: bool


class World(NamedTuple):
    """One way that things may stand, and its chance."""

    node: Node
    dealt: Dealt
    chance: Fraction


def survey(root: Node) -> dict[Node, Below]:
    found: dict[Node, Below] = {}

    def visit(node: Node) -> Below:
        if node.step is None:
            found[node] = Below(frozenset([node.result]), frozenset(), False)
            return found[node]
        parts = list(map(visit, node.children.values()))
        pools = frozenset().union(*(part.pools for part in parts))
        if isinstance(node.step, Opened):
            pools |= {node.step.pool}
        in_the_dark = isinstance(node.step, Asked) and node.step.view is not None
        results = frozenset().union(*(part.results for part in parts))
        found[node] = Below(results, pools, in_the_dark or any(part.in_the_dark for part in parts))
        return found[node]

    visit(root)
    return found


class Solver:
    """Seeks the most chance of the `wanted` results, or the least.

    An answer is allowed to know what earlier answers knew. `is_attainable` turns false if the best answers rely on
    that, where the player who gives them does not know it: the chance is then only a bound.
    """

    def __init__(self, below: dict[Node, Below], wanted: Collection[Hashable], *, most: bool) -> None:
        self._below = below
        self._wanted = frozenset(wanted)
        self._best = max if most else min
        self._solved: dict[Hashable, Fraction] = {}
        self._best_by_own_view: dict[Hashable, set[str]] = {}
        self.is_attainable = True

    def chance(self, root: Node) -> Fraction:
        return self._worth([World(root, {}, _ALL)])

    def likeliest_success(self, root: Node) -> World | None:
        """Where the best answers end, when they succeed and chance is as ordinary as it can be."""
        worlds = [World(root, {}, _ALL)]
        while True:
            groups: dict[Hashable, list[World]] = {}
            for world in worlds:
                self._gather(world, groups)
            worths = {key: self._worth(group) for key, group in groups.items()}
            key = max(worths, key=worths.__getitem__)
            if not worths[key]:
                return None
            if groups[key][0].node.step is None:
                return groups[key][0]
            by_move = self._worth_by_move(groups[key])
            worlds = _after(groups[key], self._best(by_move, key=by_move.__getitem__))

    def _gather(self, world: World, groups: dict[Hashable, list[World]]) -> None:
        """Follows chance as far as the next question or end, and gathers the worlds that look the same there."""
        if self._wanted.isdisjoint(self._below[world.node].results):
            groups.setdefault(None, []).append(world)
        elif (parts := self._split(world)) is None:
            groups.setdefault(_look(world), []).append(world)
        else:
            for part in parts:
                self._gather(part, groups)

    def _split(self, world: World) -> list[World] | None:
        """The worlds after the next thing that chance decides, or None if a question or the end comes first."""
        node, dealt, chance = world
        step = node.step
        if isinstance(step, Rolled | Narrowed):
            return [World(node.children[way], dealt, chance * share) for way, share in step.odds(dealt).items()]
        if isinstance(step, Opened):
            if step.unknown in dealt:
                return [World(node.children[dealt[step.unknown]], dealt, chance)]
            odds = step.odds(dealt).items()
            return [World(node.children[way], {**dealt, step.unknown: way}, chance * share) for way, share in odds]
        if isinstance(step, Asked):
            # A card that was seen matters even if the rules never need it, since it cannot come up elsewhere.
            for seen in step.seen:
                if seen.unknown not in dealt and seen.pool in self._below[node].pools:
                    odds = seen.odds(dealt).items()
                    return [World(node, {**dealt, seen.unknown: way}, chance * share) for way, share in odds]
        return None

    def _worth(self, worlds: list[World]) -> Fraction:
        total = _NONE
        groups: dict[Hashable, list[World]] = {}
        waiting = worlds[:]
        while waiting:
            world = waiting.pop()
            below = self._below[world.node]
            if not below.in_the_dark or below.results <= self._wanted or self._wanted.isdisjoint(below.results):
                total += world.chance * self._worth_alone(world.node, world.dealt)
            elif (parts := self._split(world)) is None:
                groups.setdefault(_look(world), []).append(world)
            else:
                waiting += parts
        return total + sum(map(self._worth_of_best, groups.values()))

    def _worth_alone(self, node: Node, dealt: Dealt) -> Fraction:
        below = self._below[node]
        if self._wanted.isdisjoint(below.results):
            return _NONE
        if below.results <= self._wanted:
            return _ALL
        key = (node, frozenset(dealt.items())) if below.pools else node
        if key not in self._solved:
            world = World(node, dealt, _ALL)
            parts = self._split(world)
            if parts is None:
                self._solved[key] = self._worth_of_best([world])
            else:
                worths = [(part.chance, self._worth_alone(part.node, part.dealt)) for part in parts]
                self._solved[key] = sum([chance * worth for chance, worth in worths if worth], _NONE)
        return self._solved[key]

    def _worth_by_move(self, group: list[World]) -> dict[str, Fraction]:
        node, dealt, chance = group[0]
        if chance is _ALL and not self._below[node].in_the_dark:
            return {move: self._worth_alone(child, dealt) for move, child in node.children.items()}
        return {move: self._worth(_after(group, move)) for move in node.children}

    def _worth_of_best(self, group: list[World]) -> Fraction:
        by_move = self._worth_by_move(group)
        best = self._best(by_move.values())
        for world in group:
            step = world.node.step
            if isinstance(step, Asked) and step.own_view is not None:
                moves = {move for move, worth in by_move.items() if worth == best}
                agreed = self._best_by_own_view.setdefault(step.own_view, moves)
                agreed &= moves
                self.is_attainable &= bool(agreed)
        return best


def _look(world: World) -> Hashable:
    step = world.node.step
    if isinstance(step, Asked) and step.view is not None:
        return step.view
    return world.node, frozenset(world.dealt.items())


def _after(group: list[World], move: str) -> list[World]:
    return [World(world.node.children[move], world.dealt, world.chance) for world in group]
