"""The words, or where room is short the letters, in which the table shows pieces and what tiles do."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum

from playmat import Amounts, Viewer
from playmat.view import Panel

from .._model.components import Entry
from .._model.terms import WORKERS, brief, describe, spaced, title

_LETTERED = ("water", "titanium", "uranium", "gold", "neutronium")
_SHORT_UNITS = {"vp": "VP", "tug": "TUG", **{worker: f" {title(worker)[:3]}" for worker in WORKERS}}
_SHORT_LABELS = {"Power Plant": "Plant", "Life Support": "Life", "Recruit pool": "Recruit", "Mine pool": "Mine"}
_SHAPES = {"circle": "○", "triangle": "△", "square": "□"}
_LONGEST_WORD = 8

# What a tile does, in whole words and in few, by the name of its step, rule, passive or bonus.
_PHRASES = {
    "gain_exosuit": ("a powered Exosuit", "Exosuit"),
    "gain_morale": ("+{steps} Morale", "+{steps} Morale"),
    "gain_paradox": ("+{count} Paradox", "Paradox"),
    "refresh_workers": ("wake Tired Workers", "wake Tired"),
    "remove_paradox": ("Paradoxes -{count}", "-{count} Paradox"),
    "return_warp": ("take back a Warp", "Warp back"),
    "set_focus": ("range {range}", "range {range}"),
    "standard_action": ("act twice", "twice"),
    "ANA-BLD-3": ("x Water → range x", "xW→range x"),
    "ANA-BLD-4": ("x T/U/G → range x, x VP", "range x, xVP"),
    "ANA-COLLAPSE-6": ("also a Superproject", "+Superpr."),
    "anomaly_vp": ("+{amount} VP for each Anomaly", "Anomaly +{amount}VP"),
    "halve_supply_cost": ("Supply at half price", "half Supply"),
    "paradox_limit": ("Paradox limit +{amount}", "Paradox limit"),
    "power_plant_range": ("+{amount} range", "+{amount} range"),
    "set_second_research_die": ("set both dice", "set 2 dice"),
    "vp_by_column": ("VP by column", "column VP"),
    "vp_if_superproject": ("VP for a Superproject", "Super. +VP"),
    "recruit_bonus_times": ("bonus ×{}", "bonus ×{}"),
    "extra_dice_set": ("set both dice", "set 2 dice"),
}
_BONUSES = ("vp_by_column", "vp_if_superproject", "recruit_bonus_times", "extra_dice_set")


class Words(Enum):
    """How a panel is worded: all in `WHOLE` words, with only the `NAMES` whole, or in `LETTERS` throughout."""

    WHOLE = 1
    NAMES = 2
    LETTERS = 3

    def amounts(self, given: Amounts) -> str:
        if self is Words.WHOLE:
            return ", ".join(describe({name: n}) for name, n in given.items() if n)
        units = _SHORT_UNITS if self is Words.LETTERS else {"vp": "VP", "tug": "TUG"}
        return " ".join(f"{n}{units[name]}" if name in units else brief({name: n}) for name, n in given.items() if n)

    def piece(self, word: str) -> str:
        """A Worker, an Exosuit, or what a Warp tile shows. In letters: "Eng", "Exo", "T"."""
        if self is not Words.LETTERS:
            return title(word)
        return word[0].upper() if word in _LETTERED else title(word)[:3]

    def pieces(self, words: Iterable[str]) -> str:
        counted = (self.piece(word) if n == 1 else f"{self.piece(word)}×{n}" for word, n in Counter(words).items())
        return (" " if self is Words.LETTERS else ", ").join(counted)

    def label(self, text: str) -> str:
        return _SHORT_LABELS.get(text, text) if self is Words.LETTERS else text

    def superproject(self, name: str) -> str:
        """In letters, one word that fits a Timeline tile."""
        if self is not Words.LETTERS:
            return name
        word = name.removeprefix("The ").split()[0]
        return word if len(word) <= _LONGEST_WORD else f"{word[: _LONGEST_WORD - 1]}."

    def breakthrough(self, shape: str, icon: str) -> str:
        """Either may be "any"."""
        words = [shape if self is Words.WHOLE else _SHAPES.get(shape, shape), spaced(icon)]
        return " ".join(word for word in words if word != "any") or "any"

    def breakthroughs_for(self, project: Entry) -> str:
        plus = " + " if self is Words.WHOLE else "+"
        options = project["breakthrough_options"]
        return " or ".join(plus.join(self.breakthrough(**tile) for tile in option) or "none" for option in options)

    def effect(self, entry: Entry) -> str:
        """What a building or a Collapsing Capital tile does: "1 Water → 3 titanium", or "1W→3T"."""
        if passive := entry.get("passive"):
            return self._phrase(passive["id"]).format_map({"amount": 1, **passive})
        if discount := entry.get("discount"):
            return f"-{self.amounts(discount)}"
        for field in _BONUSES:
            if entry.get(field):
                return self._phrase(field).format(entry[field])
        steps = Counter(filter(None, map(self._step, entry.get("effect", ()))))
        is_whole = self is Words.WHOLE
        gives = (", " if is_whole else " ").join(step if n == 1 else f"{step} ×{n}" for step, n in steps.items())
        if not gives:
            on_build = map(self._step, entry.get("on_build", ()))
            return " ".join(f"{step} once" for step in on_build if step)
        if cost := self.amounts(entry.get("cost", {})):
            return f"{cost} → {gives}" if is_whole else f"{cost}→{gives}"
        return f"+{gives}" if gives[0].isdigit() else gives

    def _phrase(self, name: str) -> str:
        whole, short = _PHRASES.get(name, ("", ""))
        return whole if self is Words.WHOLE else short

    def _step(self, step: Entry) -> str:
        if step["op"] == "gain":
            return self.amounts(step["assets"])
        if step["op"] == "gain_one_of":
            options = (self.amounts(option).removeprefix("1 ") for option in step["options"])
            return ("|" if self is Words.LETTERS else " or ").join(options)
        return (self._phrase(step.get("rule", "")) or self._phrase(step["op"])).format_map(step)


def worded(viewer: Viewer, draw: Callable[[Words], Panel]) -> Panel:
    """A panel in whole words, with its shorter wordings if it is for a screen."""
    if not viewer.compact:
        return draw(Words.WHOLE)
    return replace(draw(Words.WHOLE), short=replace(draw(Words.NAMES), short=draw(Words.LETTERS)))
