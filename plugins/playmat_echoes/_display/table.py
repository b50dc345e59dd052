"""What the expansion adds to a player's panel. The base game draws the piles and the forecast."""

from collections.abc import Iterator

from playmat import Viewer
from playmat.view import Counter, Face, Item, Pile
from playmat_innovation import COLOURS, Executor

from .._model.cards import bonus_points, bonuses, echo_effects


def items(player: Executor, viewer: Viewer) -> Iterator[Item]:
    if faces := list(_echo_faces(player, viewer)):
        yield Pile("Echoes", faces, layout="list", ref="echo")
    if shown := bonuses(player):
        numbers = ", ".join(map(str, reversed(shown)))
        points = bonus_points(player)
        yield Counter("Bonuses", numbers, note="(1 point)" if points == 1 else f"({points} points)", ref="bonus")


def _echo_faces(player: Executor, viewer: Viewer) -> Iterator[Face]:
    """An echo effect that shows is public, even where its card's name is not (ECH-INFO-3)."""
    is_open = viewer.sees(player.hand) or player.game.option("open_stacks")
    for colour in COLOURS:
        for card, effect in echo_effects(player, colour).items():
            name = card.name if is_open or card in player.tops else f"covered {colour}"
            yield Face(name, colour=colour, text=f"Echo: {effect.text}")
