"""Lays out one player's share of a position."""

from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

from playmat import SetupError

from .._model.components import Card, Superproject, Tile
from .._model.opponent import EMPTY_EXOSUIT, opponent_of
from .._model.player import AnachronyPlayer
from .._model.spots import ROW_STARTS, anomaly_spots, building_spot, fill, superproject_spots, width
from .._model.terms import ACTIVE, ANOMALY, ASSETS, COLUMNS, EXOSUIT, ROWS, TIRED, title
from .._phases.paradox import uncovered_buildings
from .._phases.setup import has_leaders
from .._phases.turn import mark, pieces_for
from .facts import EMPTY

Given = Mapping[str, Any]
_NOT_FOR_OPPONENTS = (
    *("path", "leader", "evacuation", "water", "morale", "focus", "active", "tired"),
    *("copied", "set_aside", "spots", "covered", "warps"),
)


def _refuse(player: AnachronyPlayer, fact: str, reason: str) -> NoReturn:
    raise SetupError(f"{player}.{fact}: {reason}")


def arrange_player(player: AnachronyPlayer, given: Given) -> None:
    player.stock.update({name: given[name] for name in (*ASSETS, "vp") if name in given})
    player.paradoxes = given.get("paradoxes", 0)
    player.time_travel = given.get("time_travel", 0)
    player.powered[EXOSUIT] = given.get("exosuits", 0)
    for tile in given.get("breakthroughs", ()):
        player.take_breakthrough(tile)
    if opponent_of(player):
        _arrange_opponent(player, given)
    else:
        _arrange_path_follower(player, given)
    for move in given.get("placed", ()):
        _arrange_placement(player, move)


def _arrange_opponent(player: AnachronyPlayer, given: Given) -> None:
    for fact in _NOT_FOR_OPPONENTS:
        if not _says_nothing(given.get(fact)):
            _refuse(player, fact, f"{player} has no Path and no Player board, so this is not one of its facts")
    player.loose_anomalies = given.get("anomalies", 0)
    player.game.put([*given.get("superprojects", ()), *given.get("buildings", ())], player.built)


def _says_nothing(value: Any) -> bool:
    if isinstance(value, Mapping):
        return all(map(_says_nothing, value.values()))
    if isinstance(value, list):
        return all(map(_says_nothing, value))
    return value in (None, 0, EMPTY)


def _arrange_path_follower(player: AnachronyPlayer, given: Given) -> None:
    _arrange_cards(player, given)
    for fact, keys in (("active", ACTIVE), ("tired", TIRED)):
        player.stock.update({keys[worker]: count for worker, count in given.get(fact, {}).items()})
    player.morale = given.get("morale") or player.board.morale_start
    player.focus = given.get("focus") or player.game.era
    player.copied = given.get("copied")
    player.set_aside = tuple(given.get("set_aside", ()))
    for era, tiles in given.get("warps", {}).items():
        for tile in tiles:
            if tile in player.warped:
                _refuse(player, "warps", f"a player has only one {tile} tile (ANA-WARP-3)")
            player.warped[tile] = int(era)
    _arrange_board(player, given)


def _arrange_cards(player: AnachronyPlayer, given: Given) -> None:
    game = player.game
    dealt = game.box.evacuations[game.roll(game.box.paths[player.path].entry["evacuations"])]
    player.leader = given.get("leader", player.leader)
    player.evacuation = given.get("evacuation") or dealt
    _check_path(player, "leader", player.leader, "ANA-SETUP-12")
    _check_path(player, "evacuation", player.evacuation, "ANA-SETUP-9")
    if not has_leaders(game):
        player.leader = None


def _check_path(player: AnachronyPlayer, fact: str, card: Card | None, rule: str) -> None:
    if card and card.entry["path"] != player.path:
        reason = f"{card} belongs to {title(card.entry['path'])}, and {player} follows {title(player.path)}"
        _refuse(player, fact, f"{reason} ({rule})")


def _arrange_placement(player: AnachronyPlayer, move: str) -> None:
    game = player.game
    space, piece = game.box.placements[move]
    if opponent_of(player) and (piece.worker or not space.on_main_board):
        _refuse(player, "placed", f'{player} places no Worker and has no Free Action. Write spaces like "mine upper"')
    if piece is EMPTY_EXOSUIT and not opponent_of(player):
        _refuse(player, "placed", f'say who is there, like "{move} with genius" (ANA-TURN-2)')
    if piece.word:
        role = pieces_for(player, space.on_main_board)[piece.word].role
        if barred := space._barred.get(role):
            _refuse(player, "placed", f"{player} cannot {move}: {barred}")
    if game.phase != "actions":
        _refuse(player, "placed", "nothing is placed before the Action rounds (ANA-ERA-1)")
    if space.text in (game.taken if space.on_main_board else player.used):
        _refuse(player, "placed", f"{space.text} is used only once in an Era (ANA-TURN-4, ANA-TURN-6, ANA-FREE-1)")
    mark(player, space, move)
    if space.text == "evacuate" and player not in game.evacuated:
        game.evacuated.append(player)


def _arrange_board(player: AnachronyPlayer, given: Given) -> None:
    """`spots` fixes rows outright; whatever else the player owns is placed by the rules."""
    game = player.game
    for row, names in given.get("spots", {}).items():
        _arrange_row(player, row, names)
    fixed = [held for held in dict.fromkeys(player.spots) if isinstance(held, Tile)]
    for tile in fixed:
        _check_fixed_tile(player, tile, given)
    loose = [tile for tile in (*given.get("superprojects", ()), *given.get("buildings", ())) if tile not in fixed]
    if not _fit(player, loose):
        _refuse(player, "buildings", "they do not fit, with the Superprojects, in 4 rows of 3 spots (ANA-GEN-6)")
    game.put([*fixed, *loose], player.built)
    if stray := [tile for tile in given.get("covered", ()) if tile not in player.built]:
        _refuse(player, "covered", f"{player} does not own {stray[0]}")
    player.covered = tuple(tile for tile in player.built if tile in given.get("covered", ()))
    if given.get("anomalies", player.anomalies) < player.anomalies:
        _refuse(player, "anomalies", f"{player}.spots and {player}.covered hold {player.anomalies}")
    for _ in range(given.get("anomalies", 0) - player.anomalies):
        _add_anomaly(player, given)


def _check_fixed_tile(player: AnachronyPlayer, tile: Tile, given: Given) -> None:
    fact = "buildings" if tile.row else "superprojects"
    if fact in given and tile not in given[fact]:
        _refuse(player, fact, f"it lacks {tile}, which is on {player}.spots")
    spots = [spot for spot, held in enumerate(player.spots) if held is tile]
    side_by_side = spots == list(range(spots[0], spots[0] + width(tile)))
    in_one_row = spots[0] // COLUMNS == spots[-1] // COLUMNS
    if not (side_by_side and in_one_row):
        _refuse(player, "spots", f"{tile} takes {'one spot' if tile.row else 'two neighbouring spots'} (ANA-GEN-8)")


def _arrange_row(player: AnachronyPlayer, row: str, names: Sequence[str | int]) -> None:
    if len(names) > COLUMNS:
        _refuse(player, f"spots.{row}", f"a row has {COLUMNS} spots (ANA-GEN-6)")
    components: dict[str, Any] = {**player.game.rules.components, EMPTY: None, ANOMALY: ANOMALY}
    held = [components[str(name)] for name in names]
    start = ROW_STARTS[row]
    player.spots = (*player.spots[:start], *held, *player.spots[start + len(held) :])


def _fit(player: AnachronyPlayer, tiles: Sequence[Tile]) -> bool:
    """Places the tiles in order. A Superproject takes the first row that leaves room for the rest."""
    if not tiles:
        return True
    if sum(map(width, tiles)) > player.spots.count(None):
        return False
    tile, *rest = tiles
    before = player.spots
    for spot in _spots_for(player, tile):
        fill(player, spot, tile)
        if _fit(player, rest):
            return True
        player.spots = before
    return False


def _spots_for(player: AnachronyPlayer, tile: Tile) -> list[int]:
    if isinstance(tile, Superproject):
        return superproject_spots(player)
    spot = building_spot(player, tile.row)
    return [] if spot is None else [spot]


def _add_anomaly(player: AnachronyPlayer, given: Given) -> None:
    fixed_rows = given.get("spots", {})
    spots = [spot for spot in anomaly_spots(player) if ROWS[spot // COLUMNS] not in fixed_rows]
    buildings = uncovered_buildings(player)
    if spots:
        fill(player, spots[0], ANOMALY)
    elif buildings and "covered" not in given:
        player.covered += (buildings[0],)
    else:
        player.loose_anomalies += 1
