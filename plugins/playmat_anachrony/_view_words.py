"""The few letters in which the table shows pieces and what tiles do. Pointing at a thing gives the full text."""

from collections import Counter
from collections.abc import Iterable

from playmat import Amounts

from ._components import Entry
from ._terms import WORKERS, brief, title

_UNITS = {"vp": "VP", "tug": "TUG", **{worker: f" {title(worker)[:3]}" for worker in WORKERS}}
_STEPS = {
    "gain_exosuit": "Exosuit",
    "gain_morale": "+{steps} Morale",
    "gain_paradox": "Paradox",
    "refresh_workers": "refresh",
    "remove_paradox": "-{count} Paradox",
    "return_warp": "Warp back",
    "set_focus": "range {range}",
    "standard_action": "twice",
}
_SPECIALS = {"ANA-BLD-3": "xW→range x", "ANA-BLD-4": "range x, xVP", "ANA-COLLAPSE-6": "+Superpr."}
_PASSIVES = {
    "anomaly_vp": "Anomaly +{amount}VP",
    "halve_supply_cost": "half Supply",
    "paradox_limit": "Paradox limit",
    "power_plant_range": "+{amount} range",
    "set_second_research_die": "set 2 dice",
}
_BONUSES = {
    "vp_by_column": "column VP",
    "vp_if_superproject": "Super. +VP",
    "recruit_bonus_times": "bonus ×{}",
    "extra_dice_set": "set 2 dice",
}
_LONGEST_WORD = 9


def amounts(given: Amounts) -> str:
    parts = [f"{n}{_UNITS[name]}" if name in _UNITS else brief({name: n}) for name, n in given.items() if n]
    return " ".join(parts)


def piece(word: str) -> str:
    """A Worker, an Exosuit, or what a Warp tile shows: "Eng", "Exo", "T"."""
    letters = brief({word: 1}) if word in ("water", "titanium", "uranium", "gold", "neutronium") else ""
    return letters.removeprefix("1") or title(word)[:3]


def pieces(words: Iterable[str]) -> str:
    return " ".join(piece(word) + (f"×{n}" if n > 1 else "") for word, n in Counter(words).items())


def short_name(name: str) -> str:
    """A Superproject's name in two words that fit a Timeline tile."""
    words = [word for word in name.replace("-", " ").split() if word.lower() not in ("the", "of")][:2]
    return " ".join(word if len(word) <= _LONGEST_WORD else f"{word[: _LONGEST_WORD - 1]}." for word in words)


def _step(step: Entry) -> str:
    if step["op"] == "gain":
        return amounts(step["assets"])
    if step["op"] == "gain_one_of":
        return "|".join(amounts(option).removeprefix("1 ") for option in step["options"])
    return _SPECIALS.get(step.get("rule", ""), "") or _STEPS.get(step["op"], "").format_map(step)


def effect(entry: Entry) -> str:
    """What a building or a Collapsing Capital tile does: "1W→3T"."""
    if passive := entry.get("passive"):
        return _PASSIVES.get(passive["id"], "").format_map({"amount": 1, **passive})
    if discount := entry.get("discount"):
        return f"-{amounts(discount)}"
    if bonuses := [words.format(entry[field]) for field, words in _BONUSES.items() if entry.get(field)]:
        return bonuses[0]
    steps = Counter(map(_step, entry.get("effect", ())))
    gives = " ".join(step + (f" ×{n}" if n > 1 else "") for step, n in steps.items())
    if not gives:
        return " ".join(f"{once} once" for step in entry.get("on_build", ()) if (once := _step(step)))
    cost = amounts(entry.get("cost", {}))
    return f"{cost}→{gives}" if cost else f"+{gives}" if gives[0].isdigit() else gives
