"""The module's rules and components, for looking up."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files

from playmat import Topic
from playmat.rulebook import purposes
from playmat_anachrony import describe

from .._box.box import GUARDIAN, Box, Spot

_HOW_TO_PLAY = Topic(
    "how to play guardians",
    "How to play Guardians of the Council",
    "Goal: the most VP, as in Anachrony. Guardians are Exosuits that need no Worker.\n"
    "Enlist one at the World Council: its price includes a Worker, who is gone for good. There are six in all.\n"
    "From the next Power-up on, power it up in place of an Exosuit. It acts alone, on any Main board space.\n"
    "Each Guardian also brings you a spot of your own, where a Guardian can take a Capital Action once an Era, "
    "even if all its spaces are full.\n"
    "The game ends as usual. The End-game card Most Guardians may be among the five.",
    kind="guide",
    aliases=("How to play", "Guardians of the Council", "Strážci Rady"),
)
_PURPOSES = purposes(
    phases={"power_up": "A Guardian that you have enlisted takes a slot like an Exosuit, and needs no Worker."},
    prompts={
        "Enlist which Guardian": "A Guardian is an Exosuit that needs no Worker, and its spot becomes a Capital "
        "space of your own. The Worker in its price is gone for good."
    },
)


def stand_in_notice(box: Box) -> str:
    """What a new game says of the prices that are not the printed ones, if any are left."""
    spots = [str(spot) for spot in box.spots if spot.stand_ins]
    if not spots:
        return ""
    which = "" if len(spots) == len(box.spots) else f" ({', '.join(spots)})"
    return f"The Guardians' prices{which} are stand-ins, not the printed ones. Use --components for yours"


def topics(box: Box) -> Iterator[Topic]:
    yield _HOW_TO_PLAY
    text = (
        "An Exosuit that needs no Worker. It is powered up like any other, goes to any Main board space or to one of "
        f"its owner's spots, and acts as a {str(box.kind.role).title()} (GUA-POWER-1, GUA-ACT-1 to GUA-ACT-6)."
    )
    yield Topic(GUARDIAN, "Guardian", text, kind="component", aliases=("strážce",))
    text = (
        "As the last step of the World Council Action, pay a free spot's price and take its Guardian, unpowered. "
        "No Capital Action need be full (GUA-ENLIST-1 to GUA-ENLIST-12)."
    )
    yield Topic("enlist", "Enlist a Guardian", text, kind="action", aliases=("naverbovat",))
    prices = "\n".join(f"Spot {spot.number}: {spot.price_text}." for spot in box.spots)
    notice = stand_in_notice(box)
    assumed = f"{notice}." if notice else ""
    yield Topic(
        "guardian board", "Guardian board", prices, kind="component", aliases=("deska strážců",), assumed=assumed
    )
    yield from (_spot_topic(box, spot) for spot in box.spots)
    rulebook = tomllib.loads(files("playmat_guardians").joinpath("rules.toml").read_text("utf-8"))
    for rule in rulebook["rule"]:
        rule["rulings"] = tuple(rule.get("rulings", ()))
        yield Topic(**rule)
    yield from _PURPOSES


def _spot_topic(box: Box, spot: Spot) -> Topic:
    actions = ", ".join(action.title() for action in box.spot_actions)
    text = (
        f"Price of its Guardian: {spot.price_text}.\nOnce an Era, one of its owner's Guardians may come here, pay "
        f"{describe(box.spot_cost)} and take one Capital Action ({actions}), full or not (GUA-SPACE-1 to GUA-SPACE-7)."
    )
    parts = " and ".join(spot.stand_ins).replace("workers", "Workers")
    assumed = ""
    if parts:
        assumed = f"The {parts} of this price are stand-ins, not the printed ones. Use --components for yours."
    return Topic(str(spot), f"Guardian {spot}", text, kind="guardian spot", assumed=assumed)
