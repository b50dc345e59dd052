"""Games and bots whose right results can be worked out. The tests load this file as `--plugin` does."""

import os
import time
from pathlib import Path

from playmat import Action, Component, Game, Module, Option, Phase, Player, Zone, hookimpl
from playmat.bots import Bot


class Race(Game):
    """Whoever moves first has one forced move and two real ones, and wins, unless `result` says otherwise."""

    name = "race"
    options = {"result": Option("first"), "label": Option("finish line"), "fault": Option("")}

    steps: int = 0
    luck: int = 0

    def setup(self):
        self.luck = self.roll(range(4))
        self.fail_in("setup")

    def fail_in(self, place):
        if self.rules.options["fault"] == place and self.luck == 0:
            raise ZeroDivisionError("bad luck")

    def actions(self, player):
        if self.steps == 2:
            self.fail_in("actions")
        return [Action(text, self.step) for text in (["left", "right"] if self.steps else ["start"])]

    def step(self, player):
        self.steps += 1
        if self.steps == 2:
            self.fail_in("move")
        if self.steps >= 3 and not (self.rules.options["fault"] == "endless" and self.luck == 0):
            winners = {"first": self.players[:1], "all": self.players, "nobody": []}
            self.finish(winners[self.rules.options["result"]], self.rules.options["label"])

    def score(self, player):
        return {"laps": -5 * player.seat, "bonus": 2}

    def traits(self, player):
        self.fail_in("traits")
        return {"lane": "inner" if player.seat == 0 else self.rules.options["label"]}


class Fragile(Race):
    """The first process to play it on, once the file `fuse` exists, takes the file away and dies."""

    name = "fragile"
    options = {**Race.options, "fuse": Option("")}

    def setup(self):
        super().setup()
        if self.roll(range(25)) == 0:
            try:
                Path(self.rules.options["fuse"]).unlink()
            except FileNotFoundError:
                return
            os._exit(1)


class Beacon(Race):
    """Adds a character to the file `beacon` for each game, and takes its time."""

    name = "beacon"
    options = {**Race.options, "beacon": Option("")}

    def setup(self):
        with Path(self.rules.options["beacon"]).open("a") as file:
            file.write("*")
        time.sleep(0.01)


class Card(Component):
    value: int


class Guesser(Player):
    hand: Zone[Card] = Zone("owner")
    points: int = 0


class Guess(Game[Guesser]):
    """Name the other player's card, or the next roll, for 10 points. Taking 4 is better, unless you cheat."""

    name = "guess"
    seats = 2
    components = [Card(f"card {value}", value) for value in range(1, 8)]
    dice = {"die": range(1, 7)}

    deck: Zone[Card] = Zone("nobody")

    def setup(self):
        self.put(self.components, self.deck)
        self.shuffle(self.deck)
        for player in self.players:
            self.draw(self.deck, player.hand)

    def actions(self, player):
        yield Action("take", self.win, 4)
        yield Action("name", self.name_card)
        for face in range(1, 7):
            yield Action(f"call {face}", lambda player, face: self.win(player, 10 * (self.throw() == face)), face)

    def throw(self):
        return self.roll(range(1, 7), "die")

    def name_card(self, player):
        value = player.choose(range(1, 8), "Which?")
        self.win(player, 10 * (value == player.around()[1].hand[0].value))

    def win(self, player, points):
        player.points += points
        self.end_turn()

    def evaluate(self, player):
        return player.points


class Gifts(Game[Guesser]):
    """Give points to anybody. Seats 1 and 3 are a team. A promise pays more, but only in your next turn."""

    name = "gifts"
    seats = range(2, 5)

    promised: list[Guesser] = []

    def actions(self, player):
        yield Action("keep", self.give, player, 2)
        yield Action("promise", self.promise)
        for other in player.around()[1:]:
            yield Action(f"give {other}", self.give, other, 3)
        if player in self.promised:
            yield Action("collect", self.collect)

    def give(self, player, taker, points):
        taker.points += points
        self.end_turn()

    def promise(self, player):
        self.promised.append(player)
        self.end_turn()

    def collect(self, player):
        self.promised.remove(player)
        self.give(player, player, 15)

    def allies(self, player):
        return [player.around()[2]] if len(self.players) == 4 else []

    def evaluate(self, player):
        return player.points


class Trust(Module):
    name = "trust"
    extends = "gifts"

    @hookimpl
    def playmat_evaluate(self, game, player):
        return 5 * game.promised.count(player)


class Pennies(Game[Guesser]):
    """Both choose at once. The first player gains 9 if the sides match and loses 1 if not, or else takes 1."""

    name = "pennies"
    seats = 2

    sides: list[str] = []

    def choices(self, player):
        texts = ["heads", "tails"] + ["safe"] * (player.seat == 0)
        return [Action(text, lambda player, side: self.sides.append(side), text) for text in texts]

    def settle(self):
        first, second = self.sides
        self.players[0].points += 1 if first == "safe" else 9 if first == second else -1
        self.sides = []

    def evaluate(self, player):
        return player.points

    phases = (Phase("choose", choices, together=True, end=settle),)


class Chicken(Game):
    """Whoever ends the game loses it."""

    name = "chicken"
    seats = 2

    def actions(self, player):
        yield Action("wait", lambda player: self.end_turn())
        yield Action("yield", lambda player: self.finish(player.around()[1:]))

    def evaluate(self, player):
        return 0


class LastBot(Bot):
    name = "last"

    def choose(self, seat):
        return seat.moves()[-1]


class WildBot(Bot):
    name = "wild"

    def choose(self, seat):
        print("Watch this!")
        return "jump"
