"""What a player's assets, Workers, buildings and Warp tiles may still become, in VP."""

from itertools import accumulate

from .._model.player import AnachronyPlayer
from .._model.terms import ACTIVE, EXOSUIT, TIRED
from .._phases.scoring import TALLIES
from .._phases.time import repayment
from .._phases.turn import fate_of


class _Diminishing:
    """The worth of holding so many of a thing, from that of each one in turn. Further ones are like the last."""

    def __init__(self, *each: float) -> None:
        self._totals = [0.0, *accumulate(each)]
        self._last = each[-1]

    def __call__(self, count: int) -> float:
        listed = len(self._totals) - 1
        return self._totals[count] if count <= listed else self._totals[-1] + self._last * (count - listed)


_ASSETS = {
    "titanium": _Diminishing(1.0, 1.1, 0.85, 0.85, 0.5, 0.4, 0.25),
    "uranium": _Diminishing(0.8, 0.6, 0.35, 0.25),
    "gold": _Diminishing(0.8, 0.6, 0.35, 0.25),
    "neutronium": _Diminishing(1.4, 0.9, 0.5),
    "water": _Diminishing(0.45, 0.4, 0.35, 0.3, 0.3, 0.3, 0.3, 0.2, 0.2, 0.1),
}
_ENERGY = _Diminishing(1.3, 1.2, 1.1, 0.9, 0.7, 0.4, 0.2)
_WORKERS = _Diminishing(2.4, 2.1, 1.8, 1.4, 1.0, 0.7, 0.5, 0.3)
_AWAKE = _Diminishing(0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1)
"""On top of `_WORKERS`, for those who are Active or will come back so."""
_BREAKTHROUGHS = _Diminishing(0.7, 0.6, 0.4, 0.3)
_USES_PER_ERA = _Diminishing(0.85, 0.75, 0.7, 0.6, 0.5, 0.4)
"""Of the buildings on a board, Power Plants aside."""
_PLANTS_PER_ERA = _Diminishing(1.3, 0.55, 0.3)
_POWERED = 2.0
_NEEDS_NO_WORKER = 0.5
_DEBTS = {"neutronium": 1.0, EXOSUIT: 1.2, "scientist": 1.4, "engineer": 1.4, "administrator": 1.4}
_OTHER_DEBT = 0.55
_TRIP = 1.2
_PARADOX = 0.9


def means_worth(player: AnachronyPlayer, ahead: float, acting: bool) -> float:
    """`ahead` counts the Eras after this one, and `acting` tells that the player has not passed in this."""
    time = time_left(ahead, acting)
    stock = player.stock
    plants = TALLIES["power_plant"](player)
    held = sum([worth(stock[asset]) for asset, worth in _ASSETS.items()]) + _BREAKTHROUGHS(len(player.breakthroughs))
    points = min(time / 2, 1) * held + min(ahead, 1) * (_ENERGY(stock["energy"]) - _PARADOX * player.paradoxes)
    points += time * _USES_PER_ERA(TALLIES["building"](player) - plants) + ahead * _PLANTS_PER_ERA(plants)
    points += _workforce(player, ahead, acting)
    if player.warped:
        points += _warp_tiles(player, ahead, acting, plants)
    return points


def time_left(ahead: float, acting: bool) -> float:
    """In Eras, with what is left of this one."""
    return ahead + 0.7 if acting else ahead


def cost_of_paradox_roll(player: AnachronyPlayer, ahead: float) -> float:
    """What it costs to have the most Warp tiles on one Era."""
    return _PARADOX * min(ahead, 1.2 if TALLIES["power_plant"](player) else 2)


def _workforce(player: AnachronyPlayer, ahead: float, acting: bool) -> float:
    stock = player.stock
    active = sum([stock[name] for name in ACTIVE.values()])
    tired = sum([stock[name] for name in TIRED.values()])
    owned = active + tired + len(player.set_aside)
    awake = active
    for move in player.placed:
        space, piece = player.game.box.placements[move]
        if piece.worker:
            fate = fate_of(player, space, piece.worker)
            if fate != "dies":
                owned += 1
            if fate == "motivated":
                awake += 1
    worth = min(ahead / 3, 1) * (_WORKERS(owned) + 0.4 * stock.count("genius")) + min(ahead, 1) * _AWAKE(awake)
    if acting:
        ordinary = player.powered[EXOSUIT]
        worth += _POWERED * min(ordinary, active + 0.5 * min(tired, max(ordinary - active, 0)))
        worth += (_POWERED + _NEEDS_NO_WORKER) * (sum(player.powered.values()) - ordinary)
    return worth


def _warp_tiles(player: AnachronyPlayer, ahead: float, acting: bool, plants: int) -> float:
    """Each is a debt, but with a Power Plant in range also a step of Time Travel."""
    box = player.game.box
    patience = min(ahead, 1)
    worth = 0.0
    for tile in player.warped:
        repayable = tile != EXOSUIT and player.stock.covers(repayment(player, tile))
        at_the_end = 0 if repayable else box.figures["unpaid_warp_vp"]
        worth += (1 - patience) * at_the_end - patience * _DEBTS.get(tile, _OTHER_DEBT)
    if plants:
        return worth + _TRIP * _trips(player, ahead, acting, plants)
    if ahead > 2:  # there is still time to build a Power Plant
        worth += 0.4 * min(len(player.warped), 3)
    return worth


def _trips(player: AnachronyPlayer, ahead: float, acting: bool, plants: int) -> float:
    """How many Warp tiles the player can expect to repay by Time Travel."""
    now = player.game.era
    reach = max([tile.entry.get("range_score", 0) for tile in player.built]) + player.modifier("power_plant_range")
    departure = now if acting else now + 1
    in_range = [era for era in player.warped.values() if departure - era <= reach and (era < now or ahead > 0)]
    eras_left = ahead + 0.5 if acting else ahead
    return min(len(in_range), plants * eras_left, player.time_travel_left)
