"""Fireworks, after Antoine Bauza's Hanabi: everybody sees every hand but their own."""

from dataclasses import replace

from playmat import Action, Component, Game, Player, Zone
from playmat.view import Counter, Face, Panel, Pile, View

COLOURS = ["red", "yellow", "green", "blue", "purple"]
COPIES = {1: 3, 2: 2, 3: 2, 4: 2, 5: 1}  # of each number, in each colour
MOST_HINTS = 8
PERFECT = 25


class Card(Component):
    colour: str
    number: int

    def face(self):
        return Face(self.name, colour=self.colour)


KINDS = [Card(f"{colour} {number}", colour, number) for colour in COLOURS for number in COPIES]
CARDS = [card for kind in KINDS for card in kind.copies(COPIES[kind.number])]


class Maker(Player):
    hand: Zone[Card] = Zone("others")


class Fireworks(Game[Maker]):
    """Together, play each colour from 1 up to 5. The third card that does not fit ends the show.

    Name a card of your own by its place: 1 is the newest. A hint points out all the cards of one colour or number
    in another hand. It costs a token, which a discard or a finished colour brings back.
    """

    name = "fireworks"
    title = "Fireworks"
    seats = range(2, 6)
    components = CARDS
    notation = ["play NUMBER", "discard NUMBER", "hint PLAYER COLOUR", "hint PLAYER NUMBER"]
    terms = {"COLOUR": COLOURS}

    deck: Zone[Card] = Zone("nobody")
    played: Zone[Card] = Zone(ordered=False)
    discards: Zone[Card] = Zone(ordered=False)
    hints: int = MOST_HINTS
    fuses: int = 3
    last_turns: int = 0  # taken since the deck ran out

    def setup(self):
        self.put(self.shuffled(CARDS), self.deck)
        for player in self.players:
            self.draw(self.deck, player.hand, 5 if len(self.players) < 4 else 4, say="")

    def height(self, colour):
        return sum(card.colour == colour for card in self.played)

    def actions(self, player):
        for place in range(1, len(player.hand) + 1):
            yield Action(f"play {place}", self.play, place, about=[f"{player} {place}"])
            if self.hints < MOST_HINTS:
                yield Action(f"discard {place}", self.discard, place, about=[f"{player} {place}"])
        if self.hints:
            for other in player.around()[1:]:
                for clue in [*COLOURS, *COPIES]:
                    places = [place for place, card in enumerate(other.hand, 1) if clue in (card.colour, card.number)]
                    if places:
                        about = [f"{other} {place}" for place in places]
                        yield Action(f"hint {other} {clue}", self.hint, other, clue, about=about)

    def why_not(self, player, words):
        if words[0] == "hint":
            return "a hint must fit a card of another player" if self.hints else "no hint token is left"
        if words[0] == "discard" and self.hints == MOST_HINTS:
            return "no hint token has been spent"
        return f"{player} has {len(player.hand)} cards"

    def hint(self, player, other, clue):
        self.hints -= 1
        places = []
        for place, card in enumerate(other.hand, 1):
            if self.tell([card], lambda card: clue in (card.colour, card.number)):
                self.mark(card, clue)
                places.append(place)
        self.log("In {}'s hand, {} fits {}", other, clue, tuple(f"#{place}" for place in places))
        self.refill(player)

    def play(self, player, place):
        card = player.hand[place - 1]
        self.unmark(card)
        if card.number == self.height(card.colour) + 1:
            self.move(card, player.hand, self.played, say="The {card} goes up")
            if card.number == 5:
                self.hints = min(self.hints + 1, MOST_HINTS)
        else:
            self.move(card, player.hand, self.discards, say="The {card} does not fit, and a fuse burns")
            self.fuses -= 1
        self.refill(player, cards=1)

    def discard(self, player, place):
        card = player.hand[place - 1]
        self.unmark(card)
        self.move(card, player.hand, self.discards, say="{giver} discards the {card}")
        self.hints += 1
        self.refill(player, cards=1)

    def refill(self, player, cards=0):
        """Ends the turn. Once the deck is empty, everybody has one more."""
        if not self.deck:
            self.last_turns += 1
        if not self.fuses:
            self.finish([], "last fuse", grade=0, out_of=PERFECT)
        if len(self.played) == PERFECT or self.last_turns == len(self.players):
            self.finish(self.players, "show over", grade=len(self.played), out_of=PERFECT)
        self.draw(self.deck, player.hand, cards, say="{taker} draws {card}")
        self.end_turn()

    def allies(self, player):
        return player.around()[1:]

    def evaluate(self, player):
        """Hints on cards that could be played now are worth a little."""
        ready = [card for each in self.players for card in each.hand if card.number == self.height(card.colour) + 1]
        hinted = sum(len(self.marks_on(card)) for card in ready)
        return 4 * len(self.played) + 12 * self.fuses + self.hints / 2 + hinted

    def view(self, viewer):
        heights = [Counter(colour.title(), self.height(colour), colour=colour) for colour in COLOURS]
        supply = [Counter("Hints", self.hints), Counter("Fuses", self.fuses), viewer.pile(self.deck)]
        discards = replace(viewer.pile(self.discards), layout="list")
        panels = [Panel("Show", heights), Panel("Table", [*supply, discards])]
        for player in self.players:
            faces = [self.face_in_hand(viewer, player, place) for place in range(1, len(player.hand) + 1)]
            panels.append(Panel(player.name, [Pile("Hand", faces)], owner=player.name))
        return View(panels)

    def face_in_hand(self, viewer, player, place):
        """Of an unseen card, pointing at it tells what the hints leave open."""
        card = player.hand[place - 1]
        face = viewer.face(card)
        if face.hidden:
            options = viewer.could_be(card)
            colours = ", ".join(dict.fromkeys(option.colour for option in options))
            numbers = ", ".join(sorted({str(option.number) for option in options}))
            face = Face("?", marks=face.marks, text=f"{numbers}; {colours}")
        return replace(face, ref=f"{player} {place}", corner=f"#{place}")
