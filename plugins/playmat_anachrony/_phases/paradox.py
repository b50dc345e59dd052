"""Paradoxes and Anomalies."""

from typing import TYPE_CHECKING

from .._model.components import Building, Tile
from .._model.opponent import with_boards
from .._model.player import AnachronyPlayer
from .._model.spots import anomaly_spots, choose_spot, fill, spot_name
from .._model.terms import ANOMALY, title
from .._tasks.construct import tile_id
from .time import take_back_warp

if TYPE_CHECKING:
    from .._game import Anachrony

_BESIDE = "beside the board"


def paradox_phase(game: "Anachrony") -> None:
    """ANA-PARADOX-1 to ANA-PARADOX-5."""
    game.cause = "Paradox phase"
    order = with_boards(game)
    rollers = _most_warp_tiles(game)
    gained_anomaly: dict[AnachronyPlayer, bool] = {}
    for era, players in rollers.items():
        for player in order:
            if player in players and player not in gained_anomaly and _reaches_limit(player, _roll(player, era)):
                gained_anomaly[player] = _gain_anomaly(player)
    if game.box.opponent:
        last = game.players[-1]
        game.box.opponent.gain_paradoxes(last, (_roll(last, era) for era in rollers if last in rollers[era]))
    for player in order:
        if gained_anomaly.get(player):
            take_back_warp(player)


def _most_warp_tiles(game: "Anachrony") -> dict[int, list[AnachronyPlayer]]:
    """Who has the most on each past Era that holds any, oldest first."""
    leaders = {}
    eras = [list(player.warped.values()) for player in game.players]
    for era in range(1, game.era):
        counts = [own.count(era) for own in eras]
        most = max(counts)
        if most:
            leaders[era] = [player for player, count in zip(game.players, counts, strict=True) if count == most]
    return leaders


def _roll(player: AnachronyPlayer, era: int) -> int:
    game = player.game
    if game.option("fixed_paradox"):
        game.log("{} has the most Warp tiles on Era {}, and gains 1 Paradox (ANA-VAR-1)", player, era)
        return 1
    paradoxes: int = game.roll(game.box.dice["paradox"], "paradox")
    game.log("{} has the most Warp tiles on Era {}, and rolls {} on the Paradox die", player, era, paradoxes)
    return paradoxes


def gain_paradoxes(player: AnachronyPlayer, count: int = 1) -> None:
    """Gains Paradoxes together. At the limit they become an Anomaly at once (ANA-ANOM-2)."""
    if _reaches_limit(player, count) and _gain_anomaly(player):
        take_back_warp(player)


def remove_paradoxes(player: AnachronyPlayer, count: int) -> None:
    if count := min(count, player.paradoxes):
        player.paradoxes -= count
        _log_paradoxes(player)


def _log_paradoxes(player: AnachronyPlayer) -> None:
    player.game.log(
        "{} now has {} {}", player, player.paradoxes or "no", "Paradox" if player.paradoxes == 1 else "Paradoxes"
    )


def _reaches_limit(player: AnachronyPlayer, count: int) -> bool:
    if not count:
        return False
    player.paradoxes += count
    _log_paradoxes(player)
    if player.paradoxes < player.paradox_limit:
        return False
    player.paradoxes = 0
    player.game.log("{} reaches the limit and discards all Paradoxes (ANA-ANOM-2)", player)
    return True


def uncovered_buildings(player: AnachronyPlayer) -> list[Tile]:
    return [tile for tile in player.built if isinstance(tile, Building) and tile not in player.covered]


def _gain_anomaly(player: AnachronyPlayer) -> bool:
    """Gives False if the player gave up a building instead."""
    game = player.game
    if "ANA-SIDEB-2" in player.board.special_rules:
        prompt = "Give up a building instead of gaining an Anomaly?"
        if building := player.may_choose(uncovered_buildings(player), prompt, label=tile_id, detail=_text):
            _give_up(player, building)
            return False
    if spots := anomaly_spots(player):
        spot = choose_spot(player, spots, "Put the Anomaly where?")
        fill(player, spot, ANOMALY)
        game.log("{} gains an Anomaly, on the spot {}", player, title(spot_name(spot)))
    elif buildings := uncovered_buildings(player):
        building = player.choose(buildings, "Cover which building with the Anomaly?", label=tile_id, detail=_text)
        player.covered = tuple(tile for tile in player.built if tile is building or tile in player.covered)
        game.log("{} gains an Anomaly, which covers {}", player, building)
    else:
        player.loose_anomalies += 1
        game.log("{} gains an Anomaly, which lies beside the board", player)
    return True


def _text(tile: Tile) -> str:
    return f"{tile}, {tile.vp} VP. {tile.text}"


def _give_up(player: AnachronyPlayer, building: Tile) -> None:
    game = player.game
    say = "{giver} puts {card} under {target} instead of gaining an Anomaly"
    game.move(building, player.built, game.primary[building.row], say, bottom=True)
    fill(player, player.spots.index(building), None)
    for move in list(player.placed):
        space, piece = game.box.placements[move]
        if space.source is building:
            player.placed.remove(move)
            player.used.remove(space.text)
            if piece.worker:
                player.set_aside += (piece.worker,)


def remove_anomaly(player: AnachronyPlayer, optional: bool = False) -> bool:
    """Removes an Anomaly of the player's choice, if they have one. Gives whether one was removed."""
    places: dict[str, int | Tile | None] = {
        **{spot_name(spot): spot for spot, held in enumerate(player.spots) if held == ANOMALY},
        **{tile_id(tile): tile for tile in player.covered},
    }
    if player.loose_anomalies:
        places[_BESIDE] = None
    name = player.ask(places, "Remove which Anomaly?", optional) if places else None
    if name is None:
        return False
    place = places[name]
    if isinstance(place, int):
        fill(player, place, None)
    elif place is None:
        player.loose_anomalies -= 1
    else:
        player.covered = tuple(tile for tile in player.covered if tile is not place)
    player.game.log("{} removes an Anomaly", player)
    return True
