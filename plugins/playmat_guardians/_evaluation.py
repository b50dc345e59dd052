"""For bots: what a player's Guardians are worth, in VP."""

from playmat_anachrony import Anachrony, AnachronyPlayer

from ._box import enlisted

_LAST_ERA = 7
_PER_ERA = (0.0, 1.2, 2.1, 2.7, 3.0, 3.1, 3.2)
"""By the number enlisted: each further Guardian competes with the others for the same six slots."""


def evaluate(game: Anachrony, player: AnachronyPlayer) -> float:
    return 0.0 if game.over else _PER_ERA[enlisted(player)] * (_LAST_ERA - game.era)
