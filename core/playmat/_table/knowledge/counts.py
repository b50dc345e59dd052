"""Sets of values, and counts: statements such as "at least one of these three cards is red"."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, MutableMapping, Sequence
from typing import NamedTuple

from .journal import Values

_MOST_UNIONS = 24


def members_of(values: Values) -> Iterator[int]:
    """The index of each value in a set, the lowest first."""
    while values:
        lowest = values & -values
        yield lowest.bit_length() - 1
        values ^= lowest


def set_of(indices: Iterable[int]) -> Values:
    values = 0
    for index in indices:
        values |= 1 << index
    return values


def union(sets: Iterable[Values]) -> Values:
    values = 0
    for each in sets:
        values |= each
    return values


class Count(NamedTuple):
    """From `least` to `most` of these unknowns have one of the values that `passing` gives for them."""

    passing: dict[int, Values]
    least: int
    most: int

    def undecided(self, options: Mapping[int, Values]) -> "Count":
        """The same statement about only those that may yet pass or fail."""
        passing = {}
        sure = 0
        for unknown, values in self.passing.items():
            if not options[unknown] & ~values:
                sure += 1
            elif options[unknown] & values:
                passing[unknown] = values
        return Count(passing, self.least - sure, self.most - sure)

    def trimmed(self, options: Mapping[int, Values]) -> "Count":
        """The same statement, naming no card that none of its members can be. A save leaves those out too."""
        cards = [unknown for unknown in self.passing if unknown > 0]
        possible = union(options[unknown] for unknown in cards)
        return self._replace(passing=self.passing | {unknown: self.passing[unknown] & possible for unknown in cards})

    def without(self, unknowns: Iterable[int]) -> "Count":
        """What still holds of the rest, whatever these were."""
        gone = self.passing.keys() & set(unknowns)
        passing = {unknown: values for unknown, values in self.passing.items() if unknown not in gone}
        return Count(passing, self.least - len(gone), self.most)

    @property
    def says_nothing(self) -> bool:
        return self.least <= 0 and self.most >= len(self.passing)

    @property
    def is_impossible(self) -> bool:
        return self.most < 0 or self.least > len(self.passing)


def simplified(counts: Sequence[Count], options: MutableMapping[int, Values]) -> list[Count]:
    """The counts that `options` cannot express, which is narrowed by the others."""
    while True:
        kept = []
        narrowed = False
        for whole in counts:
            count = whole.undecided(options)
            if count.says_nothing:
                continue
            if count.most == 0:
                narrowed = True
                for unknown, values in count.passing.items():
                    options[unknown] &= ~values
            elif count.least == len(count.passing):
                narrowed = True
                for unknown, values in count.passing.items():
                    options[unknown] &= values
            else:
                kept.append(count)
        if not narrowed:
            return kept
        counts = kept


def after_mixing(counts: Sequence[Count], mixed: Sequence[int], options: Mapping[int, Values]) -> list[Count]:
    """What still holds once nobody can tell these cards apart. `options` are those from before."""
    kept = []
    for count in counts:
        inside = [unknown for unknown in mixed if unknown in count.passing]
        if len(inside) in (0, len(mixed)):
            kept.append(count)
            continue
        values = count.passing[inside[0]]
        added = [options[unknown] for unknown in mixed if unknown not in count.passing]
        least = count.least + sum(not each & ~values for each in added)
        most = count.most + sum(bool(each & values) for each in added)
        kept.append(Count(count.passing | dict.fromkeys(mixed, values), least, most))
        kept.append(count.without(mixed))
    return kept + _what_went_in(mixed, options)


def _what_went_in(mixed: Sequence[int], options: Mapping[int, Values]) -> list[Count]:
    """If two of the cards were from one pile, then two of the mixture are, and so on for piles that overlap."""
    sizes = Counter(options[unknown] for unknown in mixed)
    if len(sizes) == 1:
        return []
    piles = sorted(values for values in sizes if values.bit_count() > 1)
    sets = list(piles)
    for values in sets:
        for pile in piles:
            if values & pile and values | pile not in sets and len(sets) < _MOST_UNIONS:
                sets.append(values | pile)
    counts = []
    for values in sorted(sizes.keys() | set(sets)):
        least = sum(size for each, size in sizes.items() if not each & ~values)
        counts.append(Count(dict.fromkeys(mixed, values), least, len(mixed)))
    return counts


def follows_anyway(count: Count, options: Mapping[int, Values]) -> bool:
    """Whether a count of cards holds just because each card lies in one place. `options` are all the cards'."""
    if count.says_nothing:
        return True
    values = next(iter(count.passing.values()))
    inside = union(options[unknown] for unknown in count.passing)
    outside = union(each for unknown, each in options.items() if unknown not in count.passing)
    nowhere_else = inside & ~outside
    size = len(count.passing)
    fewest = max(size - (inside & ~values).bit_count(), (nowhere_else & values).bit_count())
    highest = min((inside & values).bit_count(), size - (nowhere_else & ~values).bit_count())
    return count.least <= fewest and highest <= count.most
