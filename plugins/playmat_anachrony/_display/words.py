"""The few words, or in a compact view letters, in which the table shows pieces and what tiles do."""

from collections import Counter
from collections.abc import Iterable

from playmat import Amounts, Viewer

from .._model.components import Entry
from .._model.terms import WORKERS, brief, title

_LETTERED = ("water", "titanium", "uranium", "gold", "neutronium")
_SHORT_UNITS = {"vp": "VP", "tug": "TUG", **{worker: f" {title(worker)[:3]}" for worker in WORKERS}}
_SHORT_WORDS = {
    "+Superproject": "+Superpr.",
    "Superproject +VP": "Super. +VP",
    "Power Plant": "Plant",
    "Life Support": "Life",
    "Recruit pool": "Recruit",
    "Mine pool": "Mine",
}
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
_SPECIALS = {"ANA-BLD-3": "xW→range x", "ANA-BLD-4": "range x, xVP", "ANA-COLLAPSE-6": "+Superproject"}
_PASSIVES = {
    "anomaly_vp": "Anomaly +{amount}VP",
    "halve_supply_cost": "half Supply",
    "paradox_limit": "Paradox limit",
    "power_plant_range": "+{amount} range",
    "set_second_research_die": "set 2 dice",
}
_BONUSES = {
    "vp_by_column": "column VP",
    "vp_if_superproject": "Superproject +VP",
    "recruit_bonus_times": "bonus ×{}",
    "extra_dice_set": "set 2 dice",
}
_LONGEST_WORD = 9


class Words:
    """How one viewer's table is worded."""

    def __init__(self, viewer: Viewer) -> None:
        self._compact = viewer.compact

    def amounts(self, given: Amounts) -> str:
        units = _SHORT_UNITS if self._compact else {"vp": "VP"}
        return " ".join(f"{n}{units[name]}" if name in units else brief({name: n}) for name, n in given.items() if n)

    def piece(self, word: str) -> str:
        """A Worker, an Exosuit, or what a Warp tile shows. In letters: "Eng", "Exo", "T"."""
        if not self._compact:
            return title(word)
        return word[0].upper() if word in _LETTERED else title(word)[:3]

    def pieces(self, words: Iterable[str]) -> str:
        separator = " " if self._compact else ", "
        counts = Counter(words)
        return separator.join(self.piece(word) if n == 1 else f"{self.piece(word)}×{n}" for word, n in counts.items())

    def label(self, text: str) -> str:
        return _SHORT_WORDS.get(text, text) if self._compact else text

    def superproject(self, name: str) -> str:
        """In a compact view, two words that fit a Timeline tile."""
        if not self._compact:
            return name
        words = [word for word in name.replace("-", " ").split() if word.lower() not in ("the", "of")][:2]
        return " ".join(word if len(word) <= _LONGEST_WORD else f"{word[: _LONGEST_WORD - 1]}." for word in words)

    def effect(self, entry: Entry) -> str:
        """What a building or a Collapsing Capital tile does: "1W→3T"."""
        return self.label(self._effect(entry))

    def _effect(self, entry: Entry) -> str:
        if passive := entry.get("passive"):
            return _PASSIVES.get(passive["id"], "").format_map({"amount": 1, **passive})
        if discount := entry.get("discount"):
            return f"-{self.amounts(discount)}"
        for field, wording in _BONUSES.items():
            if entry.get(field):
                return wording.format(entry[field])
        steps = Counter(map(self._step, entry.get("effect", ())))
        gives = " ".join(step if n == 1 else f"{step} ×{n}" for step, n in steps.items())
        if not gives:
            on_build = map(self._step, entry.get("on_build", ()))
            return " ".join(f"{step} once" for step in on_build if step)
        if cost := self.amounts(entry.get("cost", {})):
            return f"{cost}→{gives}"
        return f"+{gives}" if gives[0].isdigit() else gives

    def _step(self, step: Entry) -> str:
        if step["op"] == "gain":
            return self.amounts(step["assets"])
        if step["op"] == "gain_one_of":
            options = (self.amounts(option).removeprefix("1 ") for option in step["options"])
            return ("|" if self._compact else " or ").join(options)
        return _SPECIALS.get(step.get("rule", ""), "") or _STEPS.get(step["op"], "").format_map(step)
