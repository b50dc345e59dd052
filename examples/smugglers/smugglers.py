"""An expansion for the deck-builder, as a project of its own: two more piles, and a new ability."""

from pathlib import Path

from deckbuilder import Card

from playmat import Module, hookimpl
from playmat.data import read_csv


class Contraband(Card):
    haul: int = 0

    def text(self):
        return f"take a card up to ${self.haul}" if self.haul else super().text()

    def resolve(self, game, player):
        super().resolve(game, player)
        card = player.may_choose(game.for_sale(self.haul), "Take a card into your hand?")
        if card:
            game.move(card, game.supply[card.name], player.hand, say="{taker} takes a {card}")


CARDS = read_csv(Path(__file__).with_name("cards.csv"), Contraband)


class Smugglers(Module):
    """Smugglers bring cheap cards straight into your hand, and a customs house stops a raid."""

    name = "smugglers"
    title = "Smugglers"
    extends = "deckbuilder"
    components = CARDS

    @hookimpl
    def playmat_setup(self, game):
        game.add_piles(CARDS)
