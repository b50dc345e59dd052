"""A table on which some places are open, and dealing cards to them."""

from collections.abc import Mapping
from typing import Any

from ..._game.game import Game
from ..._table.knowledge.counts import members_of
from ..._table.knowledge.drawing import Draw
from ..._table.knowledge.possible import Possibilities
from ..._table.marks import Marks
from ..._table.secret import secrets_of
from ..._table.zones import Component
from ..sample import empty_caches
from .deals import Deals
from .stand_in import Candidates, Undecided


class Start:
    """`game` stands between two actions and is never changed. `lying` is what it holds for each unknown."""

    def __init__(self, game: Game[Any], possible: Possibilities, lying: Draw) -> None:
        self.game = game
        self.deals = Deals(possible)
        self.cards = possible.cards
        self.lying = {unknown: self.cards[lying[unknown]] for unknown in self.deals.pool_of if unknown > 0}
        self.known_by = {unknown: game._known[card] for unknown, card in self.lying.items() if game._known[card]}
        """Who sees each open place that anybody does."""
        by_options = {}
        for options in {possible.options[unknown] for unknown in self.lying}:
            by_options[options] = Candidates([self.cards[index] for index in members_of(options)])
        self.candidates = {unknown: by_options[possible.options[unknown]] for unknown in self.lying}

    def with_cards(self, cards: Mapping[int, Component], rank: dict[Component, int]) -> Game[Any]:
        """A copy of the table with these cards in the open places. Whoever knew a place knows what lies there now."""
        game = self.game._copy()
        game._rank = rank
        game._sightings = None
        swap = {self.lying[unknown]: card for unknown, card in cards.items()}
        for zone in game._zones():
            if not swap.keys().isdisjoint(zone):
                list.__setitem__(zone, slice(None), [swap.get(card, card) for card in zone])
                if not zone._place.ordered:
                    list.sort(zone, key=lambda card: rank[card])
        game._known = {swap.get(card, card): known_by for card, known_by in game._known.items()}
        if marks := game._parts.get(Marks):
            marks.words = {swap.get(card, card): words for card, words in marks.words.items()}
        empty_caches(game)
        return game

    def set_secrets(self, game: Game[Any], dealt: Mapping[Any, int]) -> None:
        """Gives each open secret its value, or leaves it undecided."""
        for secret in secrets_of(game):
            unknown = -secret._number
            if unknown in dealt:
                secret._index = dealt[unknown]
            elif unknown in self.deals.pool_of:
                undecided = Undecided(secret._among)
                undecided.unknown = unknown
                secret._among = undecided

    def dealt(self, drawn: Draw) -> Game[Any]:
        """A copy of the table with a real card in every place."""
        game = self.with_cards({unknown: self.cards[drawn[unknown]] for unknown in self.lying}, self.game._rank)
        self.set_secrets(game, drawn)
        return game

    def describe(self, unknown: int, value: int) -> str:
        """What came up, in words: "Oars in Bob's hand"."""
        if unknown < 0:
            secret = next(each for each in secrets_of(self.game) if each._number == -unknown)
            return f"a secret {secret._among[value]}"
        slot = self.deals.possible.slots[unknown]
        place = slot.place
        whose = "the" if place.owner is None else f"{self.game.players[place.owner]}'s"
        if place.ordered:
            return f"{self.cards[value]} as card {slot.position + 1} of {whose} {place.label}"
        return f"{self.cards[value]} in {whose} {place.label}"
