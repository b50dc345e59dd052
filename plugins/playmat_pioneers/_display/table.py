"""The Adventure board and the Upgrade boards, as one player sees them."""

from collections.abc import Iterator
from dataclasses import replace

from playmat import Amounts, Viewer
from playmat.view import Counter, Face, Grid, Item, Panel, Pile, Space
from playmat_anachrony import Anachrony, AnachronyPlayer, brief, describe

from .._actions.adventure import signed
from .._box.box import Box
from .._model.boards import Slot, UpgradeBoard, worker_needed
from .._model.state import AdventureBoard, Pioneer, shape_of

_NARROW = 60
_WIDE = 76


def panels(box: Box, game: Anachrony, viewer: Viewer) -> Iterator[Panel]:
    whole = Panel("Adventures", list(_adventure_board(box, game, viewer)), width=_NARROW)
    if viewer.compact:
        short = replace(whole, items=list(_adventure_board_in_short(box, game)))
        whole = replace(whole, short=replace(short, short=replace(short, title="")))
    yield whole
    for player in game.players:
        if player.path:
            board = box.boards[player.path]
            note = "some figures are stand-ins" if board.stand_ins else ""
            items = list(_upgrade_board(board, player, viewer, in_letters=False))
            panel = Panel(f"{player}'s Upgrade board", items, owner=player.name, note=note, width=_WIDE)
            yield replace(panel, short=_shorter(board, player, viewer)) if viewer.compact else panel


def _power_slots(box: Box, game: Anachrony) -> list[Space]:
    holders = game.part(AdventureBoard).power_slots
    text = f"A Power slot. With none free, an Adventure has {signed(box.no_slot_modifier)} Power."
    return [
        Space(signed(modifier), [holder.name for holder in holders[index : index + 1]], ref="reference card", text=text)
        for index, modifier in enumerate(box.slot_modifiers)
    ]


def _adventure_board(box: Box, game: Anachrony, viewer: Viewer) -> Iterator[Item]:
    table = game.part(AdventureBoard)
    away = [f"{player} {piece.word.title()}".rstrip() for player, piece in game.occupants("adventure")]
    yield Space("Adventure", away, ref="adventure")
    yield Grid([_power_slots(box, game)], row_labels=["Power"], tiled=True)
    for deck, pile in table.decks.items():
        yield replace(viewer.pile(pile), note=f"costs {describe(box.deck_costs[deck])}", ref=deck)
    if table.attempted:
        yield replace(viewer.pile(table.attempted), layout="list")


def _adventure_board_in_short(box: Box, game: Anachrony) -> Iterator[Item]:
    """It names only the next Power slot, and none of the cards that are known to lie in the decks."""
    table = game.part(AdventureBoard)
    away = dict.fromkeys(player.name for player, _ in game.occupants("adventure"))
    yield Space("Adventure", list(away), ref="adventure")
    yield Counter("Next slot", signed(box.next_modifier(game)), note="Power", ref="reference card")
    for deck, pile in table.decks.items():
        yield Counter(f"{deck} deck", len(pile), note=f"({brief(box.deck_costs[deck])})", ref=deck)


def _shorter(board: UpgradeBoard, player: AnachronyPlayer, viewer: Viewer) -> Panel:
    """Without a title, the lines run on from the Player board. Another player's is one line, or at the last none."""
    if player is viewer.player:
        return Panel("", list(_upgrade_board(board, player, viewer, in_letters=True)), width=_WIDE)
    own = player.part(Pioneer)
    items = [
        Counter("Power", board.power(player), ref="standing power"),
        Counter("Sensors", len(own.sensors), ref=board.ref),
        Counter("Successful Adventures", len(own.kept)),
    ]
    return Panel("", items, width=_WIDE, short=Panel("", [], width=_WIDE))


def _upgrade_board(board: UpgradeBoard, player: AnachronyPlayer, viewer: Viewer, *, in_letters: bool) -> Iterator[Item]:
    own = player.part(Pioneer)
    yield Counter("Power", board.power(player), ref="standing power")
    upgrade_worker = None if board.upgrade_is_free else board.upgrade_worker
    yield _space("power upgrade", upgrade_worker, board.upgrade_cost, player, in_letters)
    yield _space("sensor upgrade", board.sensor_worker, board.sensor_cost, player, in_letters)
    shapes = "" if in_letters else ", ".join(map(shape_of, own.sensors))
    yield Counter("Sensors", len(own.sensors), note=shapes, ref=board.ref)
    slots = [_slot(board, slot, cube, in_letters) for slot, cube in zip(board.slots, board.cubes(own), strict=True)]
    yield Pile("Cubes", slots, layout="list", ref=board.ref)
    if own.drawn and not in_letters:  # The question lists them too.
        yield replace(viewer.pile(own.drawn, "Drawn"), layout="list")
    if own.kept:
        marks = {card: ["used"] for card in own.kept if card.free_action and player.game.occupants(f"use {card.id}")}
        marks |= {card: ["benefit declined"] for card in own.declined}
        # In letters, the cards that do nothing more are only counted.
        named = [card for card in own.kept if card.benefits or card.free_action or not in_letters]
        faces = [replace(card.face(), corner="", marks=marks.get(card, ())) for card in named]
        yield Pile("Adventures", faces, layout="list", count=len(own.kept))


def _space(name: str, worker: str | None, cost: Amounts, player: AnachronyPlayer, in_letters: bool) -> Space:
    words = [piece.word.title() for owner, piece in player.game.occupants(name) if owner is player]
    standing = [(word[:3] if in_letters else word) or "used" for word in words]
    text = f"Takes {worker_needed(worker)}" if worker else "A Free Action"
    note = ""
    if cost:
        text += f", and costs {describe(cost)}"
        note = brief(cost) if in_letters else describe(cost)
    return Space(name.title(), standing, note=note, ref=name, text=f"{text}.")


def _slot(board: UpgradeBoard, slot: Slot, cube: str, in_letters: bool) -> Face:
    resource = cube or slot.resource
    name = f"{resource} +{slot.power}" + ("" if cube else " (empty)")
    if in_letters:
        name = f"{'■' if cube else '□'}{resource[0].upper()}+{slot.power}"
    text = f"Slot for {describe({slot.resource: 1})}, worth {slot.power} Power: {'filled' if cube else 'empty'}."
    return Face(name, ref=board.ref, colour="" if cube else "grey", text=text)
