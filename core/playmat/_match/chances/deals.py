"""How likely each card is in each place, when every deal that fits counts as equally likely."""

from collections.abc import Hashable, Mapping
from fractions import Fraction
from random import Random
from typing import Any

from ..._table.knowledge.counts import members_of, set_of
from ..._table.knowledge.drawing import Draw, Drawer
from ..._table.knowledge.journal import Values
from ..._table.knowledge.possible import Possibilities

_MOST_SUMS = 100_000


class TooLarge(Exception):
    """The odds cannot be worked out exactly."""


class Pool:
    """Unknowns that have to do with each other, and with no others. A secret's number is negative."""

    def __init__(self, unknowns: list[int], possible: Possibilities) -> None:
        self.unknowns = unknowns
        self.options = {unknown: possible.options[unknown] for unknown in unknowns}
        self.counts = [count for count in possible.counts if not self.options.keys().isdisjoint(count.passing)]
        self.is_plain_shuffle = len(set(self.options.values())) == 1 and not self.counts
        self._kinds = self._kinds_of_card()
        self._sums: dict[Hashable, int] = {}

    def _kinds_of_card(self) -> list[Values]:
        """The cards, gathered into sets whose members nothing that is known tells apart."""
        tests = {values for unknown, values in self.options.items() if unknown > 0}
        kinds = [set_of(index for values in tests for index in members_of(values))]
        tests.update(values for count in self.counts for unknown, values in count.passing.items() if unknown > 0)
        for test in sorted(tests):
            kinds = [part for kind in kinds for part in (kind & test, kind & ~test) if part]
        return kinds

    def free(self, unknown: int, dealt: Mapping[Any, int]) -> list[int]:
        """The values that are left for an unknown."""
        if unknown < 0:
            return list(members_of(self.options[unknown]))
        return list(members_of(self.options[unknown] & ~self._taken(dealt)))

    def _taken(self, dealt: Mapping[Any, int]) -> Values:
        return set_of(dealt[unknown] for unknown in self.unknowns if unknown > 0 and unknown in dealt)

    def odds(self, unknown: int, dealt: Mapping[Any, int]) -> dict[int, Fraction]:
        free = self.free(unknown, dealt)
        if self.is_plain_shuffle:
            return dict.fromkeys(free, Fraction(1, len(free)))
        ways = {value: self._ways({**dealt, unknown: value}) for value in free}
        total = sum(ways.values())
        return {value: Fraction(number, total) for value, number in ways.items() if number}

    def _ways(self, dealt: Mapping[Any, int]) -> int:
        """In how many ways the other unknowns can be dealt."""
        taken = self._taken(dealt)
        waiting = tuple(unknown for unknown in self.unknowns if unknown not in dealt)
        left = tuple((kind & ~taken).bit_count() for kind in self._kinds)
        passed = (0,) * len(self.counts)
        for unknown in self.options.keys() & dealt.keys():
            passed = self._tallied(passed, unknown, 1 << dealt[unknown])
        return self._sum(waiting, left, passed)

    def _tallied(self, passed: tuple[int, ...], unknown: int, value: Values) -> tuple[int, ...]:
        passes = [bool(count.passing.get(unknown, 0) & value) for count in self.counts]
        return tuple(map(sum, zip(passed, passes, strict=True)))

    def _sum(self, waiting: tuple[int, ...], left: tuple[int, ...], passed: tuple[int, ...]) -> int:
        if not waiting:
            return all(count.least <= number <= count.most for count, number in zip(self.counts, passed, strict=True))
        key = (waiting, left, passed)
        if key in self._sums:
            return self._sums[key]
        if len(self._sums) > _MOST_SUMS:
            raise TooLarge
        unknown = waiting[0]
        total = 0
        if unknown < 0:
            for value in members_of(self.options[unknown]):
                total += self._sum(waiting[1:], left, self._tallied(passed, unknown, 1 << value))
        else:
            for index, kind in enumerate(self._kinds):
                if left[index] and kind & self.options[unknown]:
                    fewer = (*left[:index], left[index] - 1, *left[index + 1 :])
                    total += left[index] * self._sum(waiting[1:], fewer, self._tallied(passed, unknown, kind))
        self._sums[key] = total
        return total


class Deals:
    """All the ways to deal one table. `pool_of` holds the unknowns that can have more than one value."""

    def __init__(self, possible: Possibilities) -> None:
        self.possible = possible
        self._drawer = Drawer(possible)
        self.pools = [Pool(group.unknowns, possible) for group in self._drawer.groups]
        self.pool_of = {unknown: pool for pool in self.pools for unknown in pool.unknowns}
        self.most_options = max((possible.options[unknown].bit_count() for unknown in self.pool_of), default=1)

    def draw(self, random: Random) -> Draw:
        return _drawn(self._drawer, random)

    def completed(self, dealt: Mapping[Any, int], turn: int) -> Draw:
        """A value for each unknown that has none. As `turn` counts up, each card comes to each place of a shuffle."""
        if not all(pool.is_plain_shuffle for pool in self.pools):
            options = self.possible.options.copy()
            for unknown, pool in self.pool_of.items():
                options[unknown] = set_of([dealt[unknown]] if unknown in dealt else pool.free(unknown, dealt))
            drawn = _drawn(Drawer(self.possible._replace(options=options)), Random(turn))
            return {unknown: drawn[unknown] for unknown in self.pool_of}
        rest: Draw = {}
        for pool in self.pools:
            waiting = [unknown for unknown in pool.unknowns if unknown not in dealt]
            if waiting:
                rest.update(zip(waiting, turned(pool.free(waiting[0], dealt), turn), strict=False))
        return rest


def turned(values: list[int], turn: int) -> list[int]:
    """The values rotated, and after each full round reversed."""
    if not values:
        return values
    rounds, shift = divmod(turn, len(values))
    rotated = values[shift:] + values[:shift]
    return rotated[::-1] if rounds % 2 else rotated


def _drawn(drawer: Drawer, random: Random) -> Draw:
    drawn = drawer.draw(random)
    if drawn is None:
        raise TooLarge
    return drawn
