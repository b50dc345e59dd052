"""Small games of chance, whose odds can be worked out by hand."""

from playmat import Action, Component, Game, Player, Secret, Zone


class Card(Component):
    value: int


CARDS = [Card(f"c{value}", value) for value in range(1, 7)]
POINTS = {card: card.value for card in CARDS}


class Gambler(Player):
    hand: Zone[Card] = Zone("owner")
    die: Secret[int] = Secret(range(1, 7))


class Casino(Game[Gambler]):
    """Each player holds one of six cards, and has a die under a cup."""

    name = "casino"
    seats = 2
    components = CARDS
    deck: Zone[Card] = Zone("nobody")
    table: Zone[Card] = Zone()
    total: int = 0
    won: bool = False

    def setup(self):
        self.put(CARDS, self.deck)
        self.shuffle(self.deck)
        for player in self.players:
            self.draw(self.deck, player.hand)
            self.roll_hidden(player.die)

    def actions(self, player):
        return [Action(name[5:], getattr(self, name)) for name in dir(type(self)) if name.startswith("play_")]

    def other(self, player):
        return player.around()[1]

    def play_dice(self, player):
        self.total = self.roll(range(1, 7)) + self.roll(range(1, 7))

    def play_loaded(self, player):
        self.total = self.roll([0, 0, 0, 1])

    def play_reroll(self, player):
        self.total = self.roll(range(1, 7))
        if player.confirm("Roll again?"):
            self.total = self.roll(range(1, 7))

    def play_until_six(self, player):
        while self.roll(range(1, 7)) != 6:
            self.total += 1

    def play_handful(self, player):
        self.total = sum(self.roll(range(1, 7)) for _ in range(8))

    def play_guess_top(self, player):
        top = self.deck[0].value  # The rules know it before the player answers.
        self.won = player.choose(range(1, 7), "Guess") == top

    def play_guess_hand(self, player):
        held = self.other(player).hand[0].value
        self.won = player.choose(range(1, 7), "Guess") == held

    def play_guess_die(self, player):
        face = self.other(player).die.value
        self.won = player.choose(range(1, 7), "Guess") == face

    def play_guess_new_die(self, player):
        self.roll_hidden(self.other(player).die)
        self.play_guess_die(player)

    def play_guess_with_help(self, player):
        self.other(player).confirm("Nod?")
        self.play_guess_hand(player)

    def play_count_cards(self, player):
        self.draw(self.deck, player.hand, 3)  # The rules never look at these, but the player does.
        guess = player.choose(range(1, 7), "Guess")
        self.won = guess == self.deck[0].value

    def play_keep_one(self, player):
        drawn = self.draw(self.deck, player.hand, 2)
        self.total = player.choose(drawn, "Keep").value

    def play_by_identity(self, player):
        self.won = self.deck[0] is CARDS[5]

    def play_by_lookup(self, player):
        self.total = POINTS[self.deck[0]]

    def play_lowest(self, player):
        self.draw(self.deck, player.hand, 2)
        self.move(player.hand[0], player.hand, self.table)

    def play_reshuffle(self, player):
        self.move(player.hand[0], player.hand, self.deck)
        self.shuffle(self.deck)
        self.total = self.draw(self.deck, self.table)[0].value

    def play_steal(self, player):
        self.draw(self.deck, self.other(player).hand)
        self.total = self.pick_unseen(self.other(player).hand).value

    def play_queue(self, player):
        self.total = self.shuffled([1, 2, 3])[0]

    def play_hint(self, player):
        self.tell([self.deck[0], self.deck[1]], lambda card: card.value > 4)

    def play_turn_up(self, player):
        self.total = self.draw(self.deck, self.table)[0].value

    def play_crash(self, player):
        self.total = 6 // (self.roll(range(1, 7)) - 3)


class Podium(Game):
    name = "podium"
    seats = 2
    gold: int = 0

    def actions(self, player):
        return [Action("race", self.race, {}), Action("promise", self.race, {"order": False})]

    def race(self, player, promise):
        team = list(player.picks(range(1, 9), "Pick four, best first", 4, **promise))
        self.gold = team[0]
        self.finish(player)
