"""The steps of which a card's Success and Failure boxes are made."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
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
    gain_paradoxes,
    grant,
    remove_anomaly,
    take_back_warp,
)

from ._state import TUG, AdventureBoard, Pioneer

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


def _counted(what: str, n: int) -> str:
    return f"{n} {_NAMES[what][n != 1]}" if what in _NAMES else describe({what: n})


@dataclass(frozen=True)
class Step:
    """One line of a box. `name` is its answer among alternatives."""

    text: str
    name: str = ""

    def possible(self, player: AnachronyPlayer) -> bool:
        """Whether taking it would change anything."""
        return True

    def take(self, player: AnachronyPlayer) -> None:
        """Carries it out for a player who has agreed to it."""
        raise NotImplementedError

    def resolve(self, player: AnachronyPlayer) -> None:
        """Carries it out as part of a box, where a reward may be declined (PIO-RES-2)."""
        if self.possible(player) and player.confirm(f"{self.text[0].upper()}{self.text[1:]}?"):
            self.take(player)


@dataclass(frozen=True, kw_only=True)
class Gain(Step):
    what: str
    n: int

    def possible(self, player: AnachronyPlayer) -> bool:
        if self.what == "time_travel_step":
            return player.time_travel_left > 0
        return self.what != "powered_exosuit" or player.can_gain_exosuit()

    def take(self, player: AnachronyPlayer) -> None:
        if self.what == "morale":
            player.gain_morale(self.n)
        elif self.what == "time_travel_step":
            player.advance_time_travel(self.n)
        elif self.what == "powered_exosuit":
            for _ in range(self.n):
                player.gain_exosuit()
        else:
            player.receive({self.what: self.n})

    def resolve(self, player: AnachronyPlayer) -> None:
        if self.what != "tug":
            return super().resolve(player)
        picks = list(player.picks(TUG * self.n, f"Take {describe({'tug': self.n})}", self.n, optional=True))
        player.receive({resource: picks.count(resource) for resource in picks})


@dataclass(frozen=True, kw_only=True)
class Penalty(Step):
    """A loss or a Paradox: compulsory, and borne as far as possible (PIO-RES-3, PIO-RES-6)."""

    what: str
    n: int

    def take(self, player: AnachronyPlayer) -> None:
        if self.what == "paradox":
            gain_paradoxes(player, self.n)
        elif self.what == "morale":
            player.lose_morale(self.n)
        elif self.what == "breakthrough":
            for tile in player.picks(player.breakthroughs, "Give up a Breakthrough", self.n):
                player.return_breakthrough(tile)
        else:
            player.lose({self.what: self.n})

    resolve = take


@dataclass(frozen=True, kw_only=True)
class Granted(Step):
    """Up to `n` Actions with no Worker and no space, each picked anew (PIO-RES-10)."""

    tasks: Sequence[Task]
    n: int

    def possible(self, player: AnachronyPlayer) -> bool:
        return any(task.refusal(player) is None for task in self.tasks)

    def take(self, player: AnachronyPlayer) -> None:
        for _ in range(self.n):
            if not grant(player, self.tasks, optional=True):
                return

    resolve = take


@dataclass(frozen=True, kw_only=True)
class Repair(Step):
    """Undoes something of the player's, of which `count` tells how many there are. `undo` asks which, if any."""

    count: Callable[[AnachronyPlayer], int]
    undo: Callable[[AnachronyPlayer], object]
    n: int

    def possible(self, player: AnachronyPlayer) -> bool:
        return self.count(player) > 0

    def take(self, player: AnachronyPlayer) -> None:
        for _ in range(self.n):
            if before := self.count(player):
                self.undo(player)
            if self.count(player) == before:
                return

    resolve = take


@dataclass(frozen=True, kw_only=True)
class Either(Step):
    options: Sequence[Step]

    def take(self, player: AnachronyPlayer) -> None:
        possible = [option for option in self.options if option.possible(player)]
        if len(possible) == 1:
            possible[0].resolve(player)
        elif step := player.may_choose(
            possible, "Take one reward", label=attrgetter("name"), detail=attrgetter("text")
        ):
            step.take(player)

    resolve = take


@dataclass(frozen=True)
class Permanent(Step):
    """The benefit comes with the kept card, unless it is declined here."""

    def resolve(self, player: AnachronyPlayer) -> None:
        card, own = player.game.part(AdventureBoard).attempted[0], player.part(Pioneer)
        if card not in own.declined and not player.confirm(f"Take the benefit ({self.text})?"):
            own.declined += (card,)


@dataclass(frozen=True, kw_only=True)
class FreeAction(Step):
    water_cost: int
    effect: Step

    def resolve(self, player: AnachronyPlayer) -> None:
        """It comes with the kept card. Nothing is asked: whoever does not want it need never use it."""


def read_step(data: Mapping[str, Any], adventure: Task) -> Step:
    """The step that a table of components.toml describes."""
    what, n = data.get("what", ""), data.get("n", 1)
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
            name = _NAMES[what][n != 1].lower()
            return Granted(f"build {up_to}{_counted(what, n)} at no cost", name, tasks=[FreeConstruct(what)], n=n)
        case "retrieve_warp_tile":
            text = f"take back {up_to}{_counted('warp_tile', n)}"
            return Repair(text, "warp tile", count=lambda player: len(player.warped), undo=take_back_warp, n=n)
        case "remove_anomaly":
            text = f"remove {up_to}{_counted('anomaly', n)}"
            return Repair(text, "anomaly", count=attrgetter("anomalies"), undo=_may_remove_anomaly, n=n)
        case "either":
            options = [read_step(option, adventure) for option in data["options"]]
            return Either(", or ".join(option.text for option in options), options=options)
        case "permanent":
            return Permanent(f"for good, {_BENEFITS[data['effect']].format(n)}")
    effect, water = read_step(data["effect"], adventure), data["water_cost"]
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
    text += f" up to {n} times" if n > 1 else ""
    text += " with both dice set" if extra_dice and "research" in names else ""
    return Granted(text, " or ".join(names), tasks=[tasks[name] for name in names], n=n)
