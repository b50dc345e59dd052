"""How well a player stands, for bots: the score, and the VP that their means may still become."""

from itertools import accumulate
from typing import TYPE_CHECKING

from ._model.opponent import opponent_of
from ._model.player import AnachronyPlayer
from ._model.spots import building_spot
from ._model.terms import ACTIVE, COLUMNS, EXOSUIT, ROWS, TIRED
from ._phases.scoring import TALLIES, evacuation_points, may_evacuate
from ._phases.time import repayment
from ._phases.turn import fate_of

if TYPE_CHECKING:
    from ._game import Anachrony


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
_BREAKTHROUGHS = _Diminishing(0.9, 0.8, 0.5, 0.3)
_USES_PER_ERA = _Diminishing(0.85, 0.75, 0.7, 0.6, 0.5, 0.4)
"""Of the tiles on a board, Power Plants aside."""
_PLANTS_PER_ERA = _Diminishing(1.3, 0.55, 0.3)
_POWERED = 2.0
_NEEDS_NO_WORKER = 0.5
_DEBTS = {"neutronium": 1.0, EXOSUIT: 1.2, "scientist": 1.4, "engineer": 1.4, "administrator": 1.4}
_OTHER_DEBT = 0.55
_TRIP = 1.2
_PARADOX = 0.9
_EFFORT = {"water": 0.15, "occupied_spots": 0.6, "morale_position": 0.8}
_CLEARING_A_SPOT = 1.5
_GATHERING_A_PRICE = 0.9
"""In turns. A price counts for less than a building, or spending it would seem a step back."""
_GROWTH = 4.0
"""What an Evacuation gains for each Era spent preparing it."""
_FITTING_CARDS = {
    "dominance": ("workers", "morale"),
    "harmony": ("water", "occupied_spots"),
    "progress": ("breakthroughs", "superprojects"),
    "salvation": ("time_travel_range", "time_travels"),
}
"""The End-game cards that go with each Path's Evacuation conditions. The bots choose their Path by them."""
_GOOD_FIT = 6.0
_TILES_USED_PER_ERA = 2
"""How many Collapsing Capital tiles a player is expected to take in an Era."""


def evaluate(game: "Anachrony", player: AnachronyPlayer) -> float:
    if game.phase in ("setup", "draft"):
        fitting = [card for card in game.endgame_cards if card.id in _FITTING_CARDS.get(player.path, ())]
        return _GOOD_FIT * len(fitting)
    lines = game.scoresheet(player)
    if game.over or opponent_of(player):
        return sum(lines.values())
    ahead = _eras_ahead(game)
    acting = player not in game.passed
    time = ahead + 0.7 if acting else ahead  # in Eras, with what is left of this one
    usable = min(time / 2, 1)
    # Who leads on an End-game card says little while there is time to be overtaken.
    points = sum(lines.values()) - lines["Warp tiles"] - lines["End-game cards"] * (1 - 1 / (1 + 0.4 * time))

    stock = player.stock
    plants = TALLIES["power_plant"](player)
    means = sum([worth(stock[asset]) for asset, worth in _ASSETS.items()]) + _BREAKTHROUGHS(len(player.breakthroughs))
    points += usable * means + min(ahead, 1) * (_ENERGY(stock["energy"]) - _PARADOX * player.paradoxes)
    points += time * _USES_PER_ERA(len(player.built) - plants) + ahead * _PLANTS_PER_ERA(plants)
    points += _workforce(player, ahead, acting) + _evacuation(player, ahead, acting)
    if player.warped:
        points += _warp_tiles(player, ahead, acting, plants)
    return points


def _eras_ahead(game: "Anachrony") -> float:
    """How many more Eras to expect after this one. The game ends early when the Capital is used up."""
    figures = game.box.figures
    if game.collapsing:
        standing = [space for space, tile in game.collapsing.items() if tile and space not in game.taken]
        expected = len(standing) / (_TILES_USED_PER_ERA * len(game.players))
    else:
        expected = figures["impact_after_era"] + 2.3 - game.era
    return float(min(expected, figures["eras"] - game.era))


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
    """Each is a debt and a risk of Paradoxes, but with a Power Plant in range also a step of Time Travel."""
    box = player.game.box
    patience = min(ahead, 1)
    worth = 0.0
    for tile in player.warped:
        repayable = tile != EXOSUIT and player.stock.covers(repayment(player, tile))
        at_the_end = 0 if repayable else box.figures["unpaid_warp_vp"]
        worth += (1 - patience) * at_the_end - patience * _DEBTS.get(tile, _OTHER_DEBT)
    worth -= _PARADOX * _paradox_rolls(player) * min(ahead, 1.2 if plants else 2)
    if plants:
        return worth + _TRIP * _trips(player, ahead, acting, plants)
    if ahead > 2:  # there is still time to build a Power Plant
        worth += 0.4 * min(len(player.warped), 3)
    return worth


def _paradox_rolls(player: AnachronyPlayer) -> int:
    """On how many Eras the player has the most Warp tiles."""
    own = list(player.warped.values())
    others = [list(other.warped.values()) for other in player.around()[1:]]
    return len([era for era in set(own) if all(own.count(era) >= theirs.count(era) for theirs in others)])


def _trips(player: AnachronyPlayer, ahead: float, acting: bool, plants: int) -> float:
    """How many Warp tiles the player can expect to repay by Time Travel."""
    now = player.game.era
    reach = max([tile.entry.get("range_score", 0) for tile in player.built]) + player.modifier("power_plant_range")
    departure = now if acting else now + 1
    in_range = [era for era in player.warped.values() if departure - era <= reach and (era < now or ahead > 0)]
    eras_left = ahead + 0.5 if acting else ahead
    return min(len(in_range), plants * eras_left, player.time_travel_left)


def _evacuation(player: AnachronyPlayer, ahead: float, acting: bool) -> float:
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
