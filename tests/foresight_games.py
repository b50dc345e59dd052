"""Small games for notes on moves, and for questions with an obvious answer."""

from playmat import Action, Component, Game, Player, Secret, Zone


class Card(Component):
    value: int = 0


CARDS = [Card(f"Card {value}", value=value) for value in range(1, 13)]
CURSE = CARDS[-1]


class Thief(Player):
    hand: Zone[Card] = Zone("owner")
    gold: int = 0


class Cellar(Game[Thief]):
    """Each move is a method of that name, after which the turn passes and the next player earns a gold."""

    name = "cellar"
    seats = 2
    components = CARDS
    deck: Zone[Card] = Zone("nobody")
    trap: Secret[int] = Secret(range(1, 21), "nobody")

    def setup(self):
        self.put(self.shuffled(CARDS), self.deck)
        for player in self.players:
            self.draw(self.deck, player.hand)
        self.roll_hidden(self.trap)

    def start_turn(self, player):
        player.gold += 1

    def actions(self, player):
        names = [name for name in vars(Cellar) if name.startswith("do_")]
        return [Action(name[3:].replace("_", " "), self.act, name) for name in names]

    def act(self, player, name):
        getattr(self, name)(player, player.around()[1])
        self.end_turn()

    def do_pass(self, me, other):
        pass

    def do_tax_the_rich(self, me, other):
        if other.gold > 5:
            other.gold -= 1

    def do_steal_a_13(self, me, other):
        me.gold += other.hand[0].value == 13

    def do_steal_a_12(self, me, other):
        me.gold += other.hand[0].value == 12

    def do_find_the_curse(self, me, other):
        me.gold += self.deck[3] is CURSE

    def do_roll_a_20(self, me, other):
        me.gold += self.roll(range(1, 21)) == 20

    def do_disarm(self, me, other):
        me.gold += self.trap.value == 20

    def do_peek(self, me, other):
        self.reveal(other.hand, to=me)

    def do_overhear(self, me, other):
        self.log("It is {}", "high" if other.hand[0].value > 10 else "low")

    def do_skip_them(self, me, other):
        self.end_turn()

    def do_give_up(self, me, other):
        self.finish(other)

    def do_gamble(self, me, other):
        if self.roll(range(1, 7)) > 1:
            self.finish(other)

    def do_dare(self, me, other):
        if other.confirm("Strike?"):
            self.finish(other)

    def do_lean_out(self, me, other):
        if me.choose(["hold on", "jump", "dive"], "Now what?") != "hold on":
            self.finish(other)

    def do_call_it_a_draw(self, me, other):
        self.finish([])

    def do_faint(self, me, other):
        self.eliminate(me)

    def do_break(self, me, other):
        print("about to break")
        raise KeyError("a fault of the rules")


class Crowd(Game):
    """It has hundreds of moves, and only the last does anything."""

    name = "crowd"
    seats = 2
    deck: Zone[Card] = Zone("nobody")
    components = CARDS
    found: int = 0

    def setup(self):
        self.put(self.shuffled(CARDS), self.deck)

    def actions(self, player):
        return [Action(f"dig {number}", self.dig, number) for number in range(400)]

    def dig(self, player, number):
        if number == 399:
            self.finish(player.around()[1])
        self.found += self.deck[0].value == number
        self.end_turn()


class Farm(Game[Thief]):
    """A harvest offers both players a gold, and a sale offers a card of the hand."""

    name = "farm"
    seats = 2
    components = CARDS
    sold: Zone[Card] = Zone()

    def setup(self):
        cards = self.shuffled(CARDS)
        for player in self.players:
            self.put(cards[player.seat :: 2], player.hand)

    def actions(self, player):
        return [Action("harvest", self.harvest), Action("sell", self.sell), Action("rest", lambda _: self.end_turn())]

    def harvest(self, player):
        for each in player.around():
            if each.confirm("Gain 1 gold?", obvious=True):
                each.gold += 1
                self.log("{} gains 1 gold", each)
        self.end_turn()

    def sell(self, player):
        if card := player.may_choose(player.hand[:1], "Sell it?", obvious=player.hand[0]):
            self.move(card, player.hand, self.sold)
        self.end_turn()
