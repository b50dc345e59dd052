"""The Adventure board and the Upgrade boards, as one player sees them."""

from collections.abc import Iterator
from dataclasses import replace

from playmat import Viewer
from playmat.view import Counter, Grid, Item, Note, Panel, Pile, Space
from playmat_anachrony import Anachrony, AnachronyPlayer, describe

from ._adventure import signed
from ._boards import UpgradeBoard, worker_needed
from ._box import Box
from ._state import AdventureBoard, Pioneer


def panels(box: Box, game: Anachrony, viewer: Viewer) -> Iterator[Panel]:
    yield Panel("Adventure board", list(_adventure_board(box, game, viewer)))
    for player in game.players:
        if player.path:
            items = list(_upgrade_board(box.boards[player.path], player, viewer))
            yield Panel(f"{player}'s Upgrade board", items, owner=player.name)


def _standing(game: Anachrony, space: str, owner: AnachronyPlayer | None = None) -> list[str]:
    return [f"{player} {piece.word}".strip() for player, piece in game.occupants(space) if owner in (None, player)]


def _adventure_board(box: Box, game: Anachrony, viewer: Viewer) -> Iterator[Item]:
    table = game.part(AdventureBoard)
    yield Space("Adventure", _standing(game, "adventure"), ref="adventure")
    holders = [[player.name] for player in table.power_slots] + [[]] * len(box.slot_modifiers)
    slots = [Space(signed(modifier), held) for modifier, held in zip(box.slot_modifiers, holders, strict=False)]
    yield Grid([slots], label=f"Power slots ({signed(box.no_slot_modifier)} with none free)")
    for deck, pile in table.decks.items():
        yield replace(viewer.pile(pile), note=describe(box.deck_costs[deck]), ref="reference card")
    if table.attempted:
        yield viewer.pile(table.attempted)


def _upgrade_board(board: UpgradeBoard, player: AnachronyPlayer, viewer: Viewer) -> Iterator[Item]:
    own, game = player.part(Pioneer), player.game
    yield Counter("Power", board.power(player), ref="standing power")
    yield Counter("Sensors", ", ".join(own.sensors) or "none", ref="sensor upgrade")
    slots = [
        Space(f"{slot.resource} +{slot.power}", [cube] if cube else [], ref=board.ref)
        for slot, cube in board.filling(own)
    ]
    yield Grid([slots], label="Slots")
    upgrade = "Free Action" if board.upgrade_is_free else worker_needed(board.upgrade_worker)
    for name, taker, cost in (
        ("power upgrade", upgrade, board.upgrade_cost),
        ("sensor upgrade", worker_needed(board.sensor_worker), board.sensor_cost),
    ):
        note = f"{taker}, {describe(cost)}" if cost else taker
        yield Space(name.title(), _standing(game, name, player), note=note, ref=name)
    if board.stand_ins:
        yield Note("Some of these figures are stand-ins.")
    if own.drawn:
        yield viewer.pile(own.drawn, "Drawn")
    if own.kept:
        marks = {card: ["used"] for card in own.kept if card.free_action and game.occupants(f"use {card.id}")}
        marks |= {card: ["benefit declined"] for card in own.declined}
        yield Pile("Adventures", [replace(card.face(), marks=marks.get(card, ())) for card in own.kept])
