"""For bots: what a player's Guardians are worth, in VP."""

from playmat_anachrony import Anachrony, AnachronyPlayer

from ._box.box import enlisted

_USUAL_LAST_ERA = 6.3
_PER_ERA = (0.0, 1.1, 1.7, 2.0, 2.2, 2.3, 2.4)
"""By the number enlisted: each further Guardian competes with the others for the same six slots."""


def evaluate(game: Anachrony, player: AnachronyPlayer) -> float:
    return 0.0 if game.over else _PER_ERA[enlisted(player)] * max(_USUAL_LAST_ERA - game.era, 0)
