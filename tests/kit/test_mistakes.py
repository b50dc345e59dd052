"""Each mistake of a beginner gets a sentence with the plugin's name and the mend, and no traceback."""

from pathlib import Path
from textwrap import indent

import pytest

from playmat import Match, PlaymatError
from playmat.testing import load_plugin


def game(body="", actions='return [Action("go", self.go)]', go="self.end_turn()", before="", base="Game"):
    return f"""from playmat import *
{before}
class Novice({base}):
    name = "novice"
{indent(body, "    ")}
    def actions(self, player):
        {actions}
    def go(self, player):
        {go}
"""


def module(body, extends='"novice"', base=""):
    return game(base) + f'class Extra(Module):\n    name = "extra"\n    extends = {extends}\n{indent(body, "    ")}'


def hook(signature, body="pass"):
    return f"@hookimpl\ndef {signature}:\n    {body}"


GOLD = "class Rich(Player):\n    gold: int = 0"
GAME_MISTAKES = {
    "misspelt method": (game("def set_up(self): pass"), "Did you mean 'setup'?"),
    "misspelt field": (game("count: int = 0", go="self.cuont + 1"), "Did you mean 'count'?"),
    "hook in a game": (game(hook("playmat_setup(self)")), "Move it to a Module"),
    "players for seats": (game("players = 2"), "give `seats`"),
    "seats as a pair": (game("seats = (2, 4)"), "range(2, 5) is 2 to 4"),
    "constructor": (game("def __init__(self): self.count = 0"), "Declare fields like `count: int = 0`"),
    "undeclared field": (game(go="self.count = 1"), "declare it in the class with a type"),
    "field without a type": (game("count = 0", go="self.count += 1"), "declare it in the class with a type"),
    "list without a type": (game("board = []"), "`board: list = ...`"),
    "player's list without a type": (game(before="class P(Player):\n    bag = []", base="Game[P]"), "share P.bag"),
    "player class left out": (game(before=GOLD, go="player.gold += 1"), "Game[MyPlayer]"),
    "player class without its base": (game(before="class P: pass", base="Game[P]"), "subclass of Player"),
    "field named like a method": (game("score: int = 0"), "Rename Novice.score"),
    "field named turn": (game("turn: int = 0"), "Rename Novice.turn"),
    "method named move": (game("def move(self): pass"), "Rename Novice.move"),
    "set as a default": (game("seen: set = set()"), "For a set use a list"),
    "object put in the state": (game("seen: list = []", go="self.seen.append(object())"), "cannot be copied"),
    "zone made in play": (game(go="self.put([], Zone())"), "declare it as a field"),
    "version too old": (game('requires = ">=99"'), "needs Playmat >=99"),
    "version misspelt": (game('requires = "new"'), "write `requires` like"),
    "bare option": (game('options = {"goal": 10}'), "Option(10"),
    "declaration for value": (game('options = {"n": Option(1)}', go='1 > self.options["n"]'), 'self.option("name")'),
    "texts for components": (game('components = ["Ace"]'), 'Component("Ace")'),
    "one card ten times": (game('components = [Component("Ace")] * 10'), "copies(10)"),
    "two cards of one name": (game('components = [Component("Ace"), Component("Ace")]'), "its own `id`"),
    "notation as a text": (game('notation = "go"'), "like ['go']"),
    "die as a number": (game('dice = {"d6": 6}'), "range(1, 7)"),
    "roll of a number": (game(go="self.roll(6)"), "range(1, 7)"),
    "unknown phase": (game('phases = [Phase("bid", then="bidd")]'), "Did you mean 'bid'?"),
    "phases as names": (game('phases = ["bid"]'), 'Phase("bid", bids)'),
    "two phases of one name": (game('phases = [Phase("bid"), Phase("bid")]'), "two phases are named 'bid'"),
    "actions not returned": (game(actions='[Action("go", self.go)]'), "returned as a list"),
    "texts for actions": (game(actions='return ["go"]'), "returned as a list"),
    "action called at once": (game(actions='return [Action("go", self.go(player))]'), "uncalled"),
    "action without the player": (game(actions='return [Action("go", lambda: 1)]'), "with the player"),
    "no end_turn": (
        game("done: bool = False", 'return [Action("go", self.go)][self.done:]', "self.done = True"),
        "`end_turn`",
    ),
    "winner by name": (game(go="self.finish([player.name])"), "takes a player"),
    "log without its argument": (game(go='self.log("{} and {}", player)'), "one argument for each {}"),
    "unknown resource": (game(go='player.stock.covers({"wood": 1})'), "player's Stock"),
    "resource as an attribute": (
        game(before="class P(Player):\n    stock = Stock(coins=1)", base="Game[P]", go="player.coins"),
        'player.stock["coins"]',
    ),
    "amounts without a dict": (game(go='player.gain("coins", 1)'), "as a dict"),
    "payment not covered": (
        game(before="class P(Player):\n    stock = Stock(coins=1)", base="Game[P]", go='player.pay({"coins": 2})'),
        "only if `player.stock.covers(cost)`",
    ),
    "log with keywords": (game(go='self.log("{n}", n=1)'), "one argument for each {}"),
    "seat for a player": (game(go="self.give_turn(1)"), "take a player, not a seat"),
    "phase with a method's name": (game('phases = [Phase("bid", "actions")]'), "a function of (self, player)"),
    "start that takes a player": (game('phases = [Phase("bid", start=lambda game, player: 1)]'), "function of (self),"),
    "field and method of one name": (game("go: int = 0"), "both a field and a method named 'go'"),
    "unknown word in capitals": (game('notation = ["go CARD"]', before="class Boat(Component): pass"), "Use BOAT"),
    "view as a list": (game("def view(self, viewer): return []"), "must return a View"),
    "score as a number": (game("def score(self, player): return 3"), "must return a dict"),
}
MODULE_MISTAKES = {
    "misspelt hook": (module(hook("playmat_actoins(self)")), "Did you mean 'playmat_actions'?"),
    "misspelt and unmarked": (module("def playmat_actoins(self): pass"), "Did you mean 'playmat_actions'?"),
    "unmarked hook": (module("def playmat_setup(self): pass"), "Put @hookimpl above it"),
    "game's method": (module("def setup(self): pass"), "Name it playmat_setup"),
    "wrong argument": (module(hook("playmat_actions(self, who)")), "no argument 'who'. Use game or player"),
    "no self": (module(hook("playmat_actions(game, player)")), "Give it `self`"),
    "field in the module": (module("used: int = 0"), "Move it to a State class"),
    "zone in the module": (module("deck = Zone()"), "Move it to a State class"),
    "state as an object": (module("state = State()"), "the class itself"),
    "state not named": (module(hook("playmat_setup(self, game)", "game.part(State)")), "module's `state`"),
    "no base game": (module("", extends='""'), "extends = 'novice'"),
    "base game as a class": (module("", extends="Novice"), "extends = 'novice'"),
    "another base game": (module("", extends='"chess"'), "extends chess, not novice"),
    "conflicts as a text": (module('conflicts = "other"'), "like ['other']"),
    "clash of options": (module('options = {"n": Option(1)}', base='options = {"n": Option(2)}'), "Rename one"),
}


def complaint_about(code):
    Path("novice.py").write_text(code)
    with pytest.raises(PlaymatError) as caught:
        match = Match("novice", modules=load_plugin("novice.py")[1:])
        match.play("go")
        match.moves(), match.fork(), match.view(), match.log(), match.scores()
    return str(caught.value)


@pytest.mark.parametrize(("code", "mend"), GAME_MISTAKES.values(), ids=GAME_MISTAKES)
def test_a_mistake_in_a_game(code, mend):
    complaint = complaint_about(code)
    assert "novice" in complaint and mend in complaint


@pytest.mark.parametrize(("code", "mend"), MODULE_MISTAKES.values(), ids=MODULE_MISTAKES)
def test_a_mistake_in_a_module(code, mend):
    complaint = complaint_about(code)
    assert "extra" in complaint and mend in complaint


def test_constants_and_helpers_are_no_mistakes():
    Path("novice.py").write_text(module("LIMIT: int = 3\nNAMES = ['a']\ndef helper(self): pass", base="ROWS = [1]"))
    assert Match("novice", modules=load_plugin("novice.py")[1:]).moves() == ["Ann: go"]


def test_a_module_whose_game_is_missing_is_listed_with_that_cause(playmat):
    Path("extra.py").write_text('from playmat import Module\nclass E(Module):\n name = "extra"\n extends = "absent"')
    listing = " ".join(playmat("games", "--plugin", "extra.py").output.split())
    assert "extra" in listing and "absent" in listing and "not installed" in listing
