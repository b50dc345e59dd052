"""A game in which a player may hold a card that answers an attack."""

from playmat import Action, Component, Game, Option, Player, Zone


class Card(Component):
    shield: bool = False


SHIELDS = [Card(f"Shield {letter}", shield=True) for letter in "ABCD"]
COINS = [Card(f"Coin {letter}") for letter in "ABCD"]
WAYS = ("may_choose", "twice", "picks", "must", "must-show", "confirm", "guard", "limit", "whole-hand")


class Knight(Player):
    hand: Zone[Card] = Zone("owner")
    wounds: int = 0


class Siege(Game[Knight]):
    """The option `way` says how the rules ask the defender."""

    name = "siege"
    seats = range(2, 4)
    components = [*SHIELDS, *COINS]
    options = {"way": Option("may_choose", "How the defender is asked", WAYS)}
    deck: Zone[Card] = Zone("nobody")
    discard: Zone[Card] = Zone()

    def setup(self):
        self.put([*SHIELDS, *COINS], self.deck)
        self.shuffle(self.deck)
        for player in self.players:
            self.draw(self.deck, player.hand, 2)

    def actions(self, player):
        return [Action("attack", self.attack), Action("ponder", self.ponder)]

    def ponder(self, player):
        while player.confirm("Ponder more?", secret=True):
            pass
        self.end_turn()

    def attack(self, player):
        defender = player.around()[1]
        self.log("{} attacks {}", player, defender)
        blocked = False
        for card in self.defence(defender, [card for card in defender.hand if card.shield]):
            self.move(card, defender.hand, self.discard)
            blocked = True
        if not blocked:
            defender.wounds += 1
            self.log("{} is wounded", defender)
        if defender.wounds == 3:
            self.finish([player], "three wounds")
        self.end_turn()

    def defence(self, defender, shields):
        way = self.option("way")
        if way == "picks":
            return defender.picks(shields, "Block", 0, 2)
        if way == "limit":
            return defender.picks(shields, "Block", 0, len(shields))
        if way == "must":
            return defender.picks(shields, "Block", 1)
        if way == "confirm":
            return shields[:1] if shields and defender.confirm("Block?") else []
        if way == "must-show":
            if shields:
                return [defender.choose(shields, "Block")]
            self.reveal(defender.hand)
            return []
        if way == "guard" and not shields:
            return []
        card = defender.may_choose(defender.hand if way == "whole-hand" else shields, "Block")
        if way == "twice" and not card:
            self.log("The ram comes closer")
            card = defender.may_choose(shields, "Block after all")
        return [card] if card else []
