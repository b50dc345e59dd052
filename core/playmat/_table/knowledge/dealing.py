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

    def __init__(self, possible: Possibilities, knowledge: Knowledge) -> None:
        self.possible = possible
        self.knowledge = knowledge
        self.slots: dict[Place, list[int]] = {}
        for unknown, slot in possible.slots.items():
            if not slot.place.seen & knowledge.reader:
                self.slots.setdefault(slot.place, []).append(unknown)

    def deal(self, game: "Game[Any]", drawn: Draw) -> None:
        reader = self.knowledge.reader
        self._deal_cards(game, drawn, reader)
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

    def _deal_cards(self, game: "Game[Any]", drawn: Draw, reader: Audience) -> None:
        cards = self.possible.cards
        was_known = game._known
        known = was_known.copy()
        for zone in game._zones():
            place = zone._place
            if place not in self.slots:
                continue
            indices = [drawn[unknown] for unknown in self.slots[place]]
            if place.ordered:
                dealt = [cards[index] for index in indices]
                known.update(zip(dealt, [was_known[card] for card in zone], strict=True))
            else:
                dealt = [cards[index] for index in sorted(indices)]
                for card in dealt:
                    if not was_known[card] & reader:
                        known[card] = place.seen
            list.__setitem__(zone, slice(None), dealt)
        game._known = known
