"""The Guardian board."""

from playmat import Viewer
from playmat.view import Grid, Panel, Space
from playmat_anachrony import Anachrony, brief, describe

from .._box.box import Box, Markers, Spot

_ACROSS = 2


def guardian_board(box: Box, game: Anachrony, viewer: Viewer) -> Panel:
    spaces = [_space(box, game, spot, viewer.compact) for spot in box.spots]
    note = "* stand-in price" if any(spot.stand_ins for spot in box.free_spots(game)) else ""
    rows = [spaces[start : start + _ACROSS] for start in range(0, len(spaces), _ACROSS)]
    return Panel("Guardians", [Grid(rows, tiled=True)], note=note, width=37)


def _space(box: Box, game: Anachrony, spot: Spot, compact: bool) -> Space:
    owner = next((player for player in game.players if spot.number in player.part(Markers).spots), None)
    if owner is None:
        price = brief(spot.price)
        if spot.stand_ins:
            price += "*"
        if compact:
            price = price.replace(" Workers", "Wk").replace(" Worker", "Wk")
        return Space(str(spot.number), note=price, ref=str(spot), text=f"To enlist: {spot.price_text}.")
    text = f"{owner}'s: {describe(box.spot_cost)} for a Capital Action with a Guardian."
    standing = ["Guardian"] if game.occupants(str(spot)) else []
    return Space(f"{spot.number} {owner}", standing, note=brief(box.spot_cost), ref=str(spot), text=text)
