"""The steps of which a card's Success and Failure boxes are made."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter

from playmat_anachrony import AnachronyPlayer, Task, describe, gain_paradoxes, grant

from .state import TUG, AdventureBoard, Pioneer

# What can never do harm. Morale makes Supply dearer, an Exosuit fills a slot, and an Evacuation may want Anomalies.
_HARMLESS_GAINS = ("vp", "water", "energy", *TUG, "neutronium", "scientist", "engineer", "administrator", "genius")
_HARMLESS_BENEFITS = ("power", "purify_water_bonus", "top_morale_vp", "extra_endgame_condition")


@dataclass(frozen=True)
class Step:
    """One line of a box. `name` is its answer among alternatives."""

    text: str
    name: str = ""

    def possible(self, player: AnachronyPlayer) -> bool:
        """Whether taking it would change anything."""
        return True

    def is_plain(self, player: AnachronyPlayer) -> bool:
        """Whether nobody could have a reason to decline it."""
        return False

    def take(self, player: AnachronyPlayer) -> None:
        """Carries it out for a player who has agreed to it."""
        raise NotImplementedError

    def resolve(self, player: AnachronyPlayer) -> None:
        """Carries it out as part of a box, where a reward may be declined (PIO-RES-2)."""
        if self.possible(player) and self._is_wanted(player, f"{self.text[0].upper()}{self.text[1:]}?"):
            self.take(player)

    def _is_wanted(self, player: AnachronyPlayer, prompt: str) -> bool:
        return player.confirm(prompt, obvious=True if self.is_plain(player) else None)


@dataclass(frozen=True, kw_only=True)
class Gain(Step):
    what: str
    n: int

    def possible(self, player: AnachronyPlayer) -> bool:
        if self.what == "time_travel_step":
            return player.time_travel_left > 0
        return self.what != "powered_exosuit" or player.can_gain_exosuit()

    def is_plain(self, player: AnachronyPlayer) -> bool:
        if self.what == "time_travel_step":
            points = list(player.board.time_travel_vp)
            return points == sorted(points)
        return self.what in _HARMLESS_GAINS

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
            super().resolve(player)
            return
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
            before = self.count(player)
            if before:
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
            return
        step = player.may_choose(possible, "Take one reward", label=attrgetter("name"), detail=attrgetter("text"))
        if step:
            step.take(player)

    resolve = take


@dataclass(frozen=True, kw_only=True)
class Permanent(Step):
    """The benefit comes with the kept card, unless it is declined here."""

    effect: str

    def is_plain(self, player: AnachronyPlayer) -> bool:
        return self.effect in _HARMLESS_BENEFITS

    def resolve(self, player: AnachronyPlayer) -> None:
        card = player.game.part(AdventureBoard).attempted[0]
        own = player.part(Pioneer)
        if card not in own.declined and not self._is_wanted(player, f"Take the benefit ({self.text})?"):
            own.declined += (card,)


@dataclass(frozen=True, kw_only=True)
class FreeAction(Step):
    water_cost: int
    effect: Step

    def resolve(self, player: AnachronyPlayer) -> None:
        """It comes with the kept card. Nothing is asked: whoever does not want it need never use it."""
