"""For bots: the VP that an opponent is still likely to gain."""

from playmat_anachrony import Anachrony, AnachronyPlayer

_PER_EXOSUIT = 2.0
_USUAL_EXOSUITS = 4.5
_USUAL_LAST_ERA = 6
_HANDICAP = 25.0
"""A player's evaluation leaves out much of their own future. Without this, every position would look lost."""


def still_to_gain(game: Anachrony, player: AnachronyPlayer) -> float:
    """Counting its future keeps a bot from blaming a pass for the turns that the opponent takes after it."""
    if game.over or game.phase == "setup":
        return 0.0
    exosuits = _USUAL_EXOSUITS * (_USUAL_LAST_ERA - game.era)
    if game.phase == "power_up" and not any(player.powered.values()):
        exosuits += _USUAL_EXOSUITS
    elif player not in game.passed:
        exosuits += sum(player.powered.values())
    return _PER_EXOSUIT * exosuits - _HANDICAP
