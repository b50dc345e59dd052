"""A Player board as it is drawn."""

from collections.abc import Iterator
from dataclasses import replace

from playmat import Viewer
from playmat.view import Counter, Face, Grid, Item, Note, Panel, Pile, Space, Track

from .._boards.own_board import supply_water
from .._model.components import PATH_COLOURS, Tile
from .._model.player import AnachronyPlayer
from .._model.spots import ROW_STARTS
from .._model.terms import ACTIVE, ANOMALY, ASSETS, COLUMNS, ROWS, TIRED, WORKERS, describe, signed, title
from .._phases.power import costs_by_count
from .._phases.scoring import evacuation_points, may_evacuate
from .words import Words

WIDTH = 76
"""The columns that a panel needs if it is to have a row to itself on a small screen."""
_ASSET_COLOURS = dict(zip(ASSETS, ("blue", "cyan", "grey", "green", "yellow", "purple"), strict=True))
_WORKER_COLOURS = dict(zip(WORKERS, ("cyan", "orange", "blue", "purple"), strict=True))


def tile_face(tile: Tile, words: Words) -> Face:
    name = f"{tile.id} {words.effect(tile.entry)}".strip() if tile.row else tile.name
    return replace(tile.face(), name=name, corner="")


def player_panel(player: AnachronyPlayer, viewer: Viewer) -> Panel:
    stock = player.stock
    words = Words(viewer)
    if not player.path:
        return Panel(player.name, [Note("No Path yet.")], owner=player.name)
    labels = [title(player.path)]
    if player is player.game.first_player:
        labels.append("1st")
    if player in player.game.passed:
        labels.append("passed")
    note = [
        ", ".join(labels),
        words.amounts({asset: stock[asset] for asset in ASSETS}) or "no assets",
        words.pieces(worker for worker in WORKERS for _ in range(stock[ACTIVE[worker]])) or "nobody Active",
        words.pieces(kind for kind, count in player.powered.items() for _ in range(count)),
    ]
    items = [*_supply(player, words), *_board(player, words), *_cards(player, viewer, words)]
    summary = " · ".join(filter(None, note))
    return Panel(player.name, items, owner=player.name, note=summary, colour=PATH_COLOURS[player.path], width=WIDTH)


def _workers(label: str, workers: list[str], words: Words, *, payable: bool = True) -> Pile:
    faces = [
        Face(
            words.pieces([worker] * workers.count(worker)),
            ref=f"{label.lower()} {worker}" if payable else "",
            colour=_WORKER_COLOURS[worker],
            text=f"{label}: {describe({worker: workers.count(worker)})}.",
        )
        for worker in WORKERS
        if worker in workers
    ]
    return Pile(label, faces, layout="list", ref="worker")


def _supply(player: AnachronyPlayer, words: Words) -> Iterator[Item]:
    game = player.game
    stock = player.stock
    yield from (Counter(title(asset), stock[asset], ref=asset, colour=_ASSET_COLOURS[asset]) for asset in ASSETS)
    yield Counter("VP", stock["vp"], ref="final score")
    for label, column in (("Active", ACTIVE), ("Tired", TIRED)):
        yield _workers(label, [worker for worker in WORKERS for _ in range(stock[column[worker]])], words)
    if busy := player.busy_workers():
        yield _workers("Busy", busy, words, payable=False)
    for word, kind in game.box.exosuit_kinds.items():
        if kind.owned(player):
            spare = player.spare(word)
            note = f"+{spare} spare" if spare else ""
            yield Counter(title(kind.plural), player.powered[word], note=note, ref=word)
    if game.phase == "power_up":
        yield Counter("Slots", len(costs_by_count(player)) - 1, ref="ANA-POWER-1")
    yield Counter("Paradoxes", f"{player.paradoxes}/{player.paradox_limit}", ref="paradox")


def _board(player: AnachronyPlayer, words: Words) -> Iterator[Item]:
    board = player.board
    spots = [[_spot(player, row, column, words) for column in range(COLUMNS)] for row in ROWS]
    yield Grid(spots, row_labels=list(map(title, ROWS)), tiled=True)
    yield Track("Morale", list(map(signed, board.morale_vp)), player.morale - 1, ref="morale track")
    yield Track("Time Travel", list(map(str, board.time_travel_vp)), player.time_travel, ref="time travel")
    yield Space("Supply", _on(player, "supply", words), note=f"{supply_water(player)}W", ref="supply")
    yield Space("Force Workers", _on(player, "force workers", words), ref="force workers")
    if player.loose_anomalies:
        yield Counter("Anomalies beside the board", player.loose_anomalies, ref=ANOMALY)


def _on(player: AnachronyPlayer, space: str, words: Words) -> list[str]:
    """What lies on a space of the player's own."""
    standing = [piece for owner, piece in player.game.occupants(space) if owner is player]
    return [words.piece(piece.word) if piece.word else "used" for piece in standing]


def _spot(player: AnachronyPlayer, row: str, column: int, words: Words) -> Face | Space:
    at = ROW_STARTS[row] + column
    held = player.spots[at]
    if held is None:
        cost = player.board.spot_cost[row][column]
        text = f"An empty spot: a {title(row)} here costs {describe(cost)}."
        is_next = None not in player.spots[ROW_STARTS[row] : at]
        return Space("", note=words.amounts(cost) or "free", ref=row if is_next else "", text=text)
    if not isinstance(held, Tile):
        return Face("Anomaly", ref=ANOMALY, colour="red")
    if column and player.spots[at - 1] is held:
        return replace(tile_face(held, words), name="◂ its other half")
    marks = _on(player, f"use {held.id}", words)
    if held in player.covered:
        marks.append("under an Anomaly")
    return replace(tile_face(held, words), marks=marks)


def _cards(player: AnachronyPlayer, viewer: Viewer, words: Words) -> Iterator[Item]:
    game = player.game
    if leader := player.leader:
        face = replace(leader.face(), name=leader.name.split()[-1], marks=_on(player, f"use {leader.id}", words))
        yield Pile("Leader", [face], layout="list")
    if evacuation := player.evacuation:
        if player in game.evacuated:
            state = "done"
        else:
            state = f"{evacuation_points(player)} VP, {'met' if may_evacuate(player) else 'not met'}"
        face = replace(evacuation.face(), name="Evacuation", marks=[state])
        yield Pile("", [face], layout="list")
    if player.breakthroughs:
        faces = [Face(tile.replace("_", " "), ref=tile) for tile in player.breakthroughs]
        yield Pile("Breakthroughs", faces, layout="list", ref="breakthrough")
    if game.phase == "warp":
        free = [tile for tile in game.box.warp_tiles if tile not in player.warped]
        faces = [Face(words.piece(tile), ref=tile, text=f"The {title(tile)} Warp tile.") for tile in free]
        yield Pile("Warp tiles", faces, layout="list", ref="warp")
    yield from (viewer.pile(zone) for zone in (player.drafting, player.drafted) if zone)
