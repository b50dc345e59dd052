"""What Superprojects are worth beyond their VP: those built, and the one that a player is nearest to building."""

from .._model.components import Entry, Superproject
from .._model.player import AnachronyPlayer
from .._model.spots import superproject_spots
from .._model.terms import BREAKTHROUGHS
from .means import time_left

_PER_ERA = {
    "anti_gravity_field": 1.3,
    "archive_of_the_eras": 1.2,
    "cloning_vat": 1.3,
    "dark_matter_converter": 0.9,
    "exocrawler": 0.9,
    "grand_reservoir": 1.2,
    "outback_conditioner": 1.6,
    "particle_collider": 0.9,
    "quantum_chameleon": 1.2,
    "synthetic_endorphins": 1.3,
    "tectonic_drill": 1.3,
    "temporal_tourism": 1.5,
    "uranium_cores": 2.0,
    "welfare_society": 1.5,
}
"""Estimates of what an ability brings. The rest do their work at once, or show in the score or the Evacuation."""
_OTHER_PER_ERA = 0.7
_READY_FOR_NEXT_ERA = 2.4
_READY_NOW = 1.6
"""Less than for the next Era's, or having the price in hand would seem as good as building."""
_PROSPECT_MET = 2.0
"""Building uses up the prospect. So much of it stays until the end, or a bot would keep putting it off."""
_LACKING_A_SHAPE = 0.5
_LACKING_AN_ICON = 0.15
_LACKING_AN_ASSET = 0.8
_WATER_PER_ASSET = 3


def superprojects_worth(player: AnachronyPlayer, ahead: float, acting: bool) -> float:
    built = [tile for tile in player.built if isinstance(tile, Superproject)]
    time = time_left(ahead, acting)
    worth = time * sum([_PER_ERA.get(str(tile.id), _OTHER_PER_ERA) for tile in built])
    worth += min(time, 1) * _PROSPECT_MET * len(built)
    if player.breakthroughs and superproject_spots(player):
        worth += _prospect(player, ahead, acting)
    return worth


def _prospect(player: AnachronyPlayer, ahead: float, acting: bool) -> float:
    """Without this, no bot researches the right shapes or keeps the price together."""
    game = player.game
    best = 0.0
    in_focus = game.timeline[player.focus - 1]
    if in_focus and acting and (game.phase != "actions" or any(player.powered.values())):
        best = _READY_NOW * _readiness(player, in_focus)
    if ahead and (upcoming := game.timeline[game.era]):
        best = max(best, _READY_FOR_NEXT_ERA * min(ahead, 1) * _readiness(player, upcoming))
    return best


def _readiness(player: AnachronyPlayer, project: Superproject) -> float:
    """1 if the player holds the whole price, and less for each thing that is missing."""
    lacking = 0.0
    for asset, amount in project.entry["build_cost"].items():
        short = max(amount - player.stock.count(asset), 0)
        lacking += short / _WATER_PER_ASSET if asset == "water" else short
    researched = max([_researched(player, option) for option in project.entry["breakthrough_options"]], default=1.0)
    return float(researched * _LACKING_AN_ASSET**lacking)


def _researched(player: AnachronyPlayer, wanted: list[Entry]) -> float:
    """How near the player's Breakthroughs come to one way of paying. It is 0 if none of them helps."""
    held = [BREAKTHROUGHS[tile] for tile in player.breakthroughs]
    share = 1.0
    for tile in wanted:
        for shape, icon in held:
            if tile["shape"] in (shape, "any") and tile["icon"] in (icon, "any"):
                held.remove((shape, icon))
                break
        else:
            share *= _LACKING_A_SHAPE if tile["icon"] == "any" else _LACKING_AN_ICON
    return share if len(held) < len(player.breakthroughs) else 0.0
