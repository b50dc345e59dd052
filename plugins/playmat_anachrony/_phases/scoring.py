"""What is counted for Evacuation, for the End-game cards and in the final score."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from .._model.components import Superproject
from .._model.opponent import opponent_of, with_boards
from .._model.player import AnachronyPlayer
from .._model.terms import ASSETS, BREAKTHROUGHS, RESOURCES, ROWS, SHAPES, WORKERS
from .time import untangle

if TYPE_CHECKING:
    from .._game import Anachrony


class Measure(NamedTuple):
    """The name of an End-game card, and what it counts."""

    name: str
    tally: Callable[[AnachronyPlayer], int]


class _Standing(NamedTuple):
    """What decides the winner, in order (ANA-SCORE-7)."""

    points: int
    water: int
    resources: int


def _in_stock(name: str, player: AnachronyPlayer) -> int:
    return player.stock[name]


def _in_row(row: str, player: AnachronyPlayer) -> int:
    return sum([tile.row == row for tile in player.built])


def _workers(worker: str, player: AnachronyPlayer) -> int:
    """Active, Tired and busy, by true type (ANA-EVAC-7)."""
    busy = player.busy_workers()
    return player.stock.count(worker) + (len(busy) if worker == "any_worker" else busy.count(worker))


def _superprojects(player: AnachronyPlayer) -> int:
    return _in_row("", player)


def _total_range(player: AnachronyPlayer) -> int:
    return sum([tile.entry.get("range_score", 0) for tile in player.built])


TALLIES: dict[str, Callable[[AnachronyPlayer], int]] = {
    **{asset: partial(_in_stock, asset) for asset in ASSETS},
    **{row: partial(_in_row, row) for row in ROWS},
    **{worker: partial(_workers, worker) for worker in (*WORKERS, "any_worker")},
    "building": lambda player: len(player.built) - _superprojects(player),
    "superproject": _superprojects,
    "occupied_spots": lambda player: len(player.spots) - player.spots.count(None),
    "anomaly": lambda player: player.anomalies,
    "breakthrough": lambda player: len(player.breakthroughs),
    "morale_position": lambda player: player.morale,
    "time_travel_step": lambda player: player.time_travel,
}
"""What an Evacuation condition can count."""

ENDGAME_MEASURES = {
    "workers": Measure("Most Workers", TALLIES["any_worker"]),
    "water": Measure("Most Water", TALLIES["water"]),
    "breakthroughs": Measure("Most Breakthroughs", TALLIES["breakthrough"]),
    "occupied_spots": Measure("Most Occupied Spots", TALLIES["occupied_spots"]),
    "morale": Measure("Highest Morale", TALLIES["morale_position"]),
    "time_travel_range": Measure("Highest Time Travel Range", _total_range),
    "superprojects": Measure("Most Superprojects", _superprojects),
    "time_travels": Measure("Most Time Travels", TALLIES["time_travel_step"]),
}


def may_evacuate(player: AnachronyPlayer) -> bool:
    """Whether the base condition holds (ANA-EVAC-1, ANA-EVAC-6)."""
    assert player.evacuation is not None
    requires = player.evacuation.entry["requires"]
    met = all(TALLIES[name](player) >= needed for name, needed in requires.items())
    return met or bool(player.modifier("evacuation_condition_met"))


def evacuation_points(player: AnachronyPlayer) -> int:
    """What evacuating now would score (ANA-EVAC-2 to ANA-EVAC-5)."""
    assert player.evacuation is not None
    game = player.game
    entry = player.evacuation.entry
    sets = min(TALLIES[name](player) // n for name, n in entry["set"].items())
    points: int = entry["base_vp"] + sets * entry["vp_per_set"]
    if len(game.evacuated) + 1 == game.box.main["evacuation"]["penalty_slot_by_players"][str(len(game.players))]:
        points += game.box.figures["evacuation_penalty_vp"]
    return max(0, min(points, int(game.box.figures["evacuation_max_vp"])))


def score_lines(game: "Anachrony", player: AnachronyPlayer) -> dict[str, int]:
    """ANA-SCORE-1 to ANA-SCORE-6."""
    if opponent := opponent_of(player):
        return dict(opponent.score(player))
    box = game.box
    board = player.board
    projects = [tile.vp for tile in player.built if isinstance(tile, Superproject)]
    morale = board.morale_vp[player.morale - 1]
    shapes = [BREAKTHROUGHS[tile][0] for tile in player.breakthroughs]
    sets = min(map(shapes.count, SHAPES))
    steps = player.time_travel
    return {
        "Buildings": sum([tile.vp for tile in player.built]) - sum(projects),
        "Superprojects": sum(projects) + len(projects) * player.modifier("vp_per_superproject"),
        "Anomalies": player.anomalies * (box.anomaly["vp"] + player.modifier("anomaly_vp")),
        "Time Travel": board.time_travel_vp[steps] + steps * player.modifier("vp_per_time_travel_step"),
        "Morale": 0 if morale < 0 and player.modifier("no_low_morale_penalty") else morale,
        "Breakthroughs": len(shapes) * box.breakthroughs["vp_each"]
        + sets * box.breakthroughs["vp_per_set_of_three_shapes"],
        "VP tokens": player.stock["vp"],
        "End-game cards": sum([card.vp for card in game.endgame_cards if player in card.scorers(game)]),
        "Warp tiles": len(player.warped) * box.figures["unpaid_warp_vp"],
    }


def _standing(player: AnachronyPlayer) -> _Standing:
    points = sum(player.game.scoresheet(player).values())
    return _Standing(points, player.stock["water"], sum(player.stock[resource] for resource in RESOURCES))


def end_game(game: "Anachrony", ending: str) -> NoReturn:
    game.cause = "Untangling the continuum"
    game.log("The continuum is untangled: every Warp tile that can be repaid is repaid (ANA-END-2)")
    for player in with_boards(game):
        untangle(player)
    for card in game.endgame_cards:
        game.log("{}: {} VP to {}", card, card.vp, tuple(card.scorers(game)))
    standing = {player: _standing(player) for player in game.players}
    for player in game.players:
        game.log("{} scores {} VP", player, standing[player].points)
    best = max(standing.values())
    tied = [player for player in game.players if standing[player].points == best.points]
    if len(tied) > 1 and game.box.opponent:
        game.log("The tie goes to {}", game.players[-1])
        game.finish(game.players[-1], ending)
    if len(tied) > 1:
        game.log("The tie goes to the most Water, then to the most Resources (ANA-SCORE-7)")
    game.finish([player for player in game.players if standing[player] == best], ending)
