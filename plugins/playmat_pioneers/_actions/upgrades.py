"""The two Actions on an Exosuit Upgrade board."""

from collections.abc import Mapping, Sequence

from playmat import Amounts
from playmat_anachrony import ActionSpace, AnachronyPlayer, Piece, describe

from .._model.boards import Opening, UpgradeBoard, mount, openings, worker_needed
from .._model.state import Pioneer, shape_of


class PowerUpgrade(ActionSpace):
    """One of these serves the boards on which it is a Worker space, another those on which it is a Free Action."""

    def __init__(self, boards: Mapping[str, UpgradeBoard], free: bool) -> None:
        super().__init__("power upgrade", "free" if free else "worker")
        self.boards = boards
        self.free = free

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
        for opening in openings(board, player.part(Pioneer).cubes):
            if player.stock[opening.resource]:
                return None
        return "no empty slot takes a Resource that is at hand (PIO-UPG-5)"

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        return " or ".join(dict.fromkeys(self._gain(player, option) for option in self._options(player)))

    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        board = self.boards[player.path]
        options = self._options(player)

        def label(option: Opening) -> str:
            alike = sum(other.resource == option.resource for other in options)
            return option.resource if alike == 1 else f"{option.resource} on slot {option.slot + 1}"

        chosen = player.choose(
            options, "Put a cube on the Upgrade board", label=label, detail=lambda option: self._gain(player, option)
        )
        player.pay({chosen.resource: 1})
        board.fill(player.part(Pioneer), chosen)
        player.game.log("{}'s Power rises to {}", player, board.power(player))

    def _options(self, player: AnachronyPlayer) -> list[Opening]:
        options = openings(self.boards[player.path], player.part(Pioneer).cubes)
        return [option for option in options if player.stock[option.resource]]

    def _gain(self, player: AnachronyPlayer, option: Opening) -> str:
        slot = self.boards[player.path].slots[option.slot]
        return f"+{slot.power} Power for {describe({option.resource: 1})}"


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
        player.game.log("{} mounts that Breakthrough on the Upgrade board as a sensor", player)
        player.receive({"vp": board.sensor_vp})
        if board.sensor_power:
            player.game.log("{}'s Power rises to {}", player, board.power(player))


def _mountable(player: AnachronyPlayer) -> list[str]:
    mounted = [shape_of(tile) for tile in player.part(Pioneer).sensors]
    return [tile for tile in player.breakthroughs if shape_of(tile) not in mounted]
