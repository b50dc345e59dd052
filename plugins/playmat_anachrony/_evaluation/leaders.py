"""What a Leader's ability is worth, in VP."""

from .._model.player import AnachronyPlayer

_PER_ERA = {
    "haulani": 0.2,
    "zaida": 0.7,
    "wolfe": 0.4,
    "samira": 0.8,
    "valerian": 0.5,
    "cornella": 0.8,
    "caratacus": 0.4,
    "amena": 0.3,
}
"""Estimates: what the ability gives less what it costs, at the prices of `means`, over the Eras of a game."""
_BOUGHT_IN_CLEAN_UP = {"zaida": 0.6, "samira": 0.1, "cornella": 0.7}
"""What the ability gains for its Water. It is lost if the Water has been spent by then."""


def worth_of_choosing(player: AnachronyPlayer, ahead: float) -> float:
    """A Leader's worth for the game, against the other one of their Path. So it does not sway the choice of Path."""
    if player.leader is None:
        return 0.0
    best = max([_PER_ERA.get(leader, 0.0) for leader in player.game.box.paths[player.path].entry["leaders"]])
    return ahead * (_PER_ERA.get(str(player.leader.id), 0.0) - best)


def leader_worth(player: AnachronyPlayer, ahead: float, acting: bool) -> float:
    leader = player.leader
    worth = worth_of_choosing(player, ahead)
    buys_soon = leader and leader.id in _BOUGHT_IN_CLEAN_UP and player.game.phase == "actions"
    if leader and buys_soon and player.stock["water"] >= leader.entry["water"]:
        worth += _BOUGHT_IN_CLEAN_UP[str(leader.id)] * min(ahead, 1)
    return worth
