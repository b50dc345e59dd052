"""The Adventure board and the Upgrade boards, as one player sees them."""

from collections.abc import Iterator
from dataclasses import replace

from playmat import Viewer
from playmat.view import Counter, Face, Grid, Item, Panel, Pile, Space
from playmat_anachrony import Anachrony, AnachronyPlayer, Piece, brief, describe

from ._adventure import signed
from ._boards import UpgradeBoard, worker_needed
from ._box import Box
from ._state import AdventureBoard, Pioneer, shape_of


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
    holders = [[player.name] for player in table.power_slots] + [[]] * len(box.slot_modifiers)
    text = f"A Power slot. With none free, an Adventure has {signed(box.no_slot_modifier)} Power."
    slots = [
        Space(signed(modifier), held, ref="reference card", text=text)
        for modifier, held in zip(box.slot_modifiers, holders, strict=False)
    ]
    away = [f"{player} {_piece(piece, viewer)}" for player, piece in game.occupants("adventure")]
    yield Grid([[Space("Adventure", away, ref="adventure")]], tiled=True)
    yield Grid([slots], label="" if viewer.compact else "Power slots", tiled=True)
    for deck, pile in table.decks.items():
        yield replace(viewer.pile(pile), note=f"({brief(box.deck_costs[deck])})", ref=deck)
    if table.attempted:
        yield viewer.pile(table.attempted)


def _upgrade_board(board: UpgradeBoard, player: AnachronyPlayer, viewer: Viewer) -> Iterator[Item]:
    own, game = player.part(Pioneer), player.game
    yield Counter("Power", board.power(player), ref="standing power")
    for name, taker, cost in (
        ("power upgrade", "" if board.upgrade_is_free else worker_needed(board.upgrade_worker), board.upgrade_cost),
        ("sensor upgrade", worker_needed(board.sensor_worker), board.sensor_cost),
    ):
        standing = [_piece(piece, viewer) or "used" for owner, piece in game.occupants(name) if owner is player]
        text = f"{f'Takes {taker}' if taker else 'A Free Action'}{f', and costs {describe(cost)}' if cost else ''}."
        yield Space(name.title(), standing, note=brief(cost) if cost else "", ref=name, text=text)
    yield Counter("Sensors", len(own.sensors), note=", ".join(map(shape_of, own.sensors)), ref=board.ref)
    slots = [
        Face(
            f"{'■' if cube else '□'} {_letter(cube or slot.resource)}+{slot.power}",
            ref=board.ref,
            colour="" if cube else "grey",
            text=f"Slot for {describe({slot.resource: 1})}, worth {slot.power} Power: {'filled' if cube else 'empty'}.",
        )
        for slot, cube in board.filling(own)
    ]
    yield Pile("Cubes", slots, layout="list", ref=board.ref)
    if own.drawn:
        yield viewer.pile(own.drawn, "Drawn")
    if own.kept:
        marks = {card: ["used"] for card in own.kept if card.free_action and game.occupants(f"use {card.id}")}
        marks |= {card: ["benefit declined"] for card in own.declined}
        yield Pile("Adventures", [replace(card.face(), marks=marks.get(card, ())) for card in own.kept], layout="list")


def _piece(piece: Piece, viewer: Viewer) -> str:
    return piece.word[: 3 if viewer.compact else None].title()


def _letter(resource: str) -> str:
    return brief({resource: 1}).removeprefix("1").strip()
