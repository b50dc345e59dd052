"""Notes who has seen what, both in the table's record of who knows each component and in the journal.

These are functions and not methods of the table, so that they take no names from a game.
"""

from collections.abc import Sequence
from typing import Any

from . import audience
from .audience import EVERYONE, NOBODY, Audience
from .events import Glimpse, glimpsed
from .knowledge import journal
from .knowledge.journal import Spot
from .marks import Marks, look_of
from .secret import Secret
from .zones import Component, Place, Zone, settle_zones, zone_fields

_IN_NO_FIELD = "this Zone is in no field; declare it as a field, or put it in a list or dict that is one"


def place_of(table: Any, zone: Zone[Any]) -> Place:
    """The place of a zone, which the rules may have made just now."""
    if zone._place.seen is None:
        settle_zones(table)
    if zone._place.seen is None:
        raise TypeError(_IN_NO_FIELD)
    return zone._place


def zone_of(table: Any, card: Component) -> Zone[Any]:
    for player in table.players:  # Most cards that are shown or marked are in a hand, and listing every zone is slow.
        kind: Any = type(player)
        for name in zone_fields(kind):
            hand = getattr(player, name)
            if type(hand) is Zone and card in hand:
                return hand
    zones: list[Zone[Any]] = table._zones()
    for zone in zones:
        if card in zone:
            return zone
    raise ValueError(f"{card!r} is in no zone; `put` it in one first")


def spot_of(table: Any, zone: Zone[Any], card: Component, shown_to: Audience = NOBODY) -> Spot:
    """Where a component is pointed at. Only those who see its face can be sure which one is meant."""
    place = zone._place
    marks = table._parts.get(Marks)
    if marks is not None and card in marks.face_up:
        shown_to = EVERYONE
    return Spot(place, zone.index(card), look_of(table, card), card, place.seen | shown_to)


def show(table: Any, zone: Zone[Any], cards: Sequence[Component], viewers: Audience) -> None:
    for card in cards:
        table._known[card] |= viewers
    if cards and zone._place.seen != EVERYONE:
        table._sightings = journal.Shown(table._sightings, [spot_of(table, zone, card, viewers) for card in cards])


def show_secret(table: Any, secret: Secret[Any], viewers: Audience) -> None:
    is_news = audience.without(viewers, secret._known_by) != NOBODY
    secret._known_by |= viewers
    table._events.append(glimpsed(Glimpse(str(secret.value), secret._number, is_news), viewers))


def note_unheard(table: Any) -> None:
    table._sightings = journal.Unheard(table._sightings)


def lose_track(table: Any, hand: Zone[Any], card: Component, seen: Audience) -> None:
    """One card of an unordered zone is singled out. Whoever sees only its back cannot tell which look-alike it is."""
    known = table._known
    marks = table._parts.get(Marks)
    for other in hand:
        if other.back == card.back and other is not card and (marks is None or marks.look(other) == marks.look(card)):
            known[other] &= seen
            known[card] &= seen


def set_marks(table: Any, zone: Zone[Any], card: Component, words: tuple[str, ...]) -> None:
    marks = table._extra(Marks)
    if marks.words.get(card, ()) == words:
        return
    spot = spot_of(table, zone, card)
    if not zone._place.ordered:
        lose_track(table, zone, card, spot.seen_by)
    if words:
        marks.words[card] = words
    else:
        del marks.words[card]
    _note_new_look(table, spot)


def turn_up(table: Any, zone: Zone[Any], card: Component) -> None:
    marks = table._extra(Marks)
    if card not in marks.face_up:
        spot = spot_of(table, zone, card, EVERYONE)
        marks.face_up.append(card)
        table._known[card] = EVERYONE
        _note_new_look(table, spot)


def turn_down(table: Any, zone: Zone[Any], card: Component) -> bool:
    """Returns whether it was face up."""
    marks = table._extra(Marks)
    if card not in marks.face_up:
        return False
    spot = spot_of(table, zone, card)
    marks.face_up.remove(card)
    _note_new_look(table, spot)
    return True


def _note_new_look(table: Any, spot: Spot) -> None:
    if spot.place.seen != EVERYONE:
        table._sightings = journal.Marked(table._sightings, spot, look_of(table, spot.card))
