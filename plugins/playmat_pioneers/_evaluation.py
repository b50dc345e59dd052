"""For bots: what a player's Upgrade board and lasting cards are worth, in VP."""

from playmat_anachrony import Anachrony, AnachronyPlayer

from ._box.box import Box
from ._model.state import Pioneer

_USUAL_LAST_ERA = 6
_USEFUL_POWER = 15
_KEPT_CARD = 0.7
"""A search undervalues Adventures, since some of its lines try the wrong deck or decline a reward."""
# For each Era still to play.
_POWER = 0.13
_SENSOR = 0.25
_LASTING_CARD = 0.6


def evaluate(box: Box, game: Anachrony, player: AnachronyPlayer) -> float:
    if game.phase == "setup":
        return 0.0  # or the bots would always take the Path with the most base Power
    if not player.path:
        return 0.0
    own = player.part(Pioneer)
    eras_left = 0 if game.over else max(_USUAL_LAST_ERA + 0.5 - game.era, 0.3)
    lasting = sum(bool(card.free_action) for card in own.kept)
    power = min(box.power(player), _USEFUL_POWER)
    per_era = _POWER * power + _SENSOR * len(own.sensors) + _LASTING_CARD * lasting
    return eras_left * per_era + min(eras_left, 1) * _KEPT_CARD * len(own.kept)
