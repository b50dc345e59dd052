"""Puts components where a position wants them, and finds a home for those that were there."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .._errors import SetupError
from .._table.compound import Compound
from .._table.events import Moved
from .._table.knowledge import journal
from .._table.marks import Marks
from .._table.sight import turn_up
from .._table.state import State
from .._table.zones import Component, Zone, zone_fields

if TYPE_CHECKING:
    from .game import Game


class Spread(Compound):
    """A field whose components each lie at a named spot. They are kept in one zone, so that samples can swap them."""

    __slots__ = ("_where", "_zone")
    _zone: Zone[Any]
    _where: list[str]
    """The spot of each component of the zone."""

    def _piece_facts(self, get: Callable[[Any], Any], piece: Any) -> Any:
        """Its fact, given the type in the brackets of its annotation."""
        raise NotImplementedError

    def _place_pieces(self, placing: "Placing", given: Any) -> None:
        """Takes on what a position gives for that fact."""
        raise NotImplementedError

    @staticmethod
    def _lift(game: "Game[Any]", cards: Collection[Component]) -> None:
        """Frees the spots of components that are about to leave their zones."""
        for spread in _spreads(game):
            lying = zip(spread._where, spread._zone, strict=True)
            spread._where = [spot for spot, card in lying if card not in cards]


def _spreads(game: "Game[Any]") -> Iterator[Spread]:
    def within(value: Any) -> Iterator[Spread]:
        if isinstance(value, Spread):
            yield value
        elif isinstance(value, State) and not hasattr(value, "seat"):
            yield from within(value._fields())
        elif type(value) in (dict, list, tuple):
            for item in value.values() if isinstance(value, dict) else value:
                yield from within(item)

    for holder, _ in game._holders():
        for name in zone_fields(type(holder)):
            yield from within(getattr(holder, name))


@dataclass
class _Order:
    """What a position wants in one zone, in place of what it `replaces`. On a board, `spots` says where."""

    zone: Zone[Any]
    cards: list[Component]
    replaces: list[Component]
    spread: Spread | None = None
    spots: list[str] = field(default_factory=list)


class Placing:
    """Collects what a position says of zones and boards, and then lays it all out at once."""

    def __init__(self, game: "Game[Any]") -> None:
        self.game = game
        self._orders: list[_Order] = []
        self._placed: set[Component] = set()
        self._zones = game._zones()
        self._lay_in = {card: zone for zone in self._zones for card in zone}
        boards = [spread._zone for spread in _spreads(game)]
        self._piles = [zone for zone in self._zones if not any(zone is board for board in boards)]
        self._dealt_from = {event.card: event.source for event in game._events if isinstance(event, Moved)}
        self._face_up: list[Component] = game._parts[Marks].face_up if Marks in game._parts else []
        self._open_on_top = [zone for zone in self._piles if zone._place.ordered and zone.top in self._face_up]
        self._decks = [zone for zone in self._piles if self._is_deck(zone)]
        self._decks.sort(key=self._is_drawn_from, reverse=True)

    def _is_drawn_from(self, zone: Zone[Any]) -> bool:
        place = zone._place
        return place in self._dealt_from.values() or "deck" in place.label.casefold().split()

    def _keeps_its_size(self, zone: Zone[Any]) -> bool:
        """Whether it is a hand, or a face-down pile that lies beside the deck, such as a card set aside."""
        place = zone._place
        if place.seen_by != "nobody":
            return place.seen_by == "owner"
        if self._is_drawn_from(zone) or zone.top in self._face_up or zone is self._deck_of(place.owner):
            return False
        return any(self._is_drawn_from(deck) for deck in self._decks)

    def _is_deck(self, zone: Zone[Any]) -> bool:
        """A player's face-down zone may be her deck, but it may also be a hand that she cannot see, or a stake."""
        place = zone._place
        if place.seen_by != "nobody":
            return False
        if self._is_drawn_from(zone):
            return True
        if zone.top in self._face_up:
            return False  # a column, as in patience
        if place.owner is None:
            return True
        places = {(pile._place.owner, pile._place.seen_by) for pile in self._piles}
        return (place.owner, "owner") in places and (None, "nobody") not in places

    def fill(self, zone: Zone[Any], cards: list[Component]) -> None:
        self._orders.append(_Order(zone, list(cards), list(zone)))

    def spread(self, spread: Spread, cleared: Collection[str], cards: Mapping[str, Component]) -> None:
        replaces = [card for spot, card in zip(spread._where, spread._zone, strict=True) if spot in cleared]
        self._orders.append(_Order(spread._zone, list(cards.values()), replaces, spread, list(cards)))

    def finish(self) -> None:
        self._choose_copies()
        newcomers = [card for card in self._placed if card not in self._lay_in]
        self.game._sightings = journal.Arranged(self.game._sightings, newcomers)
        to_refill = [zone for zone in self._piles if self._keeps_its_size(zone) and not self._order_for(zone)]
        taken = [(zone, card) for zone in to_refill for card in zone if card in self._placed]
        displaced = [card for order in self._orders for card in order.replaces if card not in self._placed]
        homes = {card: self._home(card) for card in displaced}
        self._remove({*self._placed, *displaced})
        for order in self._orders:
            self.game.put(order.cards, order.zone)
            if order.spread:
                order.spread._where += order.spots
        homeless = []
        # What a deck held itself stays above what comes back to it.
        for card in sorted(displaced, key=lambda card: homes[card] is not self._lay_in[card]):
            home = homes[card]
            if home is None:
                homeless.append(card)
            else:
                self.game.put([card], home)
        for zone, card in taken:
            self._make_good(zone, card, homeless)
        self._turn_cards()

    def _turn_cards(self) -> None:
        """A card that has been placed or displaced lies face down, unless it tops a pile that was open on top."""
        unmoved = [card for card in self._face_up if card not in self._placed and card in self._lay_in[card]]
        self._face_up.clear()
        for card in unmoved:
            turn_up(self.game, self._lay_in[card], card)
        for zone in self._open_on_top:
            if zone:
                turn_up(self.game, zone, zone[0])

    def _order_for(self, zone: Zone[Any]) -> _Order | None:
        return next((order for order in self._orders if order.zone is zone), None)

    def _choose_copies(self) -> None:
        """Settles which of several like components is meant. Every zone first keeps those that it has."""
        copies: dict[object, list[Component]] = {}
        for card in self.game.rules.components.values():
            copies.setdefault(card._written, []).append(card)
        wanted = [(order, index) for order in self._orders for index in range(len(order.cards))]
        lacking = []
        for order, index in wanted:
            alike = copies[order.cards[index]._written]
            held = [card for card in alike if card in order.replaces and card not in self._placed]
            if held:
                order.cards[index] = held[0]
                self._placed.add(held[0])
            else:
                lacking.append((order, index))
        for order, index in lacking:
            free = [card for card in copies[order.cards[index]._written] if card not in self._placed]
            if not free:
                raise SetupError(f"{order.cards[index]} cannot be in two places")
            costs = {card: self._cost(card, order.zone._place.owner) for card in free}
            order.cards[index] = min(free, key=costs.__getitem__)
            self._placed.add(order.cards[index])

    def _cost(self, card: Component, taker: int | None) -> int:
        """How much taking this copy would disturb the table. The least is taken."""
        zone = self._lay_in.get(card)
        if zone is None:
            return 3
        order = self._order_for(zone)
        is_spare = order is not None and card in order.replaces
        is_free = is_spare or any(zone is deck for deck in self._decks)
        if zone._place.owner is None:
            is_pile = any(zone is pile for pile in self._piles)
            if is_free:
                return 1
            return 2 if is_pile else 5
        if zone._place.owner == taker:
            return 0 if is_free else 4
        return 6 if is_free else 7

    def _deck_of(self, owner: int | None) -> Zone[Any] | None:
        return next((deck for deck in self._decks if deck._place.owner == owner and not self._is_exact(deck)), None)

    def _is_exact(self, deck: Zone[Any]) -> bool:
        """A player's deck holds only what is named if that is nothing, or if the rest of her cards are named too."""
        owner = deck._place.owner
        order = self._order_for(deck)
        if owner is None or order is None:
            return False
        others = [zone for zone in self._piles if zone._place.owner == owner and zone is not deck]
        named = [zone for zone in others if self._order_for(zone)]
        return not order.cards or (bool(named) and all(self._order_for(zone) for zone in others if zone))

    def _home(self, card: Component) -> Zone[Any] | None:
        """Where a displaced component belongs: under its owner's deck, a shared deck, or a pile of its like."""
        zone = self._lay_in[card]
        if any(zone is deck for deck in self._decks) and not self._is_exact(zone):
            return zone
        source = self._dealt_from.get(card)
        is_shared = source is not None and source.owner is None and source.seen_by == "nobody"
        homes = [self._deck_of(zone._place.owner), self._deck_of(None)]
        if is_shared:
            homes.reverse()
        for pile in self._piles:
            is_supply = pile._place.owner is None and not self._order_for(pile)
            if is_supply and {other._written for other in pile} == {card._written}:
                homes.insert(1, pile)
        return next((home for home in homes if home is not None), None)

    def _make_good(self, zone: Zone[Any], lost: Component, homeless: list[Component]) -> None:
        """Gives a zone that the position does not name another component for the one that was taken from it."""
        own: Sequence[Component] = self._deck_of(zone._place.owner) or []
        shared: Sequence[Component] = self._deck_of(None) or []
        for card in [*reversed(own), *homeless, *reversed(shared)]:
            if card.back == lost.back and card not in self._placed:
                if card in homeless:
                    homeless.remove(card)
                self._remove({card})
                self.game.put([card], zone)
                return

    def _remove(self, cards: set[Component]) -> None:
        Spread._lift(self.game, cards)
        for zone in self._zones:
            list.__setitem__(zone, slice(None), [card for card in zone if card not in cards])
        for card in cards:
            self.game._known.pop(card, None)
