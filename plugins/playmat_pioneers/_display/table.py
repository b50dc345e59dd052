"""The Adventure board and the Upgrade boards, as one player sees them."""

from collections.abc import Iterator
from dataclasses import replace

from playmat import Amounts, Viewer
from playmat.view import Counter, Face, Grid, Item, Panel, Pile, Space
from playmat_anachrony import Anachrony, AnachronyPlayer, Piece, brief, describe

from .._actions.adventure import signed
from .._box.box import Box
from .._model.boards import Slot, UpgradeBoard, worker_needed
from .._model.state import AdventureBoard, Pioneer, shape_of


def panels(box: Box, game: Anachrony, viewer: Viewer) -> Iterator[Panel]:
    yield Panel("Adventures", list(_adventure_board(box, game, viewer)), width=37)
    for player in game.players:
        if player.path:
            board = box.boards[player.path]
            note = "some figures are stand-ins" if board.stand_ins else ""
            items = list(_upgrade_board(board, player, viewer))
            yield Panel(f"{player}'s Upgrade board", items, owner=player.name, note=note, width=76)


def _adventure_board(box: Box, game: Anachrony, viewer: Viewer) -> Iterator[Item]:
    table = game.part(AdventureBoard)
    text = f"A Power slot. With none free, an Adventure has {signed(box.no_slot_modifier)} Power."
    slots = []
    for index, modifier in enumerate(box.slot_modifiers):
        holder = [table.power_slots[index].name] if index < len(table.power_slots) else []
        slots.append(Space(signed(modifier), holder, ref="reference card", text=text))
    away = [f"{player} {_piece(piece, viewer)}".rstrip() for player, piece in game.occupants("adventure")]
    yield Grid([[Space("Adventure", away, ref="adventure")]], tiled=True)
    yield Grid([slots], label="" if viewer.compact else "Power slots", tiled=True)
    for deck, pile in table.decks.items():
        yield replace(viewer.pile(pile), note=f"({brief(box.deck_costs[deck])})", ref=deck)
    if table.attempted:
        yield viewer.pile(table.attempted)


def _upgrade_board(board: UpgradeBoard, player: AnachronyPlayer, viewer: Viewer) -> Iterator[Item]:
    own = player.part(Pioneer)
    yield Counter("Power", board.power(player), ref="standing power")
    upgrade_worker = None if board.upgrade_is_free else board.upgrade_worker
    yield _space("power upgrade", upgrade_worker, board.upgrade_cost, player, viewer)
    yield _space("sensor upgrade", board.sensor_worker, board.sensor_cost, player, viewer)
    yield Counter("Sensors", len(own.sensors), note=", ".join(map(shape_of, own.sensors)), ref=board.ref)
    slots = [_slot(board, slot, cube) for slot, cube in zip(board.slots, board.cubes(own), strict=True)]
    yield Pile("Cubes", slots, layout="list", ref=board.ref)
    if own.drawn:
        yield viewer.pile(own.drawn, "Drawn")
    if own.kept:
        marks = {card: ["used"] for card in own.kept if card.free_action and player.game.occupants(f"use {card.id}")}
        marks |= {card: ["benefit declined"] for card in own.declined}
        yield Pile("Adventures", [replace(card.face(), marks=marks.get(card, ())) for card in own.kept], layout="list")


def _space(name: str, worker: str | None, cost: Amounts, player: AnachronyPlayer, viewer: Viewer) -> Space:
    standing = [_piece(piece, viewer) or "used" for owner, piece in player.game.occupants(name) if owner is player]
    text = f"Takes {worker_needed(worker)}" if worker else "A Free Action"
    if cost:
        text += f", and costs {describe(cost)}"
    return Space(name.title(), standing, note=brief(cost) if cost else "", ref=name, text=f"{text}.")


def _slot(board: UpgradeBoard, slot: Slot, cube: str) -> Face:
    text = f"Slot for {describe({slot.resource: 1})}, worth {slot.power} Power"
    if cube:
        return Face(f"■ {_letter(cube)}+{slot.power}", ref=board.ref, text=f"{text}: filled.")
    return Face(f"□ {_letter(slot.resource)}+{slot.power}", ref=board.ref, colour="grey", text=f"{text}: empty.")


def _piece(piece: Piece, viewer: Viewer) -> str:
    word = piece.word.title()
    return word[:3] if viewer.compact else word


def _letter(resource: str) -> str:
    return brief({resource: 1}).removeprefix("1").strip()
