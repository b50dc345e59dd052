"""Draws one of the possibilities at random.

Unknowns that have nothing to do with each other are drawn apart. Most such groups are simply shuffled. For the rest,
a search finds one way that fits, however tight the counts are, and random changes that keep it fitting then even out
the search's leanings.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias, TypeVar

from .counts import Count, members_of, simplified
from .journal import Values
from .possible import Possibilities

T = TypeVar("T")
Draw: TypeAlias = dict[int, int]
"""For each unknown, the index of its value."""

_SEARCHES = 12
_FIRST_SEARCH_STEPS = 100
"""A search that takes longer has made a bad early choice. It starts again, with twice as many."""
_CHANGES_PER_UNKNOWN = 3
_FEWEST_CHANGES = 40


class Drawer:
    """Makes any number of draws from one set of possibilities."""

    def __init__(self, possible: Possibilities) -> None:
        options = possible.options
        self.settled = {unknown: values.bit_length() - 1 for unknown, values in options.items() if _is_one(values)}
        self.groups = [_Group(unknowns, possible) for unknowns in _groups(possible, self.settled)]
        self.is_hopeless = 0 in options.values() or any(count.is_impossible for count in possible.counts)

    def draw(self, random: Random) -> Draw | None:
        """None if nothing that fits can be found."""
        if self.is_hopeless:
            return None
        drawn = self.settled.copy()
        for group in self.groups:
            part = group.draw(random)
            if part is None:
                return None
            drawn.update(part)
        return drawn

    def nudged(self, drawn: Draw, random: Random) -> Draw:
        """A draw that differs from this one in one group, or in a few unknowns."""
        drawn = drawn.copy()
        for group in self.groups:
            if random.random() * len(self.groups) < 0.5:
                drawn.update(group.draw(random) or {})
            elif random.random() < 0.5:
                group.wander(drawn, random, 1 + len(group.unknowns) // 8)
        return drawn


def _is_one(values: Values) -> bool:
    return values.bit_count() == 1


def _groups(possible: Possibilities, settled: Draw) -> list[list[int]]:
    """The unknowns, gathered so that no card and no count is shared by two groups."""
    alike: dict[Values, list[int]] = {}
    for slot in possible.slots:
        if slot not in settled:
            alike.setdefault(possible.options[slot], []).append(slot)
    links = [[secret] for secret in possible.secrets if secret not in settled]
    links += [list(count.passing) for count in possible.counts]
    for values, slots in alike.items():
        links.append(slots + [others[0] for other_values, others in alike.items() if other_values & values])
    groups: list[set[int]] = []
    for link in links:
        joined = set(link).union(*(group for group in groups if not group.isdisjoint(link)))
        groups = [group for group in groups if group.isdisjoint(link)] + [joined]
    return [[unknown for unknown in possible.options if unknown in group] for group in groups]


def pick(items: Sequence[T], random: Random) -> T:
    """Uses only `random()`, whose numbers are the same on every Python."""
    return items[int(random.random() * len(items))]


def _shuffled(items: Sequence[int], random: Random) -> list[int]:
    by_key = dict(zip(iter(random.random, None), items, strict=False))
    if len(by_key) < len(items):
        return _shuffled(items, random)  # Two keys were equal.
    return [by_key[key] for key in sorted(by_key)]


class _Group:
    def __init__(self, unknowns: list[int], possible: Possibilities) -> None:
        self.unknowns = unknowns
        self.options = {unknown: possible.options[unknown] for unknown in unknowns}
        self.slots = [unknown for unknown in unknowns if unknown in possible.slots]
        self.secrets = [unknown for unknown in unknowns if unknown in possible.secrets]
        self.counts = [count for count in possible.counts if not self.options.keys().isdisjoint(count.passing)]
        self.listed = {values: list(members_of(values)) for values in set(self.options.values())}
        sets = list(self.listed)
        is_nested = all(first & second in (0, first, second) for first in sets for second in sets)
        self.is_fair_at_once = is_nested and not self.counts
        self.steps_left = 0

    def draw(self, random: Random) -> Draw | None:
        if len(self.listed) == 1 and not self.counts:
            [values] = self.listed.values()
            if len(values) >= len(self.unknowns):
                return dict(zip(self.unknowns, _shuffled(values, random), strict=False))
        for attempt in range(_SEARCHES):
            self.steps_left = _FIRST_SEARCH_STEPS << attempt // 2
            drawn = self._search(self.options.copy(), self.counts, {}, random)
            if drawn is not None:
                if not self.is_fair_at_once:
                    self.wander(drawn, random, max(_FEWEST_CHANGES, _CHANGES_PER_UNKNOWN * len(self.unknowns)))
                return drawn
            if self.steps_left > 0:
                break  # Every way was tried.
        return None

    def _search(self, options: dict[int, Values], counts: list[Count], dealt: Draw, random: Random) -> Draw | None:
        """Decides, one unknown at a time, which pass each count. `dealt` shows that the cards can still be placed."""
        self.steps_left -= 1
        counts = simplified(counts, options)
        if self.steps_left <= 0 or any(count.is_impossible for count in counts):
            return None
        if not counts:
            return self._fill(options, {}, random)
        if self.slots:
            still_dealt = self._deal(options, dealt, random)
            if still_dealt is None:
                return None
            dealt = still_dealt
        count = min(counts, key=lambda count: (count.least <= 0, len(count.passing) - count.least))
        unknown, choices = _choices(count, options, random)
        for values in choices:
            drawn = self._search(options | {unknown: values}, counts, dealt, random)
            if drawn is not None:
                return drawn
        return None

    def _fill(self, options: dict[int, Values], dealt: Draw, random: Random) -> Draw | None:
        drawn = self._deal(options, dealt, random)
        if drawn is not None:
            for secret in self.secrets:
                drawn[secret] = pick(list(members_of(options[secret])), random)
        return drawn

    def _deal(self, options: dict[int, Values], dealt: Draw, random: Random) -> Draw | None:
        """A card for each slot, keeping those already dealt that fit. The choosiest slots are served first."""
        holders = {card: slot for slot, card in dealt.items() if options[slot] >> card & 1}
        served = set(holders.values())
        waiting: dict[Values, list[int]] = {}
        for slot in self.slots:
            if slot not in served:
                waiting.setdefault(options[slot], []).append(slot)
        for values in sorted(waiting, key=int.bit_count):
            listed = self.listed.get(values) or members_of(values)
            free = _shuffled([card for card in listed if card not in holders], random)
            slots = waiting[values]
            holders.update(zip(free, slots, strict=False))
            for slot in slots[len(free) :]:
                if not _make_room(slot, options, holders, random):
                    return None
        drawn = {slot: card for card, slot in holders.items()}
        for slots in waiting.values():
            if len(waiting) > 1 and not self.is_fair_at_once:  # Making room favours the last slots with some cards.
                drawn.update(zip(slots, _shuffled([drawn[slot] for slot in slots], random), strict=True))
        return drawn

    def wander(self, drawn: Draw, random: Random, changes: int) -> None:
        """Tries small changes. Each is as likely as its reverse, so all that fit become equally likely."""
        options = self.options
        for _ in range(changes):
            first = pick(self.unknowns, random)
            if first < 0:
                secrets = (first, pick(self.secrets, random))
                change = {secret: pick(self.listed[options[secret]], random) for secret in secrets}
            else:
                second = pick(self.slots, random)
                change = {first: drawn[second], second: drawn[first]}
                if random.random() < 0.3:
                    third = pick(self.slots, random)
                    if third not in change and first != second:
                        change = {first: drawn[second], second: drawn[third], third: drawn[first]}
            for unknown, value in change.items():
                if not options[unknown] >> value & 1:
                    break
            else:
                if not self.counts or self._fits(drawn, change):
                    drawn.update(change)

    def _fits(self, drawn: Draw, change: Draw) -> bool:
        for count in self.counts:
            if not count.passing.keys().isdisjoint(change):
                passed = sum([values >> change.get(each, drawn[each]) & 1 for each, values in count.passing.items()])
                if not count.least <= passed <= count.most:
                    return False
        return True


def _choices(count: Count, options: dict[int, Values], random: Random) -> tuple[int, list[Values]]:
    """One unknown of the count, with its options that pass and those that fail, in the order to try them."""
    odds = {}
    for unknown, values in count.passing.items():
        odds[unknown] = (options[unknown] & values).bit_count() / (options[unknown] & ~values).bit_count()
    unknown = max(odds, key=lambda each: random.random() ** (1 / odds[each]))
    passing = options[unknown] & count.passing[unknown]
    failing = options[unknown] & ~passing
    if count.least > 0 or random.random() * (1 + odds[unknown]) < odds[unknown]:
        return unknown, [passing, failing]
    return unknown, [failing, passing]


def _make_room(slot: int, options: dict[int, Values], holders: dict[int, int], random: Random) -> bool:
    """Gives a slot a card that another holds, which takes another's in turn, until one takes a free card."""
    held = {holder: card for card, holder in holders.items()}
    wanted_by: dict[int, int] = {}
    reached: Values = 0
    queue = [slot]
    for asking in queue:
        for card in _shuffled(list(members_of(options[asking] & ~reached)), random):
            wanted_by[card] = asking
            if card in holders:
                queue.append(holders[card])
                continue
            while wanted_by[card] != slot:
                holders[card] = wanted_by[card]
                card = held[wanted_by[card]]
            holders[card] = slot
            return True
        reached |= options[asking]
    return False
