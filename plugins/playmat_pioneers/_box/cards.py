"""Makes an Adventure card, with the words for its steps, from its table in components.toml."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from playmat_anachrony import (
    AnachronyPlayer,
    Construct,
    FreeConstruct,
    Recruit,
    Research,
    Task,
    Trade,
    describe,
    remove_anomaly,
    take_back_warp,
)

from .._model.state import AdventureCard
from .._model.steps import Either, FreeAction, Gain, Granted, Penalty, Permanent, Repair, Step

_NAMES = {
    "morale": ("Morale", "Morale"),
    "paradox": ("Paradox", "Paradoxes"),
    "time_travel_step": ("Time Travel step", "Time Travel steps"),
    "powered_exosuit": ("powered Exosuit", "powered Exosuits"),
    "breakthrough": ("Breakthrough", "Breakthroughs"),
    "warp_tile": ("Warp tile", "Warp tiles"),
    "anomaly": ("Anomaly", "Anomalies"),
    "power_plant": ("Power Plant", "Power Plants"),
    "factory": ("Factory", "Factories"),
    "life_support": ("Life Support", "Life Supports"),
    "lab": ("Lab", "Labs"),
    "any_building": ("building", "buildings"),
    "superproject": ("Superproject", "Superprojects"),
}
_BENEFITS = {
    "power": "+{} Power",
    "paradox_limit": "Paradox limit +{}",
    "purify_water_bonus": "+{} Water from each Purify Water",
    "top_morale_vp": "+{} VP at the end with Morale on the highest space",
    "extra_endgame_condition": "score {} more End-game card without meeting it",
}


def _noun(what: str, n: int) -> str:
    singular, plural = _NAMES[what]
    return singular if n == 1 else plural


def _counted(what: str, n: int) -> str:
    return f"{n} {_noun(what, n)}" if what in _NAMES else describe({what: n})


def read_card(data: Mapping[str, Any], adventure: Task) -> AdventureCard:
    success = tuple(_read_step(step, adventure) for step in data["success"])
    failure = tuple(_read_step(step, adventure) for step in data["failure"])
    benefits: dict[str, int] = {}
    for step in data["success"]:
        if step["do"] == "permanent":
            benefits[step["effect"]] = benefits.get(step["effect"], 0) + step["n"]
    return AdventureCard(
        data["name"],
        data["deck"],
        data["power"],
        success,
        failure,
        benefits,
        free_action=next((step for step in success if isinstance(step, FreeAction)), None),
        back=f"a {data['deck']} card",
        aliases=(data["id"], data["name_cs"]),
    )


def _read_step(data: Mapping[str, Any], adventure: Task) -> Step:
    what = data.get("what", "")
    n = data.get("n", 1)
    up_to = "up to " if n > 1 else ""
    match data["do"]:
        case "gain" if what == "paradox":
            return Penalty(f"gain {_counted(what, n)}", what, what=what, n=n)
        case "gain":
            return Gain(f"gain {_counted(what, n)}", _counted(what, n), what=what, n=n)
        case "lose":
            what = "any_worker" if what == "worker" else what
            return Penalty(f"lose {_counted(what, n)}", what=what, n=n)
        case "action":
            return _granted_actions(data["one_of"], n, data.get("extra_set_dice", 0), adventure)
        case "construct_free":
            name = _noun(what, n).lower()
            return Granted(f"build {up_to}{_counted(what, n)} at no cost", name, tasks=[FreeConstruct(what)], n=n)
        case "retrieve_warp_tile":
            text = f"take back {up_to}{_counted('warp_tile', n)}"
            return Repair(text, "warp tile", count=lambda player: len(player.warped), undo=take_back_warp, n=n)
        case "remove_anomaly":
            text = f"remove {up_to}{_counted('anomaly', n)}"
            return Repair(text, "anomaly", count=attrgetter("anomalies"), undo=_may_remove_anomaly, n=n)
        case "either":
            options = [_read_step(option, adventure) for option in data["options"]]
            return Either(", or ".join(option.text for option in options), options=options)
        case "permanent":
            return Permanent(f"for good, {_BENEFITS[data['effect']].format(n)}", effect=data["effect"])
    effect = _read_step(data["effect"], adventure)
    water = data["water_cost"]
    price = f"pay {water} Water, " if water else ""
    return FreeAction(f"a Free Action: {price}{effect.text}", water_cost=water, effect=effect)


def _may_remove_anomaly(player: AnachronyPlayer) -> None:
    remove_anomaly(player, optional=True)


def _granted_actions(names: Sequence[str], n: int, extra_dice: int, adventure: Task) -> Granted:
    tasks = {
        "construct": Construct(),
        "recruit": Recruit(),
        "research": Research(extra_dice=extra_dice),
        "trade": Trade(),
        "adventure": adventure,
    }
    *first, last = ["Trade with Nomads" if name == "trade" else name.title() for name in names]
    text = f"{', '.join(first)} or {last}" if first else last
    if n > 1:
        text += " up to twice" if n == 2 else f" up to {n} times"
    if extra_dice and "research" in names:
        text += " with both dice set"
    return Granted(text, " or ".join(names), tasks=[tasks[name] for name in names], n=n)
