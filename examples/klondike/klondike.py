"""Klondike, the patience that many know simply as Solitaire."""

from itertools import zip_longest

from playmat import Action, Component, Game, ManualAction, Option, Zone
from playmat.view import Counter, Face, Grid, Panel, Pile, View

SUITS = {"clubs": "♣", "diamonds": "♦", "spades": "♠", "hearts": "♥"}
RANKS = dict(enumerate(["A", *map(str, range(2, 11)), "J", "Q", "K"], start=1))
KING = 13


class Card(Component):
    suit: str
    rank: int

    @property
    def is_red(self):
        return self.suit in ("diamonds", "hearts")

    def face(self):
        return Face(RANKS[self.rank] + SUITS[self.suit], ref=self.id, colour="red" if self.is_red else "blue")


CARDS = [Card(RANKS[rank] + suit[0].upper(), suit, rank) for suit in SUITS for rank in RANKS]


class Klondike(Game):
    """Bring all the cards home, each suit from the ace up.

    Columns are built downwards, in alternating colours, and only a king may fill an empty one.
    "move 9H 3" moves the nine of hearts, with all that lies on it, to column 3.
    """

    name = "klondike"
    title = "Klondike"
    seats = 1
    components = CARDS
    options = {"redeals": Option(2, "How often the waste may be turned over", range(10))}
    notation = ["draw", "redeal", "home CARD", "move CARD NUMBER", "give up"]

    deck: Zone[Card] = Zone("nobody")
    waste: Zone[Card] = Zone("top")
    home: Zone[Card] = Zone(ordered=False)
    columns: dict[int, Zone[Card]] = {number: Zone("nobody") for number in range(1, 8)}
    redeals: int = 0

    def setup(self):
        self.redeals = self.option("redeals")
        self.put(self.shuffled(CARDS), self.deck)
        for number, column in self.columns.items():
            self.draw(self.deck, column, number, say="")
            self.turn_up(column.top, say="")

    def homed(self, suit):
        return [card for card in self.home if card.suit == suit]

    def fits(self, card, column):
        if not column:
            return card.rank == KING
        return card.rank == column.top.rank - 1 and card.is_red != column.top.is_red

    def moves(self, card, source, kind):
        for number, column in self.columns.items():
            if column is not source and self.fits(card, column):
                yield kind(f"move {card} {number}", self.shift, card, source, column, about=[card.id])

    def actions(self, player):
        """Moves that could be undone for ever are manual, so that bots always come to an end."""
        actions = []
        for source in [self.waste, *self.columns.values()]:
            if source and source.top.rank == len(self.homed(source.top.suit)) + 1:
                actions.append(Action(f"home {source.top}", self.send_home, source, about=[source.top.id]))
        for column in self.columns.values():
            run = [card for card in column if self.is_face_up(card)]
            for card in run:
                gains = card is run[-1] and not (card.rank == KING and card is column.bottom)
                actions += self.moves(card, column, Action if gains else ManualAction)
        for suit in SUITS:
            if self.homed(suit):
                actions += self.moves(self.homed(suit)[-1], self.home, ManualAction)
        if self.waste:
            actions += self.moves(self.waste.top, self.waste, Action)
        if self.deck:
            actions.append(Action("draw", self.turn_card, about=["deck"]))
        elif self.waste and self.redeals:
            actions.append(Action("redeal", self.redeal, about=["deck"]))
        is_stuck = all(isinstance(action, ManualAction) for action in actions)
        kind = Action if is_stuck else ManualAction
        return [*actions, kind("give up", self.give_up)]

    def why_not(self, player, words):
        if words[0] == "home":
            return "only an uncovered card can go home, and only as the next of its suit"
        if words[0] == "move":
            return "a face-up card goes on the next higher of the other colour, or a king in an empty column"
        return "draw until the deck is empty, and then redeal, while you have a redeal left"

    def turn_card(self, player):
        self.draw(self.deck, self.waste, say="{card} is turned up")

    def redeal(self, player):
        self.redeals -= 1
        self.draw(self.waste, self.deck, len(self.waste), say="")

    def shift(self, player, card, source, column):
        run = [card] if source is self.home else source[: source.index(card) + 1]
        for each in reversed(run):
            self.move(each, source, column, say="")
            self.turn_up(each, say="")
        self.uncover()

    def send_home(self, player, source):
        self.draw(source, self.home, say="")
        if len(self.home) == len(CARDS):
            self.finish(player, "all home", grade=len(CARDS), out_of=len(CARDS))
        self.uncover()

    def uncover(self):
        for column in self.columns.values():
            if column and not self.is_face_up(column.top):
                self.turn_up(column.top)

    def give_up(self, player):
        self.finish([], "given up", grade=len(self.home), out_of=len(CARDS))

    def evaluate(self, player):
        """Turning up a card of a column is worth most, and then getting one out of the deck."""
        face_down = sum(not self.is_face_up(card) for column in self.columns.values() for card in column)
        return len(self.home) - 3 * face_down - len(self.deck) - len(self.waste)

    def view(self, viewer):
        waste = Pile("Waste", viewer.pile(self.waste).faces, count=len(self.waste), layout="list")
        home = Pile("Home", [self.homed(suit)[-1].face() for suit in SUITS if self.homed(suit)], layout="list")
        table = [Counter("Deck", len(self.deck), ref="deck"), Counter("Redeals", self.redeals), waste, home]
        columns = [self.cells(column) for column in self.columns.values()]
        grid = Grid(list(zip_longest(*columns, fillvalue="")), columns=[str(number) for number in self.columns])
        return View([Panel("Table", table), Panel("Columns", [grid])])

    def cells(self, column):
        """How many cards lie face down, and then the others."""
        faces = [card.face() for card in reversed(column) if self.is_face_up(card)]
        face_down = len(column) - len(faces)
        return [f"[{face_down}]" if face_down else "-", *faces]
