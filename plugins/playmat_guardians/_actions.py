"""Enlisting a Guardian, and acting on its spot."""

from collections.abc import Sequence

from playmat import Amounts
from playmat_anachrony import NOBODY, ActionSpace, AnachronyPlayer, Construct, Piece, Recruit, Research, Task, grant

from ._box.box import GUARDIAN, Box, Markers, Spot

_NOTHING: Amounts = {}
_CAPITAL_ACTIONS = {"construct": Construct, "recruit": Recruit, "research": Research}


def enlist(player: AnachronyPlayer, spot: int) -> None:
    player.part(Markers).spots += (spot,)
    player.game.log("{} enlists the Guardian of spot {}", player, spot)


class Enlist(Task):
    """The last step of the World Council Action."""

    name = "enlist"
    text = "enlist a Guardian"

    def __init__(self, box: Box) -> None:
        self.box = box

    def refusal(self, player: AnachronyPlayer, piece: Piece = NOBODY, after: Amounts = _NOTHING) -> str | None:
        free = self.box.free_spots(player.game)
        for spot in free:
            # The Grand Reservoir may save on the space, but never on the price.
            if player.stock.covers(spot.assets) and player.can_pay(spot.price, after):
                return None
        if free:
            return "no Guardian's price can be paid in full (GUA-ENLIST-10)"
        return "every Guardian has been enlisted (GUA-ENLIST-8)"

    def perform(self, player: AnachronyPlayer, piece: Piece = NOBODY, *, optional: bool = False) -> bool:
        spots = [spot for spot in self.box.free_spots(player.game) if player.stock.covers(spot.price)]
        spot = player.ask(spots, "Enlist which Guardian?", optional, detail=lambda spot: spot.price_text)
        if spot is None:
            return False
        enlist(player, spot.number)
        player.pay(spot.price)
        return True


class SpotSpace(ActionSpace):
    """A spot as its owner's Action space."""

    def __init__(self, spot: Spot, cost: Amounts, actions: Sequence[str]) -> None:
        super().__init__(str(spot), "hex", cost=cost)
        self.number = spot.number
        self.tasks: list[Task] = [_CAPITAL_ACTIONS[action]() for action in actions]

    def closed(self, player: AnachronyPlayer) -> str | None:
        if self.number in player.part(Markers).spots:
            return None
        return "a spot serves only the player whose Path marker is on it (GUA-SPACE-2)"

    def refusal(self, player: AnachronyPlayer, piece: Piece) -> str | None:
        if piece.exosuit != GUARDIAN:
            return "only a Guardian can use a spot (GUA-SPACE-1)"
        after = self.outlay(player, piece)
        if all(task.refusal(player, piece, after) for task in self.tasks):
            return "no Capital Action could be carried out (GUA-SPACE-7)"
        return None

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        after = self.outlay(player, piece)
        return " or ".join(task.name.title() for task in self.tasks if not task.refusal(player, piece, after))

    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        grant(player, self.tasks, piece, optional=False)
