"""Lays a draw out on a copy of the table, which then holds nothing that the reader could not know."""

from typing import TYPE_CHECKING, Any

from ..audience import EVERYONE, Audience
from ..marks import Marks
from ..secret import secrets_of
from ..zones import Place
from . import journal
from .drawing import Draw
from .possible import Possibilities
from .tracker import Knowledge

if TYPE_CHECKING:
    from ..._game.game import Game


class Dealer:
    """Deals for one reader, on copies of one table. `knowledge` is what the reader is to remember afterwards."""

    def __init__(self, table: "Game[Any]", possible: Possibilities, knowledge: Knowledge) -> None:
        self.possible = possible
        self.knowledge = knowledge
        self.slots: dict[Place, list[int]] = {}
        self.known_by: dict[int, Audience] = {}
        """For each slot that the reader cannot see into, who will know the card that is dealt there."""
        reader = knowledge.reader
        placed = {1 << table._rank[card] for card, known_by in table._known.items() if known_by & reader}
        zones = {zone._place: zone for zone in table._zones()}
        for unknown, (place, position, _) in possible.slots.items():
            if place.seen & reader:
                continue
            self.slots.setdefault(place, []).append(unknown)
            if place.ordered:
                self.known_by[unknown] = table._known[zones[place][position]]
            elif possible.options[unknown] not in placed:
                self.known_by[unknown] = place.seen

    def deal(self, game: "Game[Any]", drawn: Draw) -> None:
        reader = self.knowledge.reader
        self._deal_cards(game, drawn)
        marks = game._parts.get(Marks)
        if marks is not None:
            slots = self.possible.slots
            marks.relay({self.possible.cards[drawn[unknown]]: slots[unknown].look for unknown in slots})
        for secret in secrets_of(game):
            if secret._number:
                if not secret._known_by & reader:
                    secret._index = drawn[-secret._number]
                if secret._known_by != EVERYONE:  # Who else has seen it may itself be a secret.
                    secret._known_by &= secret._seen | reader
        game._sightings = journal.Summary(journal.Sampled(game._sightings), reader, self.knowledge)

    def _deal_cards(self, game: "Game[Any]", drawn: Draw) -> None:
        cards = self.possible.cards
        for zone in game._zones():
            slots = self.slots.get(zone._place)
            if slots:
                indices = [drawn[unknown] for unknown in slots]
                if not zone._place.ordered:
                    indices.sort()
                list.__setitem__(zone, slice(None), [cards[index] for index in indices])
        for unknown, known_by in self.known_by.items():
            game._known[cards[drawn[unknown]]] = known_by
