"""What a player's Evacuation is worth before it is made."""

from .._model.player import AnachronyPlayer
from .._model.spots import building_spot
from .._model.terms import COLUMNS, ROWS
from .._phases.scoring import TALLIES, evacuation_points, may_evacuate

_EFFORT = {"water": 0.15, "occupied_spots": 0.6, "morale_position": 0.8}
_CLEARING_A_SPOT = 1.5
_GATHERING_A_PRICE = 0.9
"""In turns. A price counts for less than a building, or spending it would seem a step back."""
_GROWTH = 4.0
"""What an Evacuation gains for each Era spent preparing it."""


def evacuation_worth(player: AnachronyPlayer, ahead: float, acting: bool) -> float:
    """A share of what evacuating would score, which grows as the condition comes nearer."""
    game = player.game
    if player.evacuation is None or player in game.evacuated:
        return 0.0
    entry = player.evacuation.entry
    if game.collapsing:
        # Once Evacuation is open, waiting for a better one risks that the others end the game.
        chance = 0.6 * min(ahead / 1.5, 1)
        growth = 0.0
    else:
        chance = 0.8
        growth = _GROWTH * min(ahead, 3)
    if acting and any(player.powered.values()):
        chance = max(chance, 0.5)
    if not may_evacuate(player):
        missing = max([_steps_missing(player, name, needed) for name, needed in entry["requires"].items()])
        chance *= 0.9 * min(0.2 + 0.16 * ahead, 0.65) ** missing
    # Half a set counts for something, or no single step would seem to lead to one.
    parts = [TALLIES[name](player) / size for name, size in entry["set"].items()]
    sets = int(min(parts))
    begun = sum([min(part - sets, 1) for part in parts]) / len(parts)
    return float(chance * (evacuation_points(player) + 0.6 * min(ahead, 1) * begun * entry["vp_per_set"] + growth))


def _steps_missing(player: AnachronyPlayer, name: str, needed: int) -> float:
    """About how many turns of effort lie between the player and one requirement."""
    missing = max(needed - TALLIES[name](player), 0)
    if missing and name in ROWS:
        return missing + _saving_up(player, name)
    return missing * _EFFORT.get(name, 1)


def _saving_up(player: AnachronyPlayer, row: str) -> float:
    """The further turns that a row's next building is away. Without this, no bot gathers its price."""
    spot = building_spot(player, row)
    if spot is None:
        return _CLEARING_A_SPOT
    cost = player.board.spot_cost[row][spot % COLUMNS]
    held = [min(player.stock.count(asset) / n, 1) for asset, n in cost.items() if n] or [1]
    return _GATHERING_A_PRICE * (1 - sum(held) / len(held))
