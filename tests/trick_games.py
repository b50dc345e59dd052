"""A small game of tricks that is unlike Hearts: tricks are good, there are trumps, and four play in pairs."""

from playmat import Action, Component, Game, Option, Player, Zone


class Card(Component):
    suit: str
    rank: int


class Seat(Player):
    hand: Zone[Card] = Zone("owner")
    played: Zone[Card] = Zone()
    tricks: int = 0


class Whist(Game[Seat]):
    name = "whist"
    seats = range(2, 5)
    components = [Card(f"{suit}{rank}", suit, rank) for suit in "CDHS" for rank in range(1, 9)]
    options = {"scoring": Option("each trick"), "points": Option(1)}

    deck: Zone[Card] = Zone("nobody")
    discards: Zone[Card] = Zone()
    led: str = ""

    def setup(self):
        self.put(self.components, self.deck)
        self.shuffle(self.deck)
        for player in self.players:
            self.draw(self.deck, player.hand, 8)

    def actions(self, player):
        following = [card for card in player.hand if card.suit == self.led]
        return [Action(f"play {card}", self.play, card) for card in following or player.hand]

    def play(self, player, card):
        self.led = self.led or card.suit
        self.move(card, player.hand, player.played)
        if not all(each.played for each in self.players):
            self.end_turn()
            return
        winner = max(self.players, key=lambda each: self.strength(each.played[0]))
        winner.tricks += 1
        self.led = ""
        for each in self.players:
            self.draw(each.played, self.discards)
        if not winner.hand:
            most = max(map(self.team_tricks, self.players))
            self.finish([each for each in self.players if self.team_tricks(each) == most])
        self.give_turn(winner)

    def strength(self, card):
        return (card.suit == "S", card.suit == self.led, card.rank)

    def allies(self, player):
        return [player.around()[2]] if len(self.players) == 4 else []

    def team_tricks(self, player):
        return sum(each.tricks for each in (player, *self.allies(player)))

    def score(self, player):
        if self.option("scoring") == "at the end" and not self.over:
            return {}
        lines = {"tricks": self.option("points") * player.tricks}
        if self.option("scoring") == "each card":
            lines["cards"] = -len(player.hand)
        return lines
