"""The opponents' rules and components, for looking up."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files

from playmat import Rules, Topic

from .._box.box import Box, Entry
from .._procedures.chronossus import ChronossusProcedure, side_text

_NOT_FOR_THE_CHRONOSSUS = (
    *("BOT-SETUP-5", "BOT-SETUP-6", "BOT-SETUP-7", "BOT-POWER-1", "BOT-TURN-3"),
    *("BOT-PASS-1", "BOT-PASS-3", "BOT-PASS-4", "BOT-OPT-1", "BOT-OPT-2", "BOT-OPT-3", "BOT-OPT-4"),
)
_STEP_NAMES = {"vp": "VP", "energy": "Energy Core", "tug": "T/U/G", "time_travel_step": "Time Travel step"}


def chronobot_topics(box: Box) -> Iterator[Topic]:
    text = (
        "A solo opponent. On its turn the AI die picks one of four tokens: it takes the Action under that token, "
        "which then moves on (BOT-TURN-1). You win only with more points (BOT-END-3)."
    )
    yield Topic("chronobot", "The Chronobot", text, kind="keyword")
    yield _die(box)
    yield from (rule for rule in _rules() if rule.id.startswith("BOT-"))


def chronossus_topics(procedure: ChronossusProcedure, rules: Rules) -> Iterator[Topic]:
    box = procedure.box
    text = (
        "A solo opponent like the Chronobot, with a loop for each token (SUS-SETUP-2), Action tiles (SUS-TILE-1), an "
        "Energy Pool that decides its Exosuits (SUS-POWER-2), and Solo Objectives for you (SUS-END-1)."
    )
    yield Topic("chronossus", "The Chronossus", text, kind="keyword")
    yield _die(box)
    for tile in dict.fromkeys(name[:-1] for name in box.tile_sides):
        text = " ".join(f"Side {side}: {side_text(box.tile_sides[tile + side])}." for side in "AB")
        yield Topic(tile, f"Action tile {tile}", text, kind="action tile", aliases=(f"{tile}A", f"{tile}B"))
    for objective in procedure.objectives.values():
        text = f"At the end you score the highest level reached: {objective.levels} (SUS-END-1)."
        yield Topic(f"objective {objective.id}", f"Solo Objective: {objective.name}", text, kind="solo objective")
    if procedure.adventure:
        names = {alias: card.name for card in rules.components.values() for alias in card.aliases}
        lines = [f"{names[id]}: {_result_text(result)}" for id, result in box.card_results.items()]
        assumed = "The results marked as assumed rest on SUS-PIO-7."
        yield Topic("card results", "What Adventures give the Chronossus", "\n".join(lines), assumed=assumed)
    for rule in _rules():
        if rule.id in _NOT_FOR_THE_CHRONOSSUS:
            ruling = "This rule does not apply to the Chronossus (SUS-SETUP-1)."
            yield Topic(rule.id, rule.title, rule.text, rulings=(ruling,), assumed=rule.assumed)
        else:
            yield rule


def _result_text(result: Entry) -> str:
    steps = [
        f"{n} {_STEP_NAMES.get(what, what.replace('_', ' '))}" for step in result["steps"] for what, n in step.items()
    ]
    return ", ".join(steps) + (" (assumed)" if result["basis"] == "assumed" else "")


def _die(box: Box) -> Topic:
    return Topic("ai die", "AI die", f"Its faces: {', '.join(map(str, box.ai_die))}.", kind="die")


def _rules() -> Iterator[Topic]:
    rulebook = tomllib.loads(files("playmat_solo").joinpath("rules.toml").read_text("utf-8"))
    for rule in rulebook["rule"]:
        rule["rulings"] = tuple(rule.get("rulings", ()))
        yield Topic(**rule)
