"""The module's facts, how a position sets them, and what must hold of them in play."""

from collections.abc import Mapping
from typing import Any

from playmat import Fact, Facts, SetupError
from playmat_anachrony import Anachrony

from ._box.box import GUARDIAN, Box, Markers, enlisted


def table_facts(box: Box) -> Facts:
    numbers = range(1, len(box.spots) + 1)
    return {"free_guardians": Fact(lambda game: [spot.number for spot in box.free_spots(game)], numbers, many=True)}


def _one_spot(number: object) -> str:
    return (
        f"It lists spots, so this is one Guardian, from spot {number}. Write [{number}] for that, "
        "or as many spots as there are Guardians, like [1, 2]."
    )


def player_facts(box: Box) -> Facts:
    count = len(box.spots)
    numbers = range(1, count + 1)
    return {
        "guardians": Fact(
            lambda player: sorted(player.part(Markers).spots), numbers, many=True, settable=True, doubt=_one_spot
        ),
        "powered_guardians": Fact(lambda player: player.powered[GUARDIAN], range(count + 1), settable=True),
    }


def arrange(box: Box, game: Anachrony, position: Mapping[str, Any]) -> None:
    taken: set[int] = set()
    for player in game.players:
        given = position.get(player.name, {})
        for number in given.get("guardians", ()):
            if number in taken:
                raise SetupError(f"{player}.guardians: spot {number} has only one Guardian")
            taken.add(number)
            player.part(Markers).spots += (number,)
        powered = given.get("powered_guardians", 0)
        if powered > enlisted(player):
            raise SetupError(f"{player}.powered_guardians: {player}.guardians lists only {enlisted(player)}")
        player.powered[GUARDIAN] = powered
    for spot in box.spots:
        for player, piece in game.occupants(str(spot)):
            if piece.exosuit != GUARDIAN:
                raise SetupError(f"{player}.placed: only a Guardian can use {spot} (GUA-SPACE-1)")


def check(box: Box, game: Anachrony) -> None:
    in_play = sum(map(enlisted, game.players))
    assert in_play + len(box.free_spots(game)) == len(box.spots), "a Guardian is enlisted twice"
    for spot in box.spots:
        for player, piece in game.occupants(str(spot)):
            assert spot.number in player.part(Markers).spots, f"{player} is on another player's {spot}"
            assert piece.exosuit == GUARDIAN, f"{spot} holds no Guardian, but {piece.word}"
