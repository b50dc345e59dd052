"""The Guardian board."""

from collections.abc import Callable
from dataclasses import replace

from playmat import Amounts, Viewer
from playmat.view import Grid, Panel, Space
from playmat_anachrony import Anachrony, brief, describe

from .._box.box import Box, Markers, Spot

_WIDTH = 60

Wording = Callable[[Amounts], str]


def guardian_board(box: Box, game: Anachrony, viewer: Viewer) -> Panel:
    """Short of room the prices are in letters, and at the last the spots run on in a line or two."""
    note = "* stand-in price" if any(spot.stand_ins for spot in box.free_spots(game)) else ""
    whole = Panel("Guardians", [_grid(_spaces(box, game, describe, "Spot "), across=2)], note=note, width=_WIDTH)
    if not viewer.compact:
        return whole
    first, *rest = _spaces(box, game, _letters)
    shortest = Panel("", [replace(first, label=f"Guardian spot {first.label}"), *rest], width=_WIDTH)
    return replace(whole, short=replace(whole, items=[_grid(_spaces(box, game, brief), across=3)], short=shortest))


def _grid(spaces: list[Space], across: int) -> Grid:
    return Grid([spaces[start : start + across] for start in range(0, len(spaces), across)], tiled=True)


def _spaces(box: Box, game: Anachrony, wording: Wording, prefix: str = "") -> list[Space]:
    return [_space(box, game, spot, wording, f"{prefix}{spot.number}:") for spot in box.spots]


def _space(box: Box, game: Anachrony, spot: Spot, wording: Wording, label: str) -> Space:
    owner = next((player for player in game.players if spot.number in player.part(Markers).spots), None)
    if owner is None:
        price = wording(spot.price) + ("*" if spot.stand_ins else "")
        return Space(label, note=price, ref=str(spot), text=f"To enlist: {spot.price_text}.")
    text = f"{owner}'s: {describe(box.spot_cost)} for a Capital Action with a Guardian."
    standing = ["Guardian"] if game.occupants(str(spot)) else []
    return Space(f"{label} {owner}", standing, note=wording(box.spot_cost), ref=str(spot), text=text)


def _letters(amounts: Amounts) -> str:
    return brief(amounts).replace(" Workers", "Wk").replace(" Worker", "Wk")
