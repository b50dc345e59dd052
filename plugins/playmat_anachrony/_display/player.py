"""A Player board as it is drawn, and the few lines that sum up another player's."""

from collections.abc import Iterator
from dataclasses import replace

from playmat import Viewer
from playmat.view import Counter, Face, Grid, Item, Note, Panel, Pile, Space, Track

from .._boards.own_board import supply_water
from .._box.catalogue import counted
from .._model.components import PATH_COLOURS, Tile
from .._model.player import AnachronyPlayer
from .._model.spots import ROW_STARTS
from .._model.terms import (
    ACTIVE,
    ANOMALY,
    ASSETS,
    BREAKTHROUGHS,
    COLUMNS,
    ROWS,
    TIRED,
    WORKERS,
    describe,
    signed,
    title,
)
from .._phases.power import costs_by_count
from .._phases.scoring import TALLIES, evacuation_points, may_evacuate
from .words import Words

WIDTH = 76
"""The columns that a panel needs if it is to have a row to itself on a small screen."""
_ASSET_COLOURS = dict(zip(ASSETS, ("blue", "cyan", "grey", "green", "yellow", "purple"), strict=True))
_WORKER_COLOURS = dict(zip(WORKERS, ("cyan", "orange", "blue", "purple"), strict=True))


def tile_face(tile: Tile, words: Words) -> Face:
    name = tile.name
    if tile.row:
        name = (": " if words is Words.WHOLE else " ").join(filter(None, [str(tile.id), words.effect(tile.entry)]))
    return replace(tile.face(), name=name, corner="")


def player_panel(player: AnachronyPlayer, viewer: Viewer, words: Words) -> Panel:
    """Short of room, the viewer's own board is put in fewer words, and another player's is summed up."""
    if not player.path:
        return Panel(player.name, [Note("No Path yet.")], owner=player.name)
    if words is Words.WHOLE or player is viewer.player:
        items = [*_supply(player, words), *_board(player, words), *_cards(player, viewer, words)]
    else:
        items = list(_summary(player, words))
    note = _headline(player, words)
    return Panel(player.name, items, owner=player.name, note=note, colour=PATH_COLOURS[player.path], width=WIDTH)


def _headline(player: AnachronyPlayer, words: Words) -> str:
    """In letters it also tells what the player can spend, since it may be all that is in sight."""
    labels = [title(player.path)]
    if player is player.game.first_player:
        labels.append("1st" if words is Words.LETTERS else "First Player")
    if player in player.game.passed:
        labels.append("passed")
    parts = [", ".join(labels)]
    if words is Words.LETTERS:
        parts += [
            words.amounts({asset: player.stock[asset] for asset in ASSETS}) or "no assets",
            words.pieces(_column(player, ACTIVE)) or "nobody Active",
            words.pieces(kind for kind, count in player.powered.items() for _ in range(count)),
        ]
    return " · ".join(filter(None, parts))


def _column(player: AnachronyPlayer, column: dict[str, str]) -> list[str]:
    return [worker for worker in WORKERS for _ in range(player.stock[column[worker]])]


def _workers(label: str, workers: list[str], words: Words, *, payable: bool = True) -> Pile:
    faces = []
    for worker in WORKERS:
        if count := workers.count(worker):
            in_words = describe({worker: count})
            name = words.pieces([worker] * count) if words is Words.LETTERS else in_words
            ref = f"{label.lower()} {worker}" if payable else ""
            faces.append(Face(name, ref=ref, colour=_WORKER_COLOURS[worker], text=f"{label}: {in_words}."))
    return Pile(label, faces, layout="list", ref="worker")


def _asset(player: AnachronyPlayer, asset: str) -> Counter:
    return Counter(title(asset), player.stock[asset], ref=asset, colour=_ASSET_COLOURS[asset])


def _paradoxes(player: AnachronyPlayer) -> Counter:
    return Counter("Paradoxes", f"{player.paradoxes}/{player.paradox_limit}", ref="paradox")


def _supply(player: AnachronyPlayer, words: Words) -> Iterator[Item]:
    game = player.game
    yield from (_asset(player, asset) for asset in ASSETS)
    yield _workers("Active", _column(player, ACTIVE), words)
    yield _workers("Tired", _column(player, TIRED), words)
    if busy := player.busy_workers():
        yield _workers("Busy", busy, words, payable=False)
    for word, kind in game.box.exosuit_kinds.items():
        if kind.owned(player):
            spare = player.spare(word)
            note = f"+{spare} spare" if words is Words.LETTERS else f"powered, {spare} spare"
            yield Counter(title(kind.plural), player.powered[word], note=note if spare else "", ref=word)
    if game.phase == "power_up":
        yield Counter("Slots", len(costs_by_count(player)) - 1, ref="ANA-POWER-1")
    yield _paradoxes(player)
    yield Counter("VP tokens", player.stock["vp"], ref="final score")


def _board(player: AnachronyPlayer, words: Words) -> Iterator[Item]:
    board = player.board
    spots = [[_spot(player, row, column, words) for column in range(COLUMNS)] for row in ROWS]
    yield Grid(spots, row_labels=[words.label(title(row)) for row in ROWS], tiled=True)
    if words is Words.LETTERS:
        yield from _tracks_in_short(player)
    else:
        yield Track("Morale VP", list(map(signed, board.morale_vp)), player.morale - 1, ref="morale track")
        yield Track("Time Travel VP", list(map(str, board.time_travel_vp)), player.time_travel, ref="time travel")
    price = words.amounts({"water": supply_water(player)}) or "free"
    yield Space("Supply", _on(player, "supply", words), note=price, ref="supply")
    yield Space("Force Workers", _on(player, "force workers", words), ref="force workers")
    if player.loose_anomalies:
        yield Counter("Anomalies beside the board", player.loose_anomalies, ref=ANOMALY)


def _tracks_in_short(player: AnachronyPlayer) -> Iterator[Counter]:
    board = player.board
    yield Counter(
        "Morale", player.morale, note=f"({signed(board.morale_vp[player.morale - 1])} VP)", ref="morale track"
    )
    points = board.time_travel_vp[player.time_travel]
    yield Counter("Time Travel", player.time_travel, note=f"({points} VP)", ref="time travel")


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
    face = tile_face(held, words)
    marks = _on(player, f"use {held.id}", words)
    if marks and words is not Words.WHOLE:
        face = replace(face, name=f"● {face.name}", text=f"{face.text} It has been used in this Era.")
        marks = []
    if held in player.covered:
        marks.append("under an Anomaly")
    return replace(face, marks=marks)


def _leader(player: AnachronyPlayer, words: Words) -> Iterator[Pile]:
    if leader := player.leader:
        face = replace(leader.face(), name=leader.name.split()[-1], marks=_on(player, f"use {leader.id}", words))
        yield Pile("Leader", [face], layout="list")


def _evacuation(player: AnachronyPlayer, *, with_reward: bool) -> Iterator[Counter]:
    """How near the condition is, and what evacuating would score as things stand."""
    card = player.evacuation
    if card is None:
        return
    if player in player.game.evacuated:
        yield Counter("Evacuation", "done", ref=str(card.id))
        return
    is_met = may_evacuate(player)
    needs = card.entry["requires"].items()
    progress = ", ".join(f"{min(TALLIES[name](player), n)} of {counted({name: n})}" for name, n in needs)
    worth = f"{evacuation_points(player)} VP now"
    if with_reward:
        each = " + ".join(counted({name: n}).removeprefix("1 ") for name, n in card.entry["set"].items())
        worth += f", {card.entry['vp_per_set']} more per {each}"
    note = f"(met; {worth})" if is_met else f"({worth})"
    yield Counter("Evacuation", progress, note=note, ref=str(card.id), colour="green" if is_met else "")


def _cards(player: AnachronyPlayer, viewer: Viewer, words: Words) -> Iterator[Item]:
    game = player.game
    yield from _leader(player, words)
    yield from _evacuation(player, with_reward=words is not Words.LETTERS)
    if player.breakthroughs:
        faces = [Face(words.breakthrough(*BREAKTHROUGHS[tile]), ref=tile) for tile in player.breakthroughs]
        yield Pile("Breakthroughs", faces, layout="list", ref="breakthrough")
    if game.phase == "warp":
        free = [tile for tile in game.box.warp_tiles if tile not in player.warped]
        faces = [Face(words.piece(tile), ref=tile, text=f"The {title(tile)} Warp tile.") for tile in free]
        yield Pile("Warp tiles", faces, layout="list", ref="warp")
    yield from (viewer.pile(zone) for zone in (player.drafting, player.drafted) if zone)


def _summary(player: AnachronyPlayer, words: Words) -> Iterator[Item]:
    """What matters of another player: what they can still do in this Era, and what they are heading for."""
    if words is not Words.LETTERS:
        yield from (_asset(player, asset) for asset in ASSETS if player.stock[asset])
        yield _workers("Active", _column(player, ACTIVE), words)
        for word, kind in player.game.box.exosuit_kinds.items():
            if kind.owned(player):
                yield Counter(title(kind.plural), player.powered[word], ref=word)
        yield from _leader(player, words)
    built = [replace(tile.face(), name=_short_name(tile, words), corner="") for tile in player.built]
    yield Pile("Built", built, layout="list")
    if player.anomalies:
        yield Counter("Anomalies", player.anomalies, ref=ANOMALY, colour="red")
    yield Counter("Morale", player.morale, ref="morale track")
    yield Counter("Time Travel", player.time_travel, ref="time travel")
    yield Counter("Breakthroughs", len(player.breakthroughs), ref="breakthrough")
    if words is not Words.LETTERS:
        yield _paradoxes(player)
    yield from _evacuation(player, with_reward=False)


def _short_name(tile: Tile, words: Words) -> str:
    if words is not Words.LETTERS:
        return tile.name
    return str(tile.id) if tile.row else words.superproject(tile.name)
