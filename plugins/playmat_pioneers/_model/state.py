"""The Adventure cards, and what the module keeps on the table and before each player."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from playmat import Component, Player, State, Zone
from playmat.view import Face
from playmat_anachrony import BREAKTHROUGHS

if TYPE_CHECKING:
    from .steps import FreeAction, Step

DECKS = ("5+", "10+")
TUG = ("titanium", "uranium", "gold")


class AdventureCard(Component):
    """`benefits` are the sizes of its permanent effects."""

    deck: str
    power: int
    success: tuple["Step", ...]
    failure: tuple["Step", ...]
    benefits: Mapping[str, int]
    free_action: "FreeAction | None"

    @property
    def success_text(self) -> str:
        return "; ".join(step.text for step in self.success) or "nothing"

    @property
    def failure_text(self) -> str:
        return "; ".join(step.text for step in self.failure) or "nothing"

    @property
    def text(self) -> str:
        return f"Success: {self.success_text}. Failure: {self.failure_text}."

    def face(self) -> Face:
        colour = "purple" if self.benefits or self.free_action else "orange"
        return Face(self.name, ref=self.name, colour=colour, corner=str(self.power), text=self.text)


class AdventureBoard(State):
    """`attempted` holds the picked cards until they are resolved; `removed`, those that a position cuts."""

    decks: dict[str, Zone[AdventureCard]] = {deck: Zone("nobody", label=f"{deck} deck") for deck in DECKS}
    attempted: Zone[AdventureCard] = Zone(label="Adventure under way")
    removed: Zone[AdventureCard] = Zone("nobody", label="removed Adventure cards")
    power_slots: tuple[Player, ...] = ()


class Pioneer(State):
    """One player's Adventure cards and Upgrade board.

    `cubes` is empty until the first Power Upgrade, and then has a Resource or "" for each slot of the board.
    `sensors` are Breakthroughs, and `declined` the kept cards whose permanent benefit was not wanted.
    `extra_power` is what a position gives beyond all that.
    """

    drawn: Zone[AdventureCard] = Zone("owner", label="drawn Adventure cards")
    kept: Zone[AdventureCard] = Zone(label="kept Adventure cards")
    declined: tuple[AdventureCard, ...] = ()
    cubes: tuple[str, ...] = ()
    sensors: tuple[str, ...] = ()
    extra_power: int = 0


def benefit(player: Player, effect: str) -> int:
    """The size of a permanent effect, over all the player's cards."""
    own = player.part(Pioneer)
    return sum([card.benefits.get(effect, 0) for card in own.kept if card.benefits and card not in own.declined])


def shape_of(breakthrough: str) -> str:
    shape, _icon = BREAKTHROUGHS[breakthrough]
    return shape
