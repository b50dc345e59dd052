"""The Worker spaces and Free Actions of a Player board."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal

from playmat import Amounts

from .._model.components import Entry, Leader, Tile
from .._model.player import AnachronyPlayer
from .._model.spaces import ActionSpace, Piece, Retrieval, carry_out
from .._model.terms import ANOMALY, WORKERS, a
from .._phases.paradox import gain_paradoxes, remove_anomaly, remove_paradoxes
from .._phases.turn import ExtraPlacement
from .effects import Chameleon, first_refusal

if TYPE_CHECKING:
    from .._box.box import Box

_MOTIVATING_ROWS = ("power_plant", "factory", "lab")


def own_spaces(box: "Box") -> Iterator[ActionSpace]:
    yield from (Supply("worker"), Supply("free"), AnomalySpace(box.anomaly), ForceWorkers("force workers", "free"))
    yield from (Haulani(box.leaders["haulani"]), Caratacus(box.leaders["caratacus"]))
    yield from (TileSpace(tile) for tile in box.tiles if tile.entry["kind"] in ("worker", "free"))


def _barring_all_but(admitted: str) -> dict[str | None, str]:
    barred = [worker for worker in WORKERS if admitted != "any" and worker not in (admitted, "genius")]
    return dict.fromkeys(barred, f"it takes {a(admitted)} (ANA-TURN-7)")


class Supply(ActionSpace):
    def __init__(self, kind: Literal["worker", "free"]) -> None:
        super().__init__("supply", kind)
        if kind == "worker":
            self._other_kind = "Supply is a Free Action on this Player board, and takes no Worker (ANA-SIDEB-5)"
        else:
            self._other_kind = "Supply takes a Worker (ANA-SUPPLY-1)"

    def closed(self, player: AnachronyPlayer) -> str | None:
        return None if player.board.supply_kind == self.kind else self._other_kind

    def costs(self, player: AnachronyPlayer) -> Sequence[Amounts]:
        return ({"water": supply_water(player)},)

    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        player.refresh_workers()
        player.gain_morale()

    def retrieval(self, player: AnachronyPlayer, piece: Piece) -> Retrieval:
        motivated = player.board.supply_motivates_administrator and piece.counts_as("administrator")
        return "motivated" if motivated else "tired"

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        return "Tired Workers become Active; +1 Morale"


def supply_water(player: AnachronyPlayer) -> int:
    """ANA-SUPPLY-3."""
    water = player.board.supply_water[player.morale - 1]
    halvings = player.modifier("halve_supply_cost")
    if halvings > 1:
        return 0
    return (water + 1) // 2 if halvings else water


class ForceWorkers(ActionSpace):
    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        player.refresh_workers()
        player.lose_morale()

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        if player.morale > 1:
            return "Tired Workers become Active; -1 Morale"
        if player.modifier("no_low_morale_penalty"):
            return "Tired Workers become Active"
        return "Tired Workers become Active; lose a Worker"


class AnomalySpace(ActionSpace):
    def __init__(self, entry: Entry) -> None:
        super().__init__(ANOMALY, "worker")
        self._costs = entry["cost_options"]
        self._barred = _barring_all_but(entry["worker"])

    def closed(self, player: AnachronyPlayer) -> str | None:
        return None if player.anomalies else "there is no Anomaly to remove (ANA-ANOM-8)"

    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        # The Worker leaves at once, and each further Anomaly is a space of its own.
        player.placed.pop()
        player.used.pop()
        remove_anomaly(player)
        player.game.log("{}'s {} is lost with the Anomaly", player, piece.word.title())

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        return "remove an Anomaly; the Worker is lost"


class TileSpace(ActionSpace):
    """The action of a building or Superproject."""

    def __init__(self, tile: Tile) -> None:
        super().__init__(f"use {tile.id}", tile.entry["kind"], cost=tile.entry["cost"], source=tile)
        self.tile = tile
        self._barred = _barring_all_but(tile.entry.get("worker", "any"))
        self.copies = any(isinstance(task, Chameleon) for task in tile.effect)

    def closed(self, player: AnachronyPlayer) -> str | None:
        if self.tile not in player.built:
            return f"{self.tile} is not on {player}'s board (ANA-BLD-1)"
        return "an Anomaly covers it (ANA-ANOM-5)" if self.tile in player.covered else None

    def refusal(self, player: AnachronyPlayer, piece: Piece) -> str | None:
        return first_refusal(self.tile.effect, player, piece, self.outlay(player, piece))

    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        with player.game.caused_by(self.tile):
            carry_out(player, self.tile.effect, piece)

    def retrieval(self, player: AnachronyPlayer, piece: Piece) -> Retrieval:
        tile = player.copied if self.copies and player.copied else self.tile
        retrieve: Retrieval | Literal["motivated_if_administrator"] = tile.entry["retrieve"]
        if retrieve == "motivated_if_administrator":
            retrieve = "motivated" if piece.counts_as("administrator") else "tired"
        return "motivated" if retrieve == "tired" and _inspires_scientist(player, tile, piece) else retrieve

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        return "; ".join(task.gives(player, piece) for task in self.tile.effect)


def _inspires_scientist(player: AnachronyPlayer, tile: Tile, piece: Piece) -> bool:
    """ANA-SIDEB-7 and ANA-SIDEB-8."""
    return (
        "ANA-SIDEB-7" in player.board.special_rules
        and piece.counts_as("scientist")
        and tile.row in _MOTIVATING_ROWS
        and tile.entry["worker"] in ("any", "scientist")
        and tile in player.built
    )


class LeaderAction(ActionSpace):
    def __init__(self, leader: Leader) -> None:
        super().__init__(f"use {leader.id}", "free", source=leader)
        self.leader = leader
        self._not_theirs = f"that takes {leader} as Leader (ANA-SETUP-12)"

    def closed(self, player: AnachronyPlayer) -> str | None:
        return None if player.leader is self.leader else self._not_theirs

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        return self.leader.text.rstrip(".")


class Haulani(LeaderAction):
    _placement = ExtraPlacement(on_main_board=False)

    def refusal(self, player: AnachronyPlayer, piece: Piece) -> str | None:
        return self._placement.refusal(player)

    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        self._placement.perform(player)


class Caratacus(LeaderAction):
    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        water = self.leader.entry["water"]
        ways = {"gain": f"+{water} Water, +1 Paradox", "pay": f"-{water} Water, -1 Paradox"}
        options = ways if player.can_pay({"water": water}) else ["gain"]
        if player.choose(options, "Gain Water, or pay it?", detail=ways.__getitem__) == "gain":
            player.gain({"water": water})
            gain_paradoxes(player)
        else:
            player.pay_cost({"water": water})
            remove_paradoxes(player, 1)
