"""Liar's dice: everybody rolls under a cup, and bids on what all the cups hold together."""

from playmat import Action, Game, Option, Player, Secret
from playmat.view import Counter, Face, Note, Panel, Pile, View

FACES = range(1, 7)


class Gambler(Player):
    dice: list[Secret[int]] = [Secret(FACES) for _ in range(5)]


class LiarsDice(Game[Gambler]):
    """Raise the bid, or call the last bidder a liar. Whoever is wrong loses a die, and the last with dice wins.

    "bid 3 5" says that at least three dice show a five. A raise names more dice, or as many with a higher face.
    """

    name = "liars-dice"
    title = "Liar's dice"
    seats = range(2, 7)
    options = {"wild_ones": Option(True, "Ones count as any face")}
    notation = ["bid NUMBER NUMBER", "liar"]

    bidder: Gambler | None = None
    count: int = 0
    face: int = 0

    def setup(self):
        self.shake()

    def shake(self):
        self.bidder = None
        self.count = 0
        self.face = 0
        for die in self.all_dice():
            self.roll_hidden(die)

    def all_dice(self):
        return [die for player in self.players for die in player.dice]

    def matching(self):
        """How many dice count for the bid."""
        faces = [self.face, 1] if self.option("wild_ones") else [self.face]
        return sum(die.value in faces for die in self.all_dice())

    def actions(self, player):
        if self.bidder:
            yield Action("liar", self.challenge, detail=f"say that {self.bidder}'s bid is too high")
        for count in range(1, len(self.all_dice()) + 1):
            for face in FACES:
                if (count, face) > (self.count, self.face):
                    claim = f"a {face} on at least {count} of the dice"
                    yield Action(f"bid {count} {face}", self.bid, count, face, detail=claim, group=f"bid {count}")

    def why_not(self, player, words):
        if words[0] == "liar":
            return "nobody has bid yet"
        return f"a bid must be higher than the last, with a face from 1 to 6 and at most {len(self.all_dice())} dice"

    def bid(self, player, count, face):
        self.bidder = player
        self.count = count
        self.face = face
        self.end_turn()

    def challenge(self, player):
        for each in self.remaining:
            self.reveal(each.dice, "{} has {}", each)
        found = self.matching()
        loser = player if found >= self.count else self.bidder
        self.log("The bid was {} and the count is {}, so {} loses a die", self.count, found, loser)
        loser.dice.pop()
        if not loser.dice:
            self.eliminate(loser)
        if len(self.remaining) == 1:
            self.finish(self.remaining, "last with dice")
        self.shake()
        self.give_turn(loser)

    def score(self, player):
        return {"dice": len(player.dice)}

    def evaluate(self, player):
        """A false bid is likely to cost a die. Of true ones, a low bid is safer."""
        points = 10 * len(player.dice)
        if player is self.bidder and not self.over:
            points -= 8 if self.matching() < self.count else self.count / 10
        return points

    def view(self, viewer):
        bid = f"{self.bidder} bids {self.count} × {self.face}." if self.bidder else "Nobody has bid yet."
        panels = [Panel("Table", [Note(bid), Counter("Dice in play", len(self.all_dice()))])]
        for player in self.remaining:
            faces = [Face(viewer.text(die), hidden=not viewer.sees(die)) for die in player.dice]
            panels.append(Panel(player.name, [Pile("Cup", faces)], owner=player.name))
        return View(panels, status="Ones are wild" if self.option("wild_ones") else "")
