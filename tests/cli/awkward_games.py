"""Plugins that put the front ends in a tight spot."""

from playmat import Action, Game, Module, Option, Topic, hookimpl
from playmat.bots import Bot


class Count(Game):
    """Name numbers until the total is 20."""

    name = "count"
    seats = 2
    options = {"trap": Option("none", "What breaks", ("none", "move", "next", "view", "all of Bob"))}

    total: int = 0
    jammed: bool = False

    def actions(self, player):
        if self.jammed:
            raise KeyError("jam")
        return [Action("add", self.add), Action("jump", self.jump), Action("undo", self.jump)]

    def add(self, player):
        self.spring("all of Bob", player.seat == 1)
        self.total += (number := player.choose([0, 2, 3, 50], "How many?"))
        self.log("{} adds {}", player, number)
        if self.total >= 20:
            self.finish([player], "twenty")
        self.end_turn()

    def jump(self, player):
        self.spring("move")
        self.spring("all of Bob", player.seat == 1)
        self.jammed = self.rules.options["trap"] == "next"
        self.end_turn()

    def spring(self, trap, armed=True):
        if armed and self.rules.options["trap"] == trap:
            raise ZeroDivisionError(trap)

    def view(self, viewer):
        self.spring("view")
        return super().view(viewer)

    @classmethod
    def topics(cls, rules):
        yield Topic("CNT-1", "Adding", "Add a number to the total.", rulings=("Zero is a number.",))
        yield Topic("CNT-2", "Jumping", "Leave the total alone.", assumed="No source says who is next.")


class Worms(Module):
    name = "worms"
    extends = "count"

    @hookimpl
    def playmat_topics(self, rules):
        return [Topic("sandworm", "Giant Sandworm", "It eats [/b] sand.", kind="card", aliases=("Obří červ",))]


class Orphan(Module):
    name = "orphan"
    extends = "nothing-installed"


class Jumper(Bot):
    name = "jumper"

    def choose(self, seat):
        return next((move for move in seat.moves() if move.endswith("jump")), seat.moves()[0])


class Dizzy(Bot):
    name = "dizzy"

    def choose(self, seat):
        raise ValueError("no idea")
