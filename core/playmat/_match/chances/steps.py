"""The rolls, cards and questions at which play branches."""

from collections.abc import Hashable, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from .deals import Pool


class Shuffled(NamedTuple):
    """One place in a zone that was shuffled during the search. Its value says which of the `size` cards lies there."""

    shuffle: int
    position: int
    size: int


class Die(NamedTuple):
    """The open roll of a number with that place among the rolls. Its value is the set of faces that it may show."""

    number: int


Unknown: TypeAlias = int | Shuffled | Die
Dealt: TypeAlias = Mapping[Unknown, int]


class Opened(NamedTuple):
    """The rules needed to know a card or secret. One that was shuffled during the search is in no pool."""

    unknown: Unknown
    pool: Pool | None

    def odds(self, dealt: Dealt) -> dict[int, Fraction]:
        if isinstance(self.unknown, Shuffled):
            free = places_left(self.unknown, dealt)
            return dict.fromkeys(free, Fraction(1, len(free)))
        assert self.pool is not None and isinstance(self.unknown, int)
        return self.pool.odds(self.unknown, dealt)


class Rolled(NamedTuple):
    """A roll or a blind pick: for the index of each different result, how many of the faces show it."""

    faces: dict[int, int]

    def odds(self, dealt: Dealt) -> dict[int, Fraction]:
        sides = sum(self.faces.values())
        return {index: Fraction(count, sides) for index, count in self.faces.items()}


class Narrowed(NamedTuple):
    """The rules needed to know to which of these sets of faces a roll belongs."""

    unknown: Die
    parts: tuple[int, ...]

    def odds(self, dealt: Dealt) -> dict[int, Fraction]:
        sides = sum(part.bit_count() for part in self.parts)
        return {part: Fraction(part.bit_count(), sides) for part in self.parts}


class Asked(NamedTuple):
    """A question, and what has come up for those who have been asked so far.

    `seen` are cards that they have seen and the rules have not needed yet. If chance has decided something out of
    their sight, `view` is all that they have noticed: questions with the same view must get the same answer. If they
    know more than the one who is asked now, `own_view` is what that player has noticed.
    """

    moves: tuple[str, ...]
    seen: tuple[Opened, ...] = ()
    view: Hashable = None
    own_view: Hashable = None

    def odds(self, dealt: Dealt) -> dict[str, Fraction]:
        """No answer has a chance. These serve only to share the search out evenly."""
        return dict.fromkeys(self.moves, Fraction(1, len(self.moves)))


Step: TypeAlias = Opened | Rolled | Narrowed | Asked


def places_left(unknown: Shuffled, dealt: Dealt) -> list[int]:
    taken = {value for other, value in dealt.items() if type(other) is Shuffled and other.shuffle == unknown.shuffle}
    return [value for value in range(unknown.size) if value not in taken]
