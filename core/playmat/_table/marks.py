"""What can be seen of a single component in a hidden zone: marks on it, or that it has been turned face up."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from .state import State
from .zones import Component

if TYPE_CHECKING:
    from .table import Table


class OddLook(NamedTuple):
    """The look of a component that stands out from those with the same back."""

    back: str
    marks: tuple[str, ...]
    face_up: bool


Look: TypeAlias = str | OddLook
"""Components with the same look cannot be told apart. That of most is just their back."""


class Marks(State):
    """Everybody sees these."""

    words: dict[Component, tuple[str, ...]] = {}
    face_up: list[Component] = []

    def look(self, card: Component) -> Look:
        if card in self.words or card in self.face_up:
            return OddLook(card.back, self.words.get(card, ()), card in self.face_up)
        return card.back

    def relay(self, looks: Mapping[Component, Look]) -> None:
        """Gives components that were dealt anew the marks of the places where they now lie."""
        self.words = {card: words for card, words in self.words.items() if card not in looks}
        for card, look in looks.items():
            if isinstance(look, OddLook) and look.marks:
                self.words[card] = look.marks


def look_of(table: "Table", card: Component) -> Look:
    marks: Marks | None = table._parts.get(Marks)
    return card.back if marks is None else marks.look(card)
