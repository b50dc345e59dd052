"""Makes the components from their data, and words what they do, so that a corrected figure shows everywhere."""

import pathlib
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from playmat import Amounts
from playmat.data import ComponentData

from .._boards.effects import steps
from .._model.components import Building, CollapsingTile, Entry, Evacuation, Leader, Path, PoolCard, Superproject
from .._model.spaces import Task
from .._model.terms import a, describe, either, how_often, plural, title
from .._tasks.construct import Construct
from .._tasks.recruit_research_trade import Recruit, Research

DATA = ComponentData(pathlib.Path(__file__).parents[1] / "components.toml", f"{__package__}.schema:Components")

PASSIVES = {
    "anomaly_vp": "each of your Anomalies scores {amount} VP more",
    "construct_discount": "every later Construct costs {assets} less",
    "evacuation_condition_met": "your Evacuation condition counts as met",
    "halve_supply_cost": "Supply costs half, rounded up; with two such buildings, nothing",
    "mine_extra": "each Mine action also yields {assets}",
    "no_low_morale_penalty": "Morale never scores below 0, and at the bottom costs no Worker",
    "paradox_limit": "your Paradox limit is {amount} higher",
    "power_plant_range": "the range of your Power Plants is {amount} higher",
    "set_second_research_die": "in any Research, {water} Water buys setting the second die too",
    "vp_per_superproject": "at the end, each of your Superprojects scores {amount} VP more",
    "vp_per_time_travel_step": "at the end, each step on the Time Travel track scores {amount} VP more",
    "water_discount_per_turn": "pay {amount} Water less on each of your turns, but not in a Trade",
}
_RETRIEVALS = {
    "motivated": " Motivated.",
    "motivated_if_administrator": " An Administrator is Motivated.",
    "dies": " The Worker dies in Clean-up.",
}
_COUNTED = {
    "any_worker": ("Worker", "Workers"),
    "anomaly": ("Anomaly", "Anomalies"),
    "breakthrough": ("Breakthrough", "Breakthroughs"),
    "building": ("building", "buildings"),
    "factory": ("Factory", "Factories"),
    "lab": ("Lab", "Labs"),
    "life_support": ("Life Support", "Life Supports"),
    "morale_position": ("Morale", "Morale"),
    "occupied_spots": ("occupied spot", "occupied spots"),
    "power_plant": ("Power Plant", "Power Plants"),
    "superproject": ("Superproject", "Superprojects"),
    "time_travel_step": ("Time Travel step", "Time Travel steps"),
}


def _sentence(parts: Iterable[str]) -> str:
    text = "; ".join(parts)
    return f"{text[:1].upper()}{text[1:]}."


def _tile_text(entry: Entry, effect: Iterable[Task], on_build: tuple[Task, ...]) -> str:
    sentences = []
    if entry["kind"] in ("worker", "free"):
        who = "Free Action" if entry["kind"] == "free" else title(entry["worker"]).replace("Any", "Any Worker")
        price = f", {describe(entry['cost'])}" if any(entry["cost"].values()) else ""
        fate = _RETRIEVALS.get(entry["retrieve"], "") if entry["kind"] == "worker" else ""
        sentences.append(f"{who}{price}: {'; '.join(task.text for task in effect)}.{fate}")
    if passive := entry.get("passive"):
        figures = {"amount": 1, **passive, "assets": describe(passive.get("assets", {}))}
        sentences.append(_sentence([PASSIVES[passive["id"]].format_map(figures)]))
    if on_build:
        sentences.append(f"When built: {'; '.join(task.text for task in on_build)}.")
    return " ".join(sentences)


def building(entry: Entry) -> Building:
    row = entry["type"]
    name = f"{title(row)} {entry['id']}"
    effect = steps(entry)
    on_build = steps(entry, "on_build")
    text = _tile_text(entry, effect, on_build)
    return Building(name, row, entry["vp"], text, effect, on_build, entry, id=entry["id"], back=a(row))


def superproject(entry: Entry) -> Superproject:
    effect = steps(entry)
    on_build = steps(entry, "on_build")
    text = _tile_text(entry, effect, on_build)
    return Superproject(
        entry["name"], "", entry["vp"], text, effect, on_build, entry, id=entry["id"], back="a Superproject"
    )


def superproject_price(entry: Entry) -> str:
    def tile(wanted: Entry) -> str:
        return " ".join(word.replace("_", " ") for word in (wanted["shape"], wanted["icon"]) if word != "any") or "any"

    options = either(" + ".join(map(tile, option)) or "none" for option in entry["breakthrough_options"])
    return f"{describe(entry['build_cost'])}; Breakthroughs: {options}"


def pool_card(kind: str, entry: Entry, shows: list[str]) -> PoolCard:
    name = f"{title(kind)} card {entry['id']}"
    text = _sentence([", ".join(shows)])
    return PoolCard(name, text, entry, tuple(shows), id=f"{kind}_card_{entry['id']}", back=f"{a(kind)} card")


def path(entry: Entry) -> Path:
    parts = [
        f"starts with {describe(entry['start_assets'])}",
        f"Active: {describe(Counter(entry['start_active']))}",
        f"Tired: {describe(Counter(entry['start_tired']))}",
    ]
    if count := entry["start_random_breakthroughs"]:
        parts.append(plural(count, "random Breakthrough", "random Breakthroughs"))
    parts.append(f"led by {either(map(title, entry['leaders']))}")
    return Path(entry["name"], _sentence(parts), entry, id=entry["id"])


def leader(entry: Entry) -> Leader:
    return Leader(entry["name"], entry["text"].replace("{water}", str(entry.get("water"))), entry, id=entry["id"])


def counted(counts: Amounts) -> str:
    """What an Evacuation condition counts, in words."""
    parts = [plural(n, *_COUNTED[name]) if name in _COUNTED else describe({name: n}) for name, n in counts.items()]
    return " + ".join(parts) or "nothing"


def evacuation(entry: Entry) -> Evacuation:
    reward = f"{entry['base_vp']} VP, and {entry['vp_per_set']} for each set of {counted(entry['set'])}"
    return Evacuation(entry["name"], f"Needs {counted(entry['requires'])}. Scores {reward}.", entry, id=entry["id"])


def collapsing_tile(entry: Entry) -> CollapsingTile:
    action = {
        "construct": Construct(entry),
        "recruit": Recruit(entry.get("recruit_bonus_times", 1)),
        "research": Research(entry.get("extra_dice_set", 0)),
    }[entry["action"]]
    bonuses: dict[str, Callable[[Any], str]] = {
        "discount": lambda discount: f"costs {describe(discount)} less",
        "vp_by_column": lambda points: f"a building in column 1/2/3 gives {'/'.join(map(str, points))} VP",
        "vp_if_superproject": lambda points: f"a Superproject gives {points} VP",
        "recruit_bonus_times": lambda times: f"the Recruit bonus is taken {how_often(times)}",
        "extra_dice_set": lambda _: "the second die may be set too",
    }
    effect = steps(entry)
    parts = [word(entry[field]) for field, word in bonuses.items() if entry.get(field)]
    text = _sentence([*parts, *(f"afterwards, {task.text}" for task in effect)] or ["no bonus"])
    bonus = " ".join({"vp": "VP", "tug": "T/U/G"}.get(word, word) for word in entry["id"].split("_")[1:])
    return CollapsingTile(f"{title(entry['action'])} tile ({bonus})", text, entry, (action, *effect), id=entry["id"])
