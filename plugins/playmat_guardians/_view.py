"""The Guardian board."""

from playmat.view import Item, Note, Panel, Space
from playmat_anachrony import Anachrony, describe

from ._box import Box, Markers


def guardian_board(box: Box, game: Anachrony) -> Panel:
    owners = {number: player for player in game.players for number in player.part(Markers).spots}
    items: list[Item] = []
    for spot in box.spots:
        owner = owners.get(spot.number)
        note = f"{owner}'s: {describe(box.spot_cost)} for a Capital Action" if owner else describe(spot.price)
        standing = [f"{player} {piece.word}" for player, piece in game.occupants(str(spot))]
        items.append(Space(f"Spot {spot.number}", standing, note=note, ref=str(spot)))
    if any(spot.stand_ins for spot in box.free_spots(game)):
        items.append(Note("Some of these prices are stand-ins."))
    return Panel("Guardian board", items)
