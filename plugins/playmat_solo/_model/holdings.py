"""An opponent's Workers, Resources, Breakthroughs and Warp tiles."""

from collections.abc import Callable, Iterable, Sequence

from playmat_anachrony import BREAKTHROUGHS, AnachronyPlayer

from .._box.box import Box
from .state import RESOURCES, WORKERS, Board


def lacking_first(order: Sequence[str], options: Iterable[str], has: Callable[[str], object]) -> str:
    """The option that it wants: one that it lacks before one that it has, and then by the order."""
    return min(options, key=lambda option: (bool(has(option)), order.index(option)))


def gain_worker(box: Box, player: AnachronyPlayer, worker: str) -> None:
    """BOT-RECRUIT-3."""
    workers = player.part(Board).workers
    workers[worker] += 1
    while all(workers.values()):
        for kind in WORKERS:
            workers[kind] -= 1
        player.game.log("{} has all four Worker types, and discards one of each (BOT-RECRUIT-3)", player)
        player.gain({"vp": box.vp["worker_set"]})


def gain_resources(box: Box, player: AnachronyPlayer, resources: Sequence[str]) -> None:
    """BOT-MINE-4."""
    player.gain({resource: resources.count(resource) for resource in resources})
    while all(player.stock[resource] for resource in RESOURCES):
        for resource in RESOURCES:
            player.stock[resource] -= 1
        player.game.log("{} has all four Resources, and discards one of each (BOT-MINE-4)", player)
        player.gain({"vp": box.vp["resource_set"]})


def shape_of(breakthrough: str) -> str:
    shape, _icon = BREAKTHROUGHS[breakthrough]
    return shape


def shapes(player: AnachronyPlayer) -> list[str]:
    return [shape_of(tile) for tile in player.breakthroughs]


def warp_tiles_on(player: AnachronyPlayer, era: int) -> int:
    return list(player.warped.values()).count(era)


def add_warp_tiles(player: AnachronyPlayer, era: int, count: int) -> None:
    """Its tiles are all alike, so each goes by its Era and its place in the pile there."""
    for _ in range(count):
        player.warped[f"{era}.{warp_tiles_on(player, era) + 1}"] = era


def fullest_era(player: AnachronyPlayer, latest: int) -> int | None:
    """The Era up to `latest` with most of its Warp tiles, the oldest of those tied."""
    eras = sorted(era for era in player.warped.values() if era <= latest)
    return max(eras, key=eras.count, default=None)


def take_back_warp_tile(player: AnachronyPlayer, latest: int) -> None:
    """Takes one from the fullest Era, if it has any."""
    era = fullest_era(player, latest)
    if era is not None:
        del player.warped[f"{era}.{warp_tiles_on(player, era)}"]
        player.game.log("{} takes back a Warp tile from Era {}, the oldest Era with the most of its tiles", player, era)


def advance_time_travel(box: Box, player: AnachronyPlayer) -> None:
    """One step, unless its track ends (BOT-TIME-3)."""
    if player.time_travel < len(box.time_travel_vp) - 1:
        player.time_travel += 1
        player.game.log("{} reaches step {} of its Time Travel track", player, player.time_travel)
