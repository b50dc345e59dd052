"""The expansion's rules, for looking up. The base game lists its cards and achievements."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files

from playmat import Topic
from playmat.rulebook import purposes

_HOW_TO_PLAY = Topic(
    "how to play echoes",
    "How to play Echoes of the Past",
    "Goal: one more achievement than without it. Turns and endings are those of Innovation.\n"
    "Drawing: while you hold cards and none is an Echoes card, you draw from the Echoes pile of that age.\n"
    "Bonuses are numbers in icon slots. The highest that you show adds its value to your score, and each other 1.\n"
    "Echo effects sit in icon slots too. A Dogma action first runs all that show in the stack, from the bottom up.\n"
    "Foreshadowing puts a card in your forecast. After a Meld action you may also meld one forecast card of that "
    "age or lower, and run it at once for free.\n"
    "There are five more special achievements, and some cards add achievements of an age.",
    kind="guide",
    aliases=("How to play", "Echoes of the Past"),
)
_PURPOSES = purposes(
    prompts={
        "Foreshadow": "The card waits in your forecast, until a Meld action of its age or higher brings it out.",
        "Meld a forecast card too": "A promotion costs no action, and you may run the card at once.",
        "Take a free Dogma action": "It costs no action. Opponents share or obey as usual.",
    }
)


def topics() -> Iterator[Topic]:
    yield _HOW_TO_PLAY
    rulebook = tomllib.loads(files("playmat_echoes").joinpath("rules.toml").read_text("utf-8"))
    for rule in rulebook["rule"]:
        yield Topic(**{**rule, "aliases": tuple(rule.get("aliases", ()))})
    yield from _PURPOSES
