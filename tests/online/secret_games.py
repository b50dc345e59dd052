"""A game that only the host has, with secrets of each kind that could leak."""

from playmat import Action, Game, Option, Phase, Player, Topic


class Miser(Player):
    coins: int = 0


class Vault(Game[Miser]):
    """Each player seals a bid. Then they take turns, and the first to have five coins wins."""

    name = "vault"
    seats = range(2, 5)
    options = {"trap": Option("none", "What breaks", ("none", "view"))}

    def bids(self, player):
        return [Action(f"bid {coins}", self.bid) for coins in (1, 2)]

    def bid(self, player):
        pass

    def turns(self, player):
        return [
            Action("earn", self.earn),
            Action("ponder", self.ponder),
            Action("stay", self.stay),
            Action("crash", self.crash),
        ]

    def earn(self, player):
        player.coins += 1
        self.log("{} earns a coin", player)
        if player.coins == 5:
            self.finish([player], "five coins")
        self.end_turn()

    def ponder(self, player):
        """Takes any number of moves, which nobody else is told of."""
        while (answer := player.choose(["more", "pocket", "enough"], "Ponder more?", secret=True)) != "enough":
            if answer == "pocket":
                player.coins += 1
        self.end_turn()

    def stay(self, player):
        """Leads to the very same question."""

    def crash(self, player):
        raise KeyError("the ace of spades")

    def view(self, viewer):
        if self.rules.options["trap"] == "view":
            raise KeyError("the ace of spades")
        return super().view(viewer)

    @classmethod
    def topics(cls, rules):
        yield Topic("VLT-1", "Earning", "Take one coin from the heap.")

    phases = (Phase("bidding", bids, together=True, secret=True), Phase("turns", turns))
