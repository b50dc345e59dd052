"""What games with more to hide than hands and decks use: secrets, part of the truth, marks and whole hands."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from . import sight
from .audience import EVERYONE, NOBODY, Audience
from .events import Glimpse, Moved, Said, glimpsed
from .knowledge import journal
from .knowledge.counts import set_of
from .marks import Marks
from .player import Player
from .secret import Secret, Secrets
from .state import gives_way
from .table import Table, audience_of
from .zones import C, Component, Zone

T = TypeVar("T")


class Hiding(Table):
    """The part of a `Game` that hides values and tells about hidden things."""

    @gives_way
    def hide(
        self,
        secret: Secret[T],
        value: T | None,
        *,
        among: Iterable[T] | None = None,
        to: Player | Iterable[Player] = (),
    ) -> None:
        """Writes a value into a secret, silently. Besides those who see the secret, the players `to` see this value.

        `among` are the values that the others must reckon with; by default, those that the secret was declared with.
        None empties the secret, unless it is one of them.
        """
        values = secret._values if among is None else tuple(among)
        if value is not None and value not in values:
            advice = "it is not among the secret's values" if values else "give the Secret its values, or give `among`"
            raise ValueError(f"cannot hide {value!r}: {advice}")
        _empty(self, secret)
        if value in values:
            _fill(self, secret, values, values.index(value), audience_of(to), is_rolled=False)

    @gives_way
    def roll_hidden(
        self, secret: Secret[T], *, among: Iterable[T] | None = None, to: Player | Iterable[Player] = ()
    ) -> None:
        """Like `hide`, with a random one of the values."""
        values = secret._values if among is None else tuple(among)
        if not values:
            raise ValueError("there is nothing to roll: give the Secret its values, or give `among`")
        _empty(self, secret)
        face = self._chance.roll_hidden(len(values), self._extra(Secrets).hidden + 1)
        _fill(self, secret, values, face, audience_of(to), is_rolled=True)

    @gives_way
    def tell(
        self,
        things: Iterable[Component | Secret[Any]],
        test: Callable[[Any], object],
        *,
        least: int | None = None,
        most: int | None = None,
        to: Player | Iterable[Player] | None = None,
    ) -> int:
        """Lets everybody, or the players `to`, know how many of some cards or secrets pass a test, and returns that.

        With `least` or `most`, they learn only that it is at least or at most so many, which must be true. The test
        is tried on every card or value that could be there. Nothing is logged.
        """
        things = list(dict.fromkeys(things))
        cards = [thing for thing in things if isinstance(thing, Component)]
        secrets = [thing for thing in things if isinstance(thing, Secret) and thing._number]
        if not all(isinstance(thing, Component | Secret) for thing in things):
            raise TypeError("tell takes components and Secrets, not their values; for a dict give its .values()")
        passed = sum(bool(test(card)) for card in cards) + sum(bool(test(secret.value)) for secret in secrets)
        if least is None and most is None:
            least = most = passed
        least = 0 if least is None else least
        most = len(things) if most is None else most
        if not least <= passed <= most:
            raise ValueError(f"only the truth can be told: {passed} pass the test, not from {least} to {most}")
        spots = _hidden_spots(self, cards)
        hidden = {spot.card for spot in spots}
        in_the_open = sum(bool(test(card)) for card in cards if card not in hidden)
        backs = {card.back for card in hidden}
        passing = set_of(index for card, index in self._rank.items() if card.back in backs and test(card))
        by_number = {secret._number: secret._passing(test) for secret in secrets}
        hearers = audience_of(to)
        self._sightings = journal.Told(
            self._sightings, spots, passing, by_number, least - in_the_open, most - in_the_open, hearers
        )
        knew = [*(self._known[card] for card in cards), *(secret._known_by for secret in secrets)]
        is_news = any(hearers & ~known_by for known_by in knew)
        self._events.append(glimpsed(Glimpse((passing, *by_number.values(), least, most), 0, is_news), hearers))
        return passed

    @gives_way
    def mark(self, card: Component, word: str) -> None:
        """Puts a mark on a component, for all to see. It stays as the component moves, until that is shuffled."""
        words = self._extra(Marks).words.get(card, ())
        if str(word) not in words:
            sight.set_marks(self, sight.zone_of(self, card), card, (*words, str(word)))

    @gives_way
    def unmark(self, card: Component, word: str | None = None) -> None:
        """Takes one mark off a component, or all of them."""
        words = self._extra(Marks).words.get(card, ())
        kept = () if word is None else tuple(each for each in words if each != str(word))
        sight.set_marks(self, sight.zone_of(self, card), card, kept)

    @gives_way
    def marks_on(self, card: Component) -> tuple[str, ...]:
        """A component's marks, the oldest first."""
        marks: Marks | None = self._parts.get(Marks)
        return () if marks is None else marks.words.get(card, ())

    @gives_way
    def turn_up(self, card: Component, say: str = "{} is turned up") -> None:
        """Turns one component of a hidden zone face up, until it is moved, shuffled or turned down."""
        sight.turn_up(self, sight.zone_of(self, card), card)
        self._events.append(Said(say, (card,), EVERYONE, EVERYONE if say else NOBODY))

    @gives_way
    def turn_down(self, card: Component) -> None:
        """Turns a component face down again, silently. The players remember it."""
        sight.turn_down(self, sight.zone_of(self, card), card)

    @gives_way
    def is_face_up(self, card: Component) -> bool:
        """Whether `turn_up` has turned it."""
        return Marks in self._parts and card in self._parts[Marks].face_up

    @gives_way
    def pass_around(self, zones: Sequence[Zone[C]], say: str = "") -> None:
        """Gives all that each zone holds to the next, and the last one's to the first. Two zones are thus swapped.

        `say` is logged for each component, as in `move`.
        """
        places = [sight.place_of(self, zone) for zone in zones]
        if len({place.ordered for place in places}) > 1 or len(set(places)) < len(places):
            raise ValueError("pass_around takes different zones that are all ordered, or all unordered")
        targets = [*zones[1:], *zones[:1]]
        handovers = []
        for source, target in zip(zones, targets, strict=True):
            spots = [sight.spot_of(self, source, card, target._place.seen) for card in source]
            handovers.append(journal.Handover(source._place, target._place, spots))
        self._sightings = journal.Passed(self._sightings, handovers)
        heard_by = EVERYONE if say else NOBODY
        for handover, target in zip(handovers, targets, strict=True):
            cards: list[Any] = [spot.card for spot in handover.spots]
            list.__setitem__(target, slice(None), cards)
            for spot in handover.spots:
                self._known[spot.card] |= spot.seen_by
                self._events.append(Moved(say, spot.card, handover.source, handover.target, spot.seen_by, heard_by))
            if target and handover.target.seen_by == "top":
                self.reveal(target[:1], "")


def _empty(table: Any, secret: Secret[Any]) -> None:
    if secret._number:
        value = secret._like(secret.value)
        table._sightings = journal.Replaced(table._sightings, secret._number, value, secret._known_by)
    secret._empty()


def _fill(table: Any, secret: Secret[Any], among: tuple[Any, ...], index: int, to: Audience, is_rolled: bool) -> None:
    secret._fill(table, among, index)
    secret._known_by |= to
    # Whoever writes a secret for themselves learns nothing by it.
    glimpse = Glimpse(str(secret.value), secret._number, is_news=is_rolled or to != NOBODY)
    table._events.append(glimpsed(glimpse, secret._known_by))


def _hidden_spots(table: Table, cards: Sequence[Component]) -> list[journal.Spot]:
    spots = []
    zone: Zone[Any] = Zone()
    for card in cards:
        if card not in zone:
            zone = sight.zone_of(table, card)
        if zone._place.seen != EVERYONE:
            spots.append(sight.spot_of(table, zone, card))
    return spots
