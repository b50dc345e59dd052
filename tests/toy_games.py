"""Small games that between them use every part of the core."""

from playmat import Action, Component, Game, Module, Option, Phase, Player, State, Stock, Zone, hookimpl


class Card(Component):
    value: int


CARDS = [Card(f"{suit} {value}", value) for suit in ("Sun", "Moon") for value in range(1, 10)]


class Trader(Player):
    hand: Zone[Card] = Zone("owner")
    shown: Zone[Card] = Zone()
    stock: Stock = Stock("wood", "ore", coin=2, groups={"goods": ("wood", "ore")})


class Bazaar(Game[Trader]):
    """Seal a card to show, then take turns until all have passed. The highest total shown wins."""

    name = "bazaar"
    components = CARDS
    dice = {"luck": range(1, 7)}
    options = {"rounds": Option(2, "How many rounds are played")}

    deck: Zone[Card] = Zone("nobody")
    round: int = 0

    def setup(self):
        self.put(CARDS, self.deck)
        self.shuffle(self.deck)
        for player in self.players:
            self.draw(self.deck, player.hand, 3)

    def bids(self, player):
        return [Action(f"show {card}", self.show, card) for card in player.hand] or [Action("rest", id)]

    def show(self, player, card):
        self.move(card, player.hand, player.shown)

    def trades(self, player):
        if player.stock.covers({"coin": 1}):
            yield Action("forage", self.forage)
            yield Action("duel", self.duel)
        if player.stock.covers({"goods": 2}):
            yield Action("swap", self.swap, detail="2 goods: your neighbour's cards go back")
        yield Action("pass", lambda player: self.end_turn(passing=True))

    def forage(self, player):
        player.pay({"coin": 1})
        luck = self.roll("luck")
        self.log("{} rolls {}", player, luck)
        player.gain({"goods": 2 if luck > 2 else 1})
        self.end_turn()

    def swap(self, player):
        player.pay({"goods": 2})
        victim = player.around()[1]
        for card in victim.picks(victim.hand, "Return up to two cards", 0, 2):
            self.move(card, victim.hand, self.deck, bottom=True)
        self.shuffle(self.deck)
        for card in self.draw(self.deck, player.hand):
            if player.confirm(f"Show {card}?"):
                self.show(player, card)
        self.end_turn()

    def duel(self, player):
        player.pay({"coin": 1})
        calls = self.ask_together(dict.fromkeys(self.players, ("heads", "tails")), "Call")
        if len(set(calls.values())) == 1:
            player.gain({"goods": 1})
        self.end_turn()

    def close(self):
        self.round += 1
        if self.round == self.rules.options["rounds"]:
            totals = {player: self.score(player)["cards"] for player in self.players}
            self.finish([player for player in totals if totals[player] == max(totals.values())], "last round")

    def score(self, player):
        return {"cards": sum(card.value for card in player.shown)}

    phases = (Phase("bid", bids, together=True, prompt="Show a card"), Phase("trade", trades, end=close))


class Purse(State):
    begged: int = 0


class Alms(Module):
    name = "alms"
    extends = "bazaar"
    player_state = Purse

    @hookimpl
    def playmat_actions(self, game, player):
        if game.phase == "trade" and not player.part(Purse).begged:
            return [Action("beg", self.beg)]

    def beg(self, player):
        player.part(Purse).begged += 1
        player.gain({"coin": 1})
