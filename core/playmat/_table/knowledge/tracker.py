"""One reader's knowledge, and how each entry of the journal changes it.

The reader follows each face-down card as an unknown, with the components that it may be. Cards that can no longer be
told apart are mixed. No method looks at a component that the reader was not shown, so nothing here can give one away.
"""

from collections.abc import Mapping, Sequence
from copy import copy

from .. import audience
from ..audience import EVERYONE, Audience
from ..events import Moved
from ..marks import Look
from ..zones import Component, Place
from . import journal
from .counts import Count, after_mixing, follows_anyway, simplified, union
from .journal import Spot, Values

ANY_VALUE: Values = -1
_MOST_COUNTS = 64
"""Each mixing can split a count in two. Past so many, the oldest about cards are forgotten."""


class Knowledge:
    """Unknowns are numbers: cards count up from 1, and a secret is its own number with a minus sign."""

    def __init__(self, reader: Audience, rank: Mapping[Component, int]) -> None:
        self.reader = reader
        self.rank = rank
        self.backs: dict[str, Values] = {}
        for card, index in rank.items():
            self.backs[card.back] = self.backs.get(card.back, 0) | 1 << index
        self.zones: dict[Place, list[int]] = {}
        self.looks: dict[int, Look] = {}
        self.options: dict[int, Values] = {}
        self.counts: list[Count] = []
        self.last_unknown = 0
        self.located: Values = 0
        """Components that are an option of no unknown, or the only option of one alone."""
        self.seen: Values = 0
        self.accounted_for: Values = 0
        """Components that are known to be in the game, or to have come from a shuffle."""
        self.shuffled_with: dict[Component, Values] = {}
        self.has_heard_every_choice = True

    def copy_for(self, reader: Audience) -> "Knowledge":
        new = copy(self)
        new.reader = reader
        new.zones = {place: unknowns[:] for place, unknowns in self.zones.items()}
        new.looks = self.looks.copy()
        new.options = self.options.copy()
        new.counts = self.counts[:]
        return new

    def read(self, entry: journal.Entry) -> None:
        match entry:
            case Moved():
                self._move(entry)
            case journal.Start():
                self._start(entry)
            case journal.Shuffled():
                self._shuffled(entry)
            case journal.Put():
                self._put(entry)
            case journal.Unheard():
                self.has_heard_every_choice = False
            case journal.Passed():
                self._passed(entry)
            case journal.Reordered():
                self._reordered(entry)
            case journal.Shown():
                for spot in entry.spots:
                    self.look_at(spot)
            case journal.Marked():
                self.looks[self._find(entry.spot)] = entry.look
            case journal.Told() if self._is_among(entry.heard_by):
                self._told(entry)
            case journal.Replaced():
                self._replaced(entry)

    def look_at(self, spot: Spot) -> None:
        """Learns which component lies there, if the reader is one of those who see it."""
        if self._is_among(spot.seen_by):
            self._find(spot)

    def learn(self, counts: Sequence[Count]) -> None:
        for count in counts:
            for unknown in count.passing:
                self.options.setdefault(unknown, ANY_VALUE)
        self._keep([*self.counts, *counts])

    def _is_among(self, readers: Audience) -> bool:
        return audience.overlaps(readers, self.reader)

    def _start(self, entry: journal.Start) -> None:
        self.has_heard_every_choice = entry is journal.BLANK
        self.accounted_for = self._set_of([spot.card for spot in entry.spots])
        known = [spot.card for spot in entry.spots if self._is_among(spot.seen_by)]
        self._rule_out(self._set_of([*known, *entry.in_the_open]))
        unplaced = self.accounted_for & ~self.located
        for spot in entry.spots:
            is_known = self._is_among(spot.seen_by)
            options = 1 << self.rank[spot.card] if is_known else unplaced & self.backs[spot.card.back]
            self.zones.setdefault(spot.place, []).append(self._new_unknown(options, spot.look))

    def _set_of(self, cards: Sequence[Component]) -> Values:
        return union(1 << self.rank[card] for card in cards)

    def _new_unknown(self, options: Values, look: Look) -> int:
        self.last_unknown += 1
        self.options[self.last_unknown] = options
        self.looks[self.last_unknown] = look
        return self.last_unknown

    def _shuffled(self, entry: journal.Shuffled) -> None:
        cards = [card for card in entry.cards if isinstance(card, Component) and card in self.rank]
        self.shuffled_with = self.shuffled_with | dict.fromkeys(cards, self._could_have_been(cards))

    def _could_have_been(self, cards: Sequence[Component]) -> Values:
        return union(self.shuffled_with.get(card, 1 << self.rank[card]) for card in cards)

    def _put(self, entry: journal.Put) -> None:
        place = entry.place
        if self._is_among(place.seen):
            self._rule_out(self._set_of(entry.cards))
            added = [self._new_unknown(1 << self.rank[card], card.back) for card in entry.cards]
        else:
            options = self._could_have_been(entry.cards) & ~self.seen
            if self._follows_from_the_rules(entry):
                self.accounted_for |= options
            else:
                options |= ~self.accounted_for
            added = [self._new_unknown(options & self.backs[card.back], card.back) for card in entry.cards]
        for unknown in added:
            self._lay(unknown, place, bottom=True)

    def _follows_from_the_rules(self, entry: journal.Put) -> bool:
        """Whether the reader can tell which components, or which shuffled pack, a `put` was given."""
        is_picked_out = len(entry.cards) == 1 and not entry.in_setup and entry.cards[0] not in self.shuffled_with
        return self.has_heard_every_choice and not is_picked_out

    def _move(self, entry: Moved) -> None:
        if entry.source.seen == entry.target.seen == EVERYONE:
            return
        spot = Spot(entry.source, entry.position, entry.look, entry.card, entry.faces_seen_by)
        self._lay(self._lift(spot), entry.target, entry.bottom)

    def _passed(self, entry: journal.Passed) -> None:
        lifted = []
        for source, _, spots in entry.handovers:
            if source.seen == EVERYONE:
                lifted.append([self._lift(spot) for spot in spots])
            else:
                for spot in spots:
                    self.look_at(spot)
                lifted.append(self.zones.pop(source, []))
        for handover, unknowns in zip(entry.handovers, lifted, strict=True):
            for unknown in unknowns:
                self._lay(unknown, handover.target, bottom=True)

    def _lift(self, spot: Spot) -> int:
        if spot.place.seen == EVERYONE:
            return self._new_unknown(1 << self.rank[spot.card], spot.look)
        unknown = self._find(spot)
        self.zones[spot.place].remove(unknown)
        return unknown

    def _lay(self, unknown: int, place: Place, bottom: bool) -> None:
        if place.seen == EVERYONE:
            del self.options[unknown]
            del self.looks[unknown]
        elif bottom or not place.ordered:
            self.zones.setdefault(place, []).append(unknown)
        else:
            self.zones.setdefault(place, []).insert(0, unknown)

    def _reordered(self, entry: journal.Reordered) -> None:
        alike: dict[Look, list[int]] = {}
        for unknown in self.zones.get(entry.place, ()):
            alike.setdefault(self.looks[unknown], []).append(unknown)
        for unknowns in alike.values():
            self._mix(unknowns)
        self.zones[entry.place] = [alike[look].pop() for look in entry.looks]

    def _told(self, entry: journal.Told) -> None:
        passing = {-number: values for number, values in entry.secrets.items()}
        unseen: dict[tuple[Place, Look], int] = {}
        for spot in entry.spots:
            if spot.place.ordered or self._is_among(spot.seen_by):
                passing[self._find(spot)] = entry.passing_cards
            else:
                unseen[spot.place, spot.look] = unseen.get((spot.place, spot.look), 0) + 1
        for (place, look), number in unseen.items():
            alike = self._alike(place, look)
            if number < len(alike):
                self._mix(alike)
            passing.update(dict.fromkeys(alike[:number], entry.passing_cards))
        self.learn([Count(passing, entry.least, entry.most)])

    def _replaced(self, entry: journal.Replaced) -> None:
        unknown = -entry.number
        if unknown not in self.options:
            return
        if self._is_among(entry.known_by):
            self.options[unknown] = entry.value
            self._keep(self.counts)
        self._keep([count.without([unknown]) for count in self.counts])
        del self.options[unknown]

    def _alike(self, place: Place, look: Look) -> list[int]:
        looks = self.looks
        return [unknown for unknown in self.zones[place] if looks[unknown] == look]

    def _find(self, spot: Spot) -> int:
        """The unknown that is pointed at. In an unordered zone, it could be any that fits what the reader sees."""
        is_seen = self._is_among(spot.seen_by)
        card = 1 << self.rank[spot.card] if is_seen else ANY_VALUE
        if spot.place.ordered:
            unknown = self.zones[spot.place][spot.position]
        else:
            alike = self._alike(spot.place, spot.look)
            fitting = [each for each in alike if self.options[each] == card]
            fitting = fitting[:1] or [each for each in alike if self.options[each] & card] or alike
            self._mix(fitting)
            unknown = fitting[0]
        if is_seen and not (self.located & card and self.options[unknown] == card):
            self._rule_out(card)
            self.options[unknown] = card
            self._keep(self.counts)
        return unknown

    def _rule_out(self, cards: Values) -> None:
        self.located |= cards
        self.seen |= cards
        self.accounted_for |= cards
        options = self.options
        for unknown, values in options.items():
            if values & cards and unknown > 0:
                options[unknown] = values & ~cards

    def _mix(self, unknowns: Sequence[int]) -> None:
        if len(unknowns) < 2:
            return
        counts = after_mixing(self.counts, unknowns, self.options)
        mixture = union(self.options[unknown] for unknown in unknowns)
        self.options.update(dict.fromkeys(unknowns, mixture))
        self.located &= ~mixture
        if counts != self.counts:
            cards = {unknown: values for unknown, values in self.options.items() if unknown > 0}
            self._keep([count for count in counts if not self._is_needless(count, cards)])

    def _is_needless(self, count: Count, cards: Mapping[int, Values]) -> bool:
        return count not in self.counts and not _is_about_secrets(count) and follows_anyway(count, cards)

    def _keep(self, counts: Sequence[Count]) -> None:
        self.counts = []
        for untrimmed in simplified(counts, self.options):
            count = untrimmed.trimmed(self.options)
            if count not in self.counts and not count.is_impossible:
                self.counts.append(count)
        if len(self.counts) > _MOST_COUNTS:
            older = self.counts[:-_MOST_COUNTS]
            self.counts = [*filter(_is_about_secrets, older), *self.counts[-_MOST_COUNTS:]]


def _is_about_secrets(count: Count) -> bool:
    return any(unknown < 0 for unknown in count.passing)
