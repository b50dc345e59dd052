"""Hearts for four: pass three cards, follow suit, and keep clear of the hearts and the queen of spades."""

from playmat import Action, Component, Game, Option, Phase, Player, Topic, Zone
from playmat.view import Counter, Face, Grid, Panel, Pile, View

SUITS = {"clubs": "♣", "diamonds": "♦", "spades": "♠", "hearts": "♥"}
COLOURS = {"clubs": "green", "diamonds": "orange", "spades": "blue", "hearts": "red"}
RANKS = dict(enumerate([*map(str, range(2, 11)), "Jack", "Queen", "King", "Ace"], start=2))
PASSES = {"left": 1, "right": 3, "across": 2, "not at all": 0}  # in seats clockwise
ALL_POINTS = 26
GAME_ENDS_AT = 100
RULEBOOK = {
    "Passing": "Before play, each player passes three cards: left, right, across and not at all, deal by deal.",
    "Tricks": "The two of clubs leads. Follow suit if you can. The highest card of that suit wins, and leads next.",
    "First trick": "No heart or queen of spades may fall on the first trick, unless the player has nothing else.",
    "Breaking hearts": "Nobody may lead a heart before one has been played, unless they have nothing else.",
    "Scoring": "Each heart taken is 1 point and the queen of spades 13. At 100 the game ends, and the lowest wins.",
    "Shooting the moon": "A player who takes all 26 points scores none, and each of the others scores 26.",
}


class Card(Component):
    suit: str
    rank: int

    @property
    def points(self):
        return 13 if self.id == "QS" else int(self.suit == "hearts")

    def face(self):
        return Face(self.id[:-1] + SUITS[self.suit], ref=self.id, colour=COLOURS[self.suit])


CARDS = [
    Card(f"{word} of {suit}", suit, rank, id=(word if rank <= 10 else word[0]) + suit[0].upper())
    for suit in SUITS
    for rank, word in RANKS.items()
]
TWO_OF_CLUBS = CARDS[0]


class Seat(Player):
    hand: Zone[Card] = Zone("owner")
    passing: Zone[Card] = Zone("owner")
    played: Zone[Card] = Zone()
    taken: Zone[Card] = Zone(ordered=False)
    total: int = 0

    @property
    def points(self):
        return sum(card.points for card in self.taken)


class Hearts(Game[Seat]):
    """Take as few hearts as you can, or else all of them."""

    name = "hearts"
    title = "Hearts"
    seats = 4
    components = CARDS
    options = {"one_deal": Option(False, "Stop after one deal, not at 100 points")}
    notation = ["pass CARD", "play CARD"]

    deck: Zone[Card] = Zone("nobody")
    deal: int = 0
    trick: int = 1
    hearts_broken: bool = False
    last_trick: list[Card] = []

    def setup(self):
        self.put(CARDS, self.deck)

    @property
    def direction(self):
        return list(PASSES)[(self.deal - 1) % len(PASSES)]

    def deal_cards(self):
        self.deal += 1
        self.trick = 1
        self.hearts_broken = False
        for player in self.players:
            self.draw(player.taken, self.deck, len(player.taken), say="")
        self.shuffle(self.deck)
        for player in self.players:
            self.draw(self.deck, player.hand, 13, say="")
        self.log("Deal {}: cards are passed {}", self.deal, self.direction)

    def passes(self, player):
        return [Action(f"pass {card.id}", self.set_aside, card, secret=True) for card in player.hand]

    def set_aside(self, player, card):
        self.move(card, player.hand, player.passing, say="")
        if len(player.passing) == 3:
            self.end_turn(passing=True)

    def hand_over(self):
        for player in self.players:
            neighbour = player.around()[PASSES[self.direction]]
            self.draw(player.passing, neighbour.hand, 3, say="{giver} passes {card} to {taker}")

    def find_leader(self):
        leader = next(player for player in self.players if TWO_OF_CLUBS in player.hand)
        self.reveal([TWO_OF_CLUBS], "{} must lead the {}", leader)
        self.give_turn(leader)

    def card_led(self, player):
        return next((other.played.top for other in player.around() if other.played), None)

    def objection(self, player, card):
        """Why the player may not play this card of their hand, if they may not."""
        led = self.card_led(player)
        if TWO_OF_CLUBS in player.hand and card is not TWO_OF_CLUBS and self.trick == 1 and not led:
            return "the two of clubs leads"
        if led and card.suit != led.suit and any(held.suit == led.suit for held in player.hand):
            return f"{led.suit} were led, and {player} can follow suit"
        if self.trick == 1 and card.points and not all(held.points for held in player.hand):
            return "no points may fall on the first trick"
        opens_hearts = not led and card.suit == "hearts" and not self.hearts_broken
        if opens_hearts and any(held.suit != "hearts" for held in player.hand):
            return "hearts have not been broken"
        return None

    def plays(self, player):
        return [Action(f"play {card.id}", self.play, card) for card in player.hand if not self.objection(player, card)]

    def why_not(self, player, words):
        if words[0] != self.phase:
            return f"it is time to {self.phase} a card"
        card = next((card for card in player.hand if card.id == words[-1]), None)
        return self.objection(player, card) if card else f"that card is not in {player}'s hand"

    def unavailable(self, player):
        return [f"{self.phase} {card.id}" for card in player.hand]

    def play(self, player, card):
        led = self.card_led(player)
        if led and card.suit != led.suit:
            self.tell(player.hand, lambda held: held.suit == led.suit)  # there are none, as all can now see
        self.move(card, player.hand, player.played, say="")
        self.hearts_broken |= card.suit == "hearts"
        if player.around()[1].played:  # the next player led, so the trick is full
            self.take_trick(led.suit)
        else:
            self.end_turn()

    def take_trick(self, suit):
        followers = [player for player in self.players if player.played.top.suit == suit]
        winner = max(followers, key=lambda player: player.played.top.rank)
        self.log("{} takes the trick with the {}", winner, winner.played.top)
        self.last_trick = [player.played.top for player in self.players]
        for player in self.players:
            self.draw(player.played, winner.taken, say="")
        if winner.hand:
            self.trick += 1
            self.give_turn(winner)
        else:
            self.end_phase()

    def score_deal(self):
        shooter = next((player for player in self.players if player.points == ALL_POINTS), None)
        if shooter:
            self.log("{} shoots the moon", shooter)
        for player in self.players:
            points = ALL_POINTS - player.points if shooter else player.points
            player.total += points
            self.log("{} scores {}, and has {}", player, points, player.total)
        totals = [player.total for player in self.players]
        if self.option("one_deal") or max(totals) >= GAME_ENDS_AT:
            self.finish([player for player in self.players if player.total == min(totals)], "lowest score")

    phases = (
        Phase("deal", start=deal_cards, then=lambda game: "pass" if PASSES[game.direction] else "play"),
        Phase("pass", passes, prompt="Pass three cards, one at a time", end=hand_over),
        Phase("play", plays, prompt="Play a card", start=find_leader, end=score_deal),
    )

    def score(self, player):
        return {"penalty points": player.total}

    def evaluate(self, player):
        return -player.total - (0 if self.over else player.points)

    def view(self, viewer):
        trick = [Pile(player.name, [card.face() for card in player.played]) for player in self.players]
        trick.append(Pile("Last trick", [card.face() for card in self.last_trick], layout="list"))
        rows = [[len(player.taken) // 4, player.points, player.total] for player in self.players]
        scores = Grid(rows, columns=["Tricks", "Points", "Total"], row_labels=[p.name for p in self.players])
        panels = [Panel("Trick", trick), Panel("Scores", [scores, Counter("Game ends at", GAME_ENDS_AT)])]
        for player in self.players:
            piles = [viewer.pile(zone) for zone in (player.hand, player.passing) if zone]
            penalties = [card.face() for card in player.taken if card.points]
            panels.append(Panel(player.name, [*piles, Pile("Points taken", penalties)], owner=player.name))
        stage = f"passing {self.direction}" if self.phase == "pass" else f"trick {self.trick} of 13"
        hearts = "broken" if self.hearts_broken else "not broken"
        return View(panels, status=f"Deal {self.deal}, {stage}, hearts {hearts}")

    @classmethod
    def topics(cls, rules):
        return [Topic(title, title, text) for title, text in RULEBOOK.items()]
