"""The Exosuit Upgrade boards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

from playmat import Amounts
from playmat_anachrony import AnachronyPlayer

from .state import TUG, Pioneer, benefit


class Slot(NamedTuple):
    resource: str
    power: int

    @property
    def takes(self) -> tuple[str, ...]:
        return TUG if self.resource == "tug" else (self.resource,)


class Opening(NamedTuple):
    """A Resource, and the index of an empty slot that takes it."""

    resource: str
    slot: int


@dataclass(frozen=True, slots=True, eq=False)
class UpgradeBoard:
    """`stand_ins` names the fields of its data that neither a source nor an owner of the box has settled."""

    path: str
    base_power: int
    slots: tuple[Slot, ...]
    upgrade_is_free: bool
    upgrade_worker: str
    upgrade_cost: Amounts
    sensor_worker: str
    sensor_cost: Amounts
    most_sensors: int
    sensor_vp: int
    sensor_power: int
    stand_ins: tuple[str, ...]

    @staticmethod
    def read(data: Mapping[str, Any], corrected: set[str]) -> "UpgradeBoard":
        upgrade = data["power_upgrade"]
        sensor = data["sensor"]
        if "sensor.resource_cost" in corrected:
            corrected = corrected | {"sensor.water_cost"}
        return UpgradeBoard(
            path=data["path"],
            base_power=data["base_power"],
            slots=tuple(Slot(row["resource"], row["power"]) for row in data["slots"] for _ in range(row["count"])),
            upgrade_is_free=upgrade["kind"] == "free_action",
            upgrade_worker=upgrade["worker"],
            upgrade_cost=_cost(upgrade),
            sensor_worker=sensor["worker"],
            sensor_cost=_cost(sensor),
            most_sensors=sensor["max_breakthroughs"],
            sensor_vp=sensor["vp"],
            sensor_power=sensor["power_per_breakthrough"],
            stand_ins=tuple(field for field in data["assumed"] if not _is_corrected(field, corrected)),
        )

    @property
    def ref(self) -> str:
        return f"{self.path} upgrade board"

    @property
    def sensor_reward(self) -> str:
        rewards = ["+1 card in each Adventure"]
        if self.sensor_vp:
            rewards.append(f"+{self.sensor_vp} VP")
        if self.sensor_power:
            rewards.append(f"+{self.sensor_power} Power")
        return ", ".join(rewards)

    def cubes(self, own: Pioneer) -> tuple[str, ...]:
        """The cube on each slot, or ""."""
        padded = own.cubes + ("",) * len(self.slots)
        return padded[: len(self.slots)]

    def power(self, player: AnachronyPlayer) -> int:
        """The player's standing Power (PIO-POW-1)."""
        own = player.part(Pioneer)
        cubes = sum([slot.power for slot, cube in zip(self.slots, own.cubes, strict=False) if cube])
        sensors = self.sensor_power * len(own.sensors)
        return self.base_power + cubes + sensors + benefit(player, "power") + own.extra_power

    def fill(self, own: Pioneer, opening: Opening) -> None:
        cubes = list(self.cubes(own))
        cubes[opening.slot] = opening.resource
        own.cubes = tuple(cubes)


@lru_cache(maxsize=1024)
def openings(board: UpgradeBoard, cubes: tuple[str, ...]) -> Sequence[Opening]:
    """Every way to put a cube on the board. Of like slots only the first counts."""
    found: dict[Slot, int] = {}
    for index, slot in enumerate(board.slots):
        if index >= len(cubes) or not cubes[index]:
            found.setdefault(slot, index)
    return [Opening(resource, index) for slot, index in found.items() for resource in slot.takes]


def _is_corrected(field: str, corrected: set[str]) -> bool:
    table = field.partition(".")[0]
    return field in corrected or table in corrected


def _cost(space: Mapping[str, Any]) -> Amounts:
    cost = {"water": space["water_cost"], **space.get("resource_cost", {})}
    return {name: amount for name, amount in cost.items() if amount}


@cache
def worker_needed(worker: str) -> str:
    if worker == "any":
        return "any Worker"
    article = "an" if worker[0] in "ae" else "a"
    return f"{article} {worker.title()}"


def mount(player: AnachronyPlayer, tile: str) -> None:
    """Moves a Breakthrough from the supply onto the Upgrade board for good (PIO-SEN-7)."""
    player.game.retire_breakthrough(tile)
    player.part(Pioneer).sensors += (tile,)
