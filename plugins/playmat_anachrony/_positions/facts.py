"""The facts that scripts check and positions set."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from playmat import Component, Fact, Facts, Player
from playmat.data import one_of

from .._model.components import Building, EndgameCard, Evacuation, Leader, Path, Superproject
from .._model.opponent import opponent_of
from .._model.player import AnachronyPlayer
from .._model.spots import ROW_STARTS
from .._model.terms import (
    ACTIVE,
    ANOMALY,
    ASSETS,
    BREAKTHROUGHS,
    COLUMNS,
    EXOSUIT,
    RESOURCES,
    ROWS,
    SHAPES,
    TIRED,
    TUG,
    WORKERS,
)

if TYPE_CHECKING:
    from .._game import Anachrony

EMPTY, GONE = "empty", "gone"
_AMOUNT = range(1001)
_PHASES = ("setup", "preparation", "paradox", "power_up", "warp", "actions", "clean_up")
_settable = partial(Fact, settable=True)


def _each(keys: Any, get: Callable[[Any, Any], object], kind: Any, **flags: Any) -> Facts:
    """A table of like facts, each read by `get(key, holder)`. `kind` may be a dict with the kind for each key."""
    kinds = kind if isinstance(kind, dict) else dict.fromkeys(keys, kind)
    return {str(key): _settable(partial(get, key), kinds[key], **flags) for key in keys}


def superproject_of(era: int, game: "Anachrony") -> Superproject | None:
    """Face up or not."""
    if era in game.face_down_eras:
        return game.face_down[game.face_down_eras.index(era)]
    return game.timeline[era - 1]


def _collapsing(action: str, game: "Anachrony") -> list[Component | str]:
    spaces = game.box.capital_spaces[len(game.players)][action]
    return [game.collapsing[space] or GONE for space in spaces] if game.collapsing else []


def table_facts(game: "Anachrony") -> Facts:
    box = game.box
    eras = range(1, box.figures["eras"] + 1)
    dice: dict[str, Sequence[Any]] = {**box.dice, "treasure": TUG}
    tiles = {action: [*tiles, GONE] for action, tiles in box.collapsing_tiles.items()}
    return {
        "era": _settable(attrgetter("era"), eras),
        "phase": _settable(lambda game: "setup" if game.phase == "draft" else game.phase, _PHASES),
        "first_player": _settable(attrgetter("first_player"), Player),
        "passed": _settable(attrgetter("passed"), Player, many=True),
        "evacuated": _settable(attrgetter("evacuated"), Player, ordered=True),
        "water_saved": _settable(attrgetter("water_saved"), _AMOUNT),
        "recruit_pool": _settable(attrgetter("recruit_pool"), WORKERS, many=True),
        "recruit_card": _settable(attrgetter("recruit_card"), WORKERS, many=True),
        "mine_pool": _settable(attrgetter("mine_pool"), RESOURCES, many=True),
        "recruit_deck": _settable(attrgetter("recruit_deck"), box.recruit_cards, ordered=True),
        "mine_deck": _settable(attrgetter("mine_deck"), box.mine_cards, ordered=True),
        "offer": _each(ROWS, lambda row, game: game.on_offer(row), box.buildings, ordered=True),
        "primary": _each(ROWS, lambda row, game: game.primary[row], box.buildings, ordered=True),
        "secondary": _each(ROWS, lambda row, game: game.secondary[row], box.buildings, ordered=True),
        "timeline": _each(eras, superproject_of, Superproject, optional=True),
        "collapsing": _each(tiles, _collapsing, tiles, ordered=True),
        "endgame_cards": _settable(attrgetter("endgame_cards"), EndgameCard, many=True),
        "rolls": _each(dice, lambda die, game: game.rolls.get(die, []), dice, ordered=True),
    }


def _row(row: str, player: AnachronyPlayer) -> list[object]:
    start = ROW_STARTS[row]
    return [held or EMPTY for held in player.spots[start : start + COLUMNS]]


def _warps(era: int, player: AnachronyPlayer) -> list[str]:
    return [tile for tile in player.game.box.warp_tiles if player.warped.get(tile) == era]


def _final_score(player: AnachronyPlayer) -> int | None:
    return sum(player.game.scoresheet(player).values()) if player.game.over else None


def _board_fact(game: "Anachrony", field: str, values: range) -> Fact:
    """A marker that every player has, and an opponent has not."""
    if game.box.opponent is None:
        return _settable(attrgetter(field), values)
    return _settable(lambda player: None if opponent_of(player) else getattr(player, field), values, optional=True)


def _in_stock(keys: Mapping[str, str]) -> Facts:
    return _each(keys, lambda name, player: player.stock[keys[name]], _AMOUNT)


def _still_placed(player: AnachronyPlayer) -> list[str]:
    """A Worker sent to an Anomaly never stays, though it is on record while the cost is being chosen."""
    placements = player.game.box.placements
    return [move for move in player.placed if placements[move].space.text != ANOMALY]


def _placement_reader(game: "Anachrony") -> Callable[[str], str]:
    """Reads a move of `placed`, in which a component may go by any of its names."""
    placements = game.box.placements
    moves = {move: move for move, placement in placements.items() if placement.space.text != ANOMALY}
    for move, placement in placements.items():
        if source := placement.space.source:
            moves.update({move.replace(str(source.id), name): move for name in (source.name, *source.aliases)})
    return lambda text: moves[one_of(text, moves)]


def player_facts(game: "Anachrony") -> Facts:
    box = game.box
    eras = range(1, box.figures["eras"] + 1)
    board = box.boards[""]
    projects = [project.id for project in box.superprojects]
    held = {row: [*(tile.id for tile in box.buildings[row]), *projects, ANOMALY, EMPTY] for row in ROWS}
    steps = max(len(board.time_travel_vp) for board in box.boards.values())
    return {
        "path": _settable(lambda player: player.path or None, Path, optional=True),
        "leader": _settable(attrgetter("leader"), Leader, optional=True),
        "evacuation": _settable(attrgetter("evacuation"), Evacuation, optional=True),
        **_in_stock({name: name for name in (*ASSETS, "vp")}),
        "paradoxes": _settable(attrgetter("paradoxes"), _AMOUNT),
        "time_travel": _settable(attrgetter("time_travel"), range(steps)),
        "anomalies": _settable(attrgetter("anomalies"), _AMOUNT),
        "morale": _board_fact(game, "morale", range(1, len(board.morale_vp) + 1)),
        "focus": _board_fact(game, "focus", eras),
        "active": _in_stock(ACTIVE),
        "tired": _in_stock(TIRED),
        "exosuits": _settable(lambda player: player.powered[EXOSUIT], range(len(board.exosuit_slot) + 1)),
        "placed": _settable(_still_placed, _placement_reader(game), many=True),
        "copied": _settable(attrgetter("copied"), box.tiles, optional=True),
        "set_aside": _settable(attrgetter("set_aside"), WORKERS, many=True),
        "breakthroughs": _settable(attrgetter("breakthroughs"), list(BREAKTHROUGHS), many=True, roughly=SHAPES),
        "buildings": _settable(lambda player: [tile for tile in player.built if tile.row], Building, many=True),
        "superprojects": _settable(lambda player: [t for t in player.built if not t.row], Superproject, many=True),
        "spots": _each(ROWS, _row, held, ordered=True),
        "covered": _settable(attrgetter("covered"), Building, many=True),
        "warps": _each(eras, _warps, list(box.warp_tiles), many=True),
        "score": Fact(_final_score, int, optional=True),
    }
