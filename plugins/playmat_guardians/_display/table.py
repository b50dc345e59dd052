"""The Guardian board."""

from dataclasses import replace

from playmat import Amounts, Viewer
from playmat.view import Grid, Item, Panel, Space
from playmat_anachrony import Anachrony, brief, describe

from .._box.box import Box, Markers, Spot

_ACROSS = 2
_WIDTH = 60


def guardian_board(box: Box, game: Anachrony, viewer: Viewer) -> Panel:
    spaces = [_space(box, game, spot, in_letters=False) for spot in box.spots]
    note = "* stand-in price" if any(spot.stand_ins for spot in box.free_spots(game)) else ""
    rows = [spaces[start : start + _ACROSS] for start in range(0, len(spaces), _ACROSS)]
    panel = Panel("Guardians", [Grid(rows, tiled=True)], note=note, width=_WIDTH)
    if not viewer.compact:
        return panel
    first, *rest = (_space(box, game, spot, in_letters=True) for spot in box.spots)
    run_on: list[Item] = [replace(first, label=f"Guardian spot {first.label}"), *rest]
    return replace(panel, short=Panel("", run_on, width=_WIDTH))


def _space(box: Box, game: Anachrony, spot: Spot, *, in_letters: bool) -> Space:
    amounts = _letters if in_letters else describe
    owner = next((player for player in game.players if spot.number in player.part(Markers).spots), None)
    if owner is None:
        price = amounts(spot.price) + ("*" if spot.stand_ins else "")
        label = str(spot.number) if in_letters else f"Spot {spot.number}"
        return Space(label, note=price, ref=str(spot), text=f"To enlist: {spot.price_text}.")
    text = f"{owner}'s: {describe(box.spot_cost)} for a Capital Action with a Guardian."
    standing = ["Guardian"] if game.occupants(str(spot)) else []
    label = f"{spot.number} {owner}" if in_letters else f"Spot {spot.number}, {owner}'s"
    return Space(label, standing, note=amounts(box.spot_cost), ref=str(spot), text=text)


def _letters(amounts: Amounts) -> str:
    return brief(amounts).replace(" Workers", "Wk").replace(" Worker", "Wk")
