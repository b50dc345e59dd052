"""Cheat: lay cards face down and say what they are. Anybody may call the bluff."""

from playmat import Action, Component, Game, ManualAction, Option, Player, Topic, Zone
from playmat.view import Counter, Face, Panel, View

SUITS = {"clubs": "♣", "diamonds": "♦", "spades": "♠", "hearts": "♥"}
COLOURS = {"clubs": "green", "diamonds": "orange", "spades": "blue", "hearts": "red"}
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
RULEBOOK = {
    "Claims": "Lay one to four cards face down, and claim that all are of the rank due: aces, then twos, and so on.",
    "Calling": "Anybody else may call a claim. If it was false its maker takes the pile, and if true the caller does.",
    "Winning": "The first to be rid of their cards wins. After the last round, those with the fewest cards win.",
    "Resigning": "A player who resigns is out, and so are their cards. The last player left wins.",
}


class Card(Component):
    rank: str
    suit: str

    def face(self):
        return Face(self.rank + SUITS[self.suit], ref=self.id, colour=COLOURS[self.suit])


CARDS = [Card(rank + suit[0].upper(), rank, suit) for rank in RANKS for suit in SUITS]


class Seat(Player):
    hand: Zone[Card] = Zone("owner")
    laid: Zone[Card] = Zone("owner")


class Cheat(Game[Seat]):
    """Be rid of your cards first, honestly or not."""

    name = "cheat"
    title = "Cheat"
    seats = range(3, 7)
    components = CARDS
    options = {"rounds": Option(20, "After so many rounds, the fewest cards win")}
    notation = ["claim NUMBER", "call", "resign"]

    pile: Zone[Card] = Zone("nobody")
    claims: int = 0

    def setup(self):
        self.put(self.shuffled(CARDS), self.pile)
        for number in range(len(CARDS)):
            player = self.players[number % len(self.players)]
            self.draw(self.pile, player.hand, say="")

    @property
    def rank(self):
        """The rank that is due."""
        return RANKS[self.claims % len(RANKS)]

    @property
    def round(self):
        return self.claims // len(self.players) + 1

    def actions(self, player):
        for count in range(1, min(len(player.hand), 4) + 1):
            yield Action(f"claim {count}", self.claim, count, detail=f"Lay {count} face down as {self.rank}")
        yield ManualAction("resign", self.resign)

    def claim(self, player, count):
        for card in player.picks(list(player.hand), f"Lay {count} as {self.rank}", count, secret=True):
            self.move(card, player.hand, player.laid, say="")
        claim = f"{player} claims {count} × {self.rank}"
        self.log("{}", claim)

        calls = {other: ["call"] for other in player.around()[1:]}
        response = self.ask_anybody(calls, f"{claim}. Call the bluff?")
        if response:
            self.show_down(player, response.player)
        else:
            self.log("Nobody calls")
            self.draw(player.laid, self.pile, count, say="")

        if not player.hand:
            self.finish(player, "out of cards")
        self.claims += 1
        if self.round > self.option("rounds"):
            fewest = min(len(other.hand) for other in self.remaining)
            self.finish([other for other in self.remaining if len(other.hand) == fewest], "fewest cards")
        self.end_turn()

    def show_down(self, player, caller):
        self.reveal(player.laid, "{} calls, and {} shows {}", caller, player)
        was_true = all(card.rank == self.rank for card in player.laid)
        loser = caller if was_true else player
        self.log("{} takes the pile of {}", loser, len(player.laid) + len(self.pile))
        self.draw(player.laid, loser.hand, len(player.laid), say="")
        self.draw(self.pile, loser.hand, len(self.pile), say="")

    def resign(self, player):
        self.eliminate(player)
        if len(self.remaining) == 1:
            self.finish(self.remaining, "last one left")

    def evaluate(self, player):
        return -len(player.hand)

    def view(self, viewer):
        panels = [Panel("Table", [Counter("Rank due", self.rank), viewer.pile(self.pile)])]
        for player in self.remaining:
            piles = [viewer.pile(zone) for zone in (player.hand, player.laid) if zone]
            panels.append(Panel(player.name, piles, owner=player.name))
        rounds = self.option("rounds")
        return View(panels, status=f"Round {min(self.round, rounds)} of {rounds}")

    @classmethod
    def topics(cls, rules):
        return [Topic(title, title, text) for title, text in RULEBOOK.items()]
