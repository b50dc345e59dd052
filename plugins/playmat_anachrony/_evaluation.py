"""How well a player stands, for bots: the score, and what their means may still become."""

from typing import TYPE_CHECKING

from ._player import AnachronyPlayer
from ._terms import ACTIVE, TIRED

if TYPE_CHECKING:
    from ._game import Anachrony

_WORTH = {
    "water": 0.25, "energy": 0.6, "titanium": 0.55, "uranium": 0.55, "gold": 0.55, "neutronium": 1.0,
    **dict.fromkeys(ACTIVE.values(), 1.2),
    **dict.fromkeys(TIRED.values(), 0.7),
}
_BUSY_WORKER, _POWERED_EXOSUIT, _PARADOX, _TILE_PER_ERA = 0.7, 0.6, -0.8, 0.4


def evaluate(game: "Anachrony", player: AnachronyPlayer) -> float:
    points = sum(game.score(player).values())
    if game.over:
        return points
    eras_left = game.box.figures["eras"] - game.era
    means = sum([worth * player.stock[name] for name, worth in _WORTH.items()])
    means += _BUSY_WORKER * len(player.busy_workers()) + _PARADOX * player.paradoxes
    if player not in game.passed:
        means += _POWERED_EXOSUIT * sum(player.powered.values())
    return float(points + means * min(1, (eras_left + 1) / 3) + _TILE_PER_ERA * eras_left * len(player.built))
