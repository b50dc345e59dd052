"""The Actions that take no Exosuit: Time Travel, Remove Anomaly and Reboot."""

from collections import Counter

from playmat_anachrony import AnachronyPlayer, describe

from .._model.holdings import advance_time_travel, fullest_era, take_back_warp_tile
from .._model.state import TUG
from .action import Action

_PRICE_IN_TUG = 2


class TimeTravel(Action):
    """BOT-TIME-1 to BOT-TIME-3."""

    name = "Time Travel"

    def obstacle(self, player: AnachronyPlayer) -> str | None:
        return None if fullest_era(player, player.game.era - 1) else "it has no tile in the past"

    def aim(self, player: AnachronyPlayer) -> str:
        return f"a tile from Era {fullest_era(player, player.game.era - 1)}"

    def carry_out(self, player: AnachronyPlayer) -> None:
        take_back_warp_tile(player, player.game.era - 1)
        advance_time_travel(self.box, player)


class RemoveAnomaly(Action):
    """BOT-ANOM-1 to BOT-ANOM-3."""

    name = "Remove Anomaly"

    def obstacle(self, player: AnachronyPlayer) -> str | None:
        if not player.anomalies:
            return "it has no Anomaly"
        can_pay = player.stock["neutronium"] or player.stock.count("tug") >= _PRICE_IN_TUG
        return None if can_pay else "it has too few Resources"

    def _price(self, player: AnachronyPlayer) -> Counter[str]:
        order = self.box.priority["discard"]
        worth = {resource: player.stock[resource] for resource in order}
        worth["neutronium"] *= _PRICE_IN_TUG
        if max(order, key=worth.__getitem__) == "neutronium" or player.stock.count("tug") < _PRICE_IN_TUG:
            return Counter(["neutronium"])
        price: Counter[str] = Counter()
        for _ in range(_PRICE_IN_TUG):
            resource = max([resource for resource in order if resource in TUG], key=worth.__getitem__)
            worth[resource] -= 1
            price[resource] += 1
        return price

    def aim(self, player: AnachronyPlayer) -> str:
        return f"pays {describe(self._price(player))}"

    def carry_out(self, player: AnachronyPlayer) -> None:
        player.game.log("{} uses what it has most of, a neutronium counting as two (BOT-ANOM-2)", player)
        player.pay(self._price(player))
        remove_anomaly(player)


def remove_anomaly(player: AnachronyPlayer) -> None:
    """Removes one at no cost, if it has any."""
    if player.loose_anomalies:
        player.loose_anomalies -= 1
        player.game.log("{} removes an Anomaly", player)


class Reboot(Action):
    """BOT-REBOOT-1."""

    name = "Reboot"

    def aim(self, player: AnachronyPlayer) -> str:
        return "nothing"

    def carry_out(self, player: AnachronyPlayer) -> None:
        player.game.log("Nothing happens (BOT-REBOOT-1)")
