"""The Exosuit Upgrade boards, and the two Actions on them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

from playmat import Amounts
from playmat_anachrony import ActionSpace, AnachronyPlayer, Piece, describe

from ._state import TUG, Pioneer, benefit, shape_of


class Slot(NamedTuple):
    resource: str
    power: int

    @property
    def takes(self) -> tuple[str, ...]:
        return TUG if self.resource == "tug" else (self.resource,)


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
        upgrade, sensor = data["power_upgrade"], data["sensor"]
        if "sensor.resource_cost" in corrected:
            corrected = corrected | {"sensor.water_cost"}
        return UpgradeBoard(
            path=data["path"],
            base_power=data["base_power"],
            slots=tuple(Slot(s["resource"], s["power"]) for s in data["slots"] for _ in range(s["count"])),
            upgrade_is_free=upgrade["kind"] == "free_action",
            upgrade_worker=upgrade["worker"],
            upgrade_cost=_cost(upgrade),
            sensor_worker=sensor["worker"],
            sensor_cost=_cost(sensor),
            most_sensors=sensor["max_breakthroughs"],
            sensor_vp=sensor["vp"],
            sensor_power=sensor["power_per_breakthrough"],
            stand_ins=tuple(f for f in data["assumed"] if corrected.isdisjoint((f, f.partition(".")[0]))),
        )

    @property
    def ref(self) -> str:
        return f"{self.path} upgrade board"

    @property
    def sensor_reward(self) -> str:
        rewards = [f"+{n} {what}" for n, what in ((self.sensor_vp, "VP"), (self.sensor_power, "Power")) if n]
        return ", ".join(["+1 card in each Adventure", *rewards])

    def filling(self, own: Pioneer) -> list[tuple[Slot, str]]:
        """Each slot with the cube on it, or ""."""
        return list(zip(self.slots, own.cubes + ("",) * len(self.slots), strict=False))

    def power(self, player: AnachronyPlayer) -> int:
        """The player's standing Power (PIO-POW-1)."""
        own = player.part(Pioneer)
        cubes = sum([slot.power for slot, cube in zip(self.slots, own.cubes, strict=False) if cube])
        return self.base_power + cubes + self.sensor_power * len(own.sensors) + benefit(player, "power")

    def fill(self, own: Pioneer, resource: str, index: int) -> None:
        own.cubes = tuple(resource if i == index else cube for i, (_, cube) in enumerate(self.filling(own)))


@lru_cache(maxsize=1024)
def openings(board: UpgradeBoard, cubes: tuple[str, ...]) -> Sequence[tuple[str, int]]:
    """Each Resource that an empty slot takes, with that slot's index. Of like slots only the first counts."""
    found: dict[Slot, int] = {}
    for index, slot in enumerate(board.slots):
        if index >= len(cubes) or not cubes[index]:
            found.setdefault(slot, index)
    return [(resource, index) for slot, index in found.items() for resource in slot.takes]


def _cost(space: Mapping[str, Any]) -> Amounts:
    return {name: n for name, n in {"water": space["water_cost"], **space.get("resource_cost", {})}.items() if n}


@cache
def worker_needed(worker: str) -> str:
    return "any Worker" if worker == "any" else f"{'an' if worker[0] in 'ae' else 'a'} {worker.title()}"


class PowerUpgrade(ActionSpace):
    """One of these serves the boards on which it is a Worker space, another those on which it is a Free Action."""

    def __init__(self, boards: Mapping[str, UpgradeBoard], free: bool) -> None:
        super().__init__("power upgrade", "free" if free else "worker")
        self.boards, self.free = boards, free

    def closed(self, player: AnachronyPlayer) -> str | None:
        if self.boards[player.path].upgrade_is_free == self.free:
            return None
        if self.free:
            return "Power Upgrade takes a Worker on this Path's board (PIO-UPG-3)"
        return "Power Upgrade is a Free Action on this Path's board, and takes no Worker (PIO-UPG-4)"

    def costs(self, player: AnachronyPlayer) -> Sequence[Amounts]:
        cost = self.boards[player.path].upgrade_cost
        return (cost,) if cost else super().costs(player)

    def refusal(self, player: AnachronyPlayer, piece: Piece) -> str | None:
        board = self.boards[player.path]
        worker = board.upgrade_worker
        if not (self.free or worker == "any" or piece.counts_as(worker)):
            return f"this Path's Power Upgrade needs {worker_needed(worker)} (PIO-UPG-3)"
        for resource, _ in openings(board, player.part(Pioneer).cubes):
            if player.stock[resource]:
                return None
        return "no empty slot takes a Resource that is at hand (PIO-UPG-5)"

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        return " or ".join(dict.fromkeys(self._gain(player, option) for option in self._options(player)))

    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        board, options = self.boards[player.path], self._options(player)

        def label(option: tuple[str, int]) -> str:
            resource, index = option
            rivals = sum(other == resource for other, _ in options)
            return resource if rivals == 1 else f"{resource} on slot {index + 1}"

        resource, index = player.choose(
            options, "Put a cube on the Upgrade board", label=label, detail=lambda option: self._gain(player, option)
        )
        player.pay({resource: 1})
        board.fill(player.part(Pioneer), resource, index)
        player.game.log("{}'s Power rises to {}", player, board.power(player))

    def _options(self, player: AnachronyPlayer) -> list[tuple[str, int]]:
        stock = player.stock
        return [option for option in openings(self.boards[player.path], player.part(Pioneer).cubes) if stock[option[0]]]

    def _gain(self, player: AnachronyPlayer, option: tuple[str, int]) -> str:
        return f"+{self.boards[player.path].slots[option[1]].power} Power for {describe({option[0]: 1})}"


class SensorUpgrade(ActionSpace):
    def __init__(self, boards: Mapping[str, UpgradeBoard]) -> None:
        super().__init__("sensor upgrade", "worker")
        self.boards = boards

    def costs(self, player: AnachronyPlayer) -> Sequence[Amounts]:
        return (self.boards[player.path].sensor_cost,)

    def refusal(self, player: AnachronyPlayer, piece: Piece) -> str | None:
        board = self.boards[player.path]
        if board.sensor_worker != "any" and not piece.counts_as(board.sensor_worker):
            return f"this Path's Sensor Upgrade needs {worker_needed(board.sensor_worker)} (PIO-SEN-1)"
        if len(player.part(Pioneer).sensors) >= board.most_sensors:
            return "the Upgrade board holds no more Breakthroughs (PIO-SEN-4)"
        if not (player.breakthroughs and _mountable(player)):
            return "it takes a Breakthrough of a shape that the Upgrade board lacks (PIO-SEN-4)"
        return None

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        return f"{self.boards[player.path].sensor_reward}, for a Breakthrough"

    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        board = self.boards[player.path]
        tile = player.choose(_mountable(player), "Move a Breakthrough onto the Upgrade board")
        player.return_breakthrough(tile)
        mount(player, tile)
        player.game.log("{} mounts it on the Upgrade board as a sensor", player)
        player.receive({"vp": board.sensor_vp})
        if board.sensor_power:
            player.game.log("{}'s Power rises to {}", player, board.power(player))


def _mountable(player: AnachronyPlayer) -> list[str]:
    mounted = [shape_of(tile) for tile in player.part(Pioneer).sensors]
    return [tile for tile in player.breakthroughs if shape_of(tile) not in mounted]


def mount(player: AnachronyPlayer, tile: str) -> None:
    """Moves a Breakthrough from the supply onto the Upgrade board for good (PIO-SEN-7)."""
    player.game.retire_breakthrough(tile)
    player.part(Pioneer).sensors += (tile,)
