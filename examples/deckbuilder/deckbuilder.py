"""A small deck-builder. Its cards are in cards.csv, which any spreadsheet can edit."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

from playmat import Action, Component, Game, Player, Zone
from playmat.data import read_csv
from playmat.view import Counter, Face, Panel, Pile, View

HAND_SIZE = 5
FIRST_DECK = {"Rowboat": 6, "Jetty": 2}
ABILITIES = {"raid": "others discard 1", "guard": "stops a raid", "scrap": "may scrap 1"}


class Card(Component):
    cost: int
    coins: int = 0
    draws: int = 0
    points: int = 0
    ability: Literal["raid", "guard", "scrap"] | None = None

    def text(self):
        figures = {"+${}": self.coins, "draw {}": self.draws, "{} VP": self.points, "{}": ABILITIES.get(self.ability)}
        return ", ".join(form.format(figure) for form, figure in figures.items() if figure)

    def face(self):
        return Face(self.name, ref=self.name, corner=f"${self.cost}", text=self.text())

    def resolve(self, game, player):
        """What the card does when it is played. An expansion's cards may do more."""
        player.coins += self.coins
        game.draw_cards(player, self.draws)
        if self.ability == "raid":
            for other in player.around()[1:]:
                game.raid(other)
        if self.ability == "scrap":
            game.scrap(player)


CARDS = read_csv(Path(__file__).with_name("cards.csv"), Card)


class Trader(Player):
    deck: Zone[Card] = Zone("nobody")
    hand: Zone[Card] = Zone("owner")
    played: Zone[Card] = Zone()
    discards: Zone[Card] = Zone()
    coins: int = 0

    def cards(self):
        return [*self.deck, *self.hand, *self.played, *self.discards]


class Deckbuilder(Game[Trader]):
    """Buy better cards for your deck. When the lighthouses or any three piles run out, the most points (VP) win."""

    name = "deckbuilder"
    title = "Deck-builder"
    components = CARDS
    notation = ["play CARD", "play all", "buy CARD", "end"]

    supply: dict[str, Zone[Card]] = {}
    scrapped: Zone[Card] = Zone()

    def setup(self):
        self.add_piles(CARDS)
        for player in self.players:
            for name, count in FIRST_DECK.items():
                self.draw(self.supply[name], player.deck, count, say="")
            self.shuffle(player.deck)
            self.draw_cards(player, HAND_SIZE)

    def add_piles(self, cards):
        for card in cards:
            self.put([card], self.supply.setdefault(card.name, Zone()))

    def draw_cards(self, player, count):
        for _ in range(count):
            if not player.deck:
                self.draw(player.discards, player.deck, len(player.discards), say="")
                self.shuffle(player.deck)
            self.draw(player.deck, player.hand, say="")

    def for_sale(self, price):
        return [pile.top for pile in self.supply.values() if pile and pile.top.cost <= price]

    def actions(self, player):
        if player.hand:
            yield Action("play all", self.play, *player.hand, about=[])
        for card in {card.name: card for card in player.hand}.values():
            yield Action(f"play {card}", self.play, card, detail=card.text())
        for card in self.for_sale(player.coins):
            yield Action(f"buy {card}", self.buy, card, detail=f"for ${card.cost}: {card.text()}")
        yield Action("end", self.clean_up, detail="discard, and draw a new hand")

    def why_not(self, player, words):
        return f"it must be in the supply for at most ${player.coins}" if words[0] == "buy" else "it is not in the hand"

    def play(self, player, *cards):
        for card in cards:
            self.move(card, player.hand, player.played, say="")
        self.log("{} plays {}", player, cards)
        for card in cards:
            card.resolve(self, player)

    def raid(self, victim):
        guard = victim.may_choose([card for card in victim.hand if card.ability == "guard"], "Show a guard?")
        if guard:
            self.reveal([guard], "{} stops the raid with a {}", victim)
        elif victim.hand:
            card = victim.choose(victim.hand, "Discard a card")
            self.move(card, victim.hand, victim.discards, say="{giver} discards a {card}")

    def scrap(self, player):
        card = player.may_choose(player.hand, "Scrap a card for good?")
        if card:
            self.move(card, player.hand, self.scrapped, say="{giver} scraps a {card}")

    def buy(self, player, card):
        player.coins -= card.cost
        self.move(card, self.supply[card.name], player.discards, say="")

    def clean_up(self, player):
        player.coins = 0
        for zone in (player.played, player.hand):
            self.draw(zone, player.discards, len(zone), say="")
        if not self.supply["Lighthouse"] or sum(not pile for pile in self.supply.values()) >= 3:
            points = {each: sum(self.scoresheet(each).values()) for each in self.players}
            self.finish([each for each in points if points[each] == max(points.values())], "most points")
        self.draw_cards(player, HAND_SIZE)
        self.end_turn()

    def score(self, player):
        return {"points": sum(card.points for card in player.cards())}

    def evaluate(self, player):
        """A bought card is worth more than its price in unspent coins, and a dear one much more."""
        return sum(card.points + card.cost**2 / 4 for card in player.cards()) + player.coins / 2

    def view(self, viewer):
        tops = [replace(pile.top.face(), marks=[f"{len(pile)} left"]) for pile in self.supply.values() if pile]
        panels = [Panel("Supply", [Pile("", tops)])]
        for player in self.players:
            counts = {"Coins": player.coins, "Deck": len(player.deck), "Discards": len(player.discards)}
            items = [Counter(label, count) for label, count in counts.items()]
            items += [viewer.pile(zone) for zone in (player.hand, player.played) if zone]
            panels.append(Panel(player.name, items, owner=player.name))
        return View(panels)
