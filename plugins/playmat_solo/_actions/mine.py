"""The Mine."""

from typing import NamedTuple

from playmat_anachrony import AnachronyPlayer, free_spaces, mine_resources

from .._model.holdings import gain_resources, lacking_first
from .action import Action


class Haul(NamedTuple):
    """A Mine space with its own Resource, and one from the pool."""

    space: str
    own: str
    pooled: str

    def partner_of(self, resource: str) -> str:
        return self.pooled if resource == self.own else self.own


class Mine(Action):
    """BOT-MINE-1 and BOT-MINE-2."""

    name = "Mine"
    site = "mine"
    why_there = ", the topmost free space with the best pair of Resources"

    def _best(self, player: AnachronyPlayer, spaces: list[str]) -> Haul:
        own = mine_resources(player.game)
        order = self.box.priority["mine"]
        stock = player.stock
        hauls = [Haul(space, own[space], pooled) for space in spaces for pooled in player.game.mine_pool]
        within_reach = [resource for haul in hauls for resource in (haul.own, haul.pooled)]
        first = lacking_first(order, within_reach, stock.get)
        hauls = [haul for haul in hauls if first in (haul.own, haul.pooled)]
        partners = [haul.partner_of(first) for haul in hauls]
        second = lacking_first(order, partners, lambda resource: resource == first or stock[resource])
        return hauls[partners.index(second)]

    def pick_space(self, player: AnachronyPlayer, free: list[str]) -> str:
        return self._best(player, free).space if player.game.mine_pool else free[0]

    def obstacle(self, player: AnachronyPlayer) -> str | None:
        return None if player.game.mine_pool else "the pool is empty"

    def aim(self, player: AnachronyPlayer) -> str:
        haul = self._best(player, free_spaces(player, self.site))
        return f"{haul.own} and {haul.pooled}"

    def carry_out(self, player: AnachronyPlayer) -> None:
        game = player.game
        just_taken = game.taken[-1]
        haul = self._best(player, [just_taken])
        order = self.box.priority["mine"]
        ranking = sorted(order, key=lambda resource: bool(player.stock[resource]))
        game.log("{} wants {}, in that order: what it lacks comes first (BOT-MINE-2)", player, tuple(ranking))
        game.mine_pool.remove(haul.pooled)
        gain_resources(self.box, player, [haul.own, haul.pooled])
