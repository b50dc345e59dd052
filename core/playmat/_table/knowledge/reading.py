"""Brings one reader's knowledge up to date with the journal."""

from collections.abc import Container
from typing import TYPE_CHECKING, Any

from ..audience import EVERYONE, NOBODY, ONLOOKER, Audience
from ..marks import look_of
from ..secret import secrets_of
from ..zones import Component, Zone
from . import journal
from .counts import set_of, union
from .journal import Spot
from .tracker import Knowledge

if TYPE_CHECKING:
    from ..._game.game import Game


def hidden_zones(game: "Game[Any]") -> list[Zone[Any]]:
    """The zones that hold something, and that somebody may not see."""
    return [zone for zone in game._zones() if zone and zone._place.seen != EVERYONE]


def spots_of(game: "Game[Any]", zone: Zone[Any]) -> list[Spot]:
    """Each component of a zone, as seen by those who know that it is there."""
    place = zone._place
    known = game._known
    return [Spot(place, position, look_of(game, card), card, known[card]) for position, card in enumerate(zone)]


def fresh_start(game: "Game[Any]") -> journal.Start:
    """A journal in which each seat knows what `knows` says, and no more."""
    spots = []
    for zone in hidden_zones(game):
        in_zone = spots_of(game, zone)
        if not zone._place.ordered:
            in_zone.sort(key=lambda spot: str(spot.look))
        spots += in_zone
    hidden = {spot.card for spot in spots}
    return journal.Start(None, spots, [card for card in game._known if card not in hidden])


def start_afresh(game: "Game[Any]") -> None:
    """Begins the journal of a position.

    It keeps what the set-up told of secrets, where that is still true, and that a player's own cards are known as hers.
    """
    values = {secret._number: 1 << secret._index for secret in secrets_of(game) if secret._number}
    entries = entries_since(game._sightings, None)
    told = [entry for entry in entries if isinstance(entry, journal.Told)]
    game._sightings = fresh_start(game)
    for seat in _keepers_of_known_decks(game, entries):
        _tell_whose_cards(game, seat)
    for entry in told:
        if not entry.spots and entry.secrets.keys() <= values.keys():
            passed = sum(bool(values[number] & passing) for number, passing in entry.secrets.items())
            if entry.least <= passed <= entry.most:
                game._sightings = entry._replace(previous=game._sightings)


def entries_since(latest: journal.Entry, earlier: journal.Entry) -> list[journal.Entry]:
    """The entries that follow an earlier one, in order."""
    entries: list[journal.Entry] = []
    while latest is not None and latest is not earlier:
        entries.append(latest)
        latest = latest.previous
    return entries[::-1]


def _keepers_of_known_decks(game: "Game[Any]", entries: list[journal.Entry]) -> list[int]:
    """The seats with a deck of their own, whose hidden cards everybody could list once the game was set up."""
    places = [zone._place for zone in game._zones()]
    keepers = {place.owner for place in places if place.owner is not None and place.seen == NOBODY}
    arranged = next((entry for entry in entries if isinstance(entry, journal.Arranged)), None)
    if not keepers or arranged is None:
        return []
    knowledge = Knowledge(ONLOOKER, game._rank)
    for entry in [journal.BLANK, *entries_since(arranged.previous, None)]:
        knowledge.read(entry)
    seats = []
    for seat in sorted(keepers):
        unknowns = [unknown for place in places if place.owner == seat for unknown in knowledge.zones.get(place, ())]
        if unknowns and union(knowledge.options[unknown] for unknown in unknowns).bit_count() == len(unknowns):
            seats.append(seat)
    return seats


def _tell_whose_cards(game: "Game[Any]", seat: int) -> None:
    zones = [zone for zone in hidden_zones(game) if zone._place.owner == seat]
    spots = [spot for zone in zones for spot in spots_of(game, zone)]
    cards = set_of(game._rank[spot.card] for spot in spots)
    game._sightings = journal.Told(game._sightings, spots, cards, {}, len(spots), len(spots), EVERYONE)


def knowledge_of(game: "Game[Any]", reader: Audience, also_seen: Container[Component] = ()) -> Knowledge:
    """What the reader knows now, with one unknown of its own for each component that it can place."""
    knowledge = read_journal(game, reader).copy_for(reader)
    zones = hidden_zones(game)
    if any(len(knowledge.zones.get(zone._place, ())) != len(zone) for zone in zones):
        knowledge = Knowledge(reader, game._rank)  # The journal is not being kept.
        knowledge.read(fresh_start(game))
    known = game._known
    for zone in zones:
        unknowns = knowledge.zones[zone._place]
        placed = {knowledge.options[unknown] for unknown in unknowns if knowledge.options[unknown] & knowledge.located}
        for position, card in enumerate(zone):
            is_known = known[card] & reader or card in also_seen
            if is_known and (zone._place.ordered or 1 << game._rank[card] not in placed):
                knowledge.look_at(Spot(zone._place, position, look_of(game, card), card, EVERYONE))
    return knowledge


def read_journal(game: "Game[Any]", reader: Audience) -> Knowledge:
    """The same object for as long as nothing new is entered, so it must not be changed."""
    latest = game._sightings
    unread: list[tuple[journal.Entry, Audience]] = []
    entry = latest
    reading_as = reader
    while not (isinstance(entry, journal.Summary) and entry.reader == reading_as):
        if entry is None:
            break
        if not isinstance(entry, journal.Summary):
            unread.append((entry, reading_as))
        if isinstance(entry, journal.Sampled):
            reading_as = ONLOOKER
        entry = entry.previous
    if isinstance(entry, journal.Summary):
        if not unread:
            return entry.knowledge
        knowledge = entry.knowledge.copy_for(reader)
    else:
        knowledge = Knowledge(reader, game._rank)
        if not unread or not isinstance(unread[-1][0], journal.Start):
            return knowledge
    for entry, reading_as in reversed(unread):
        knowledge.reader = reading_as
        knowledge.read(entry)
    if game._sightings is latest:
        game._sightings = journal.Summary(latest, reader, knowledge)
    return knowledge
