"""A card or secret that has not been decided yet. It stops the rules when they need to know which it is.

Python does not tell an object that it is being compared with `is`, so the search also plays with real cards.
"""

import sys
from collections.abc import Hashable, Sequence
from typing import Any, NoReturn

from ..._table.player import Player
from ..._table.state import ATOMS
from ..._table.zones import Component

TOKEN = "\0"
"""Starts the name under which a question offers a stand-in. The number of its unknown follows."""
_DIFFERS = object()
_OFFERING = Player._offer.__code__


class Needed(BaseException):
    """The rules must know this unknown. Not an Exception, so that no `except Exception` in them stops it."""

    def __init__(self, unknown: Hashable, step: Any = None) -> None:
        self.unknown = unknown
        self.step = step


class Dealing:
    """What the stand-ins of one search need to know about the trial under way."""

    def __init__(self) -> None:
        self.placed: set[Component] = set()
        self.offers_tokens = False


class Candidates:
    """The cards that a stand-in may be."""

    def __init__(self, cards: Sequence[Component]) -> None:
        self.cards = cards
        self.ids = set(map(id, cards))
        self.have_own_names = len({card.name for card in cards}) == len(cards)
        self._shared: dict[str, Any] = {}

    def shared(self, name: str) -> Any:
        """The attribute, if all have the same."""
        if name not in self._shared:
            first, *others = [getattr(card, name, _DIFFERS) for card in self.cards]
            agree = all(type(other) is type(first) and other == first for other in others)
            self._shared[name] = first if agree else _DIFFERS
        return self._shared[name]

    @property
    def back(self) -> str | None:
        back = self.shared("back")
        return None if back is _DIFFERS else back


class Blank:
    """All that a stand-in is. It is kept apart, since the stand-in's own attributes are those of a card."""

    __slots__ = ("candidates", "dealing", "unknown")

    def __init__(self, unknown: Hashable, candidates: Candidates, dealing: Dealing) -> None:
        self.unknown = unknown
        self.candidates = candidates
        self.dealing = dealing


class StandIn(Component):
    """It has the attributes on which all its candidates agree, such as the level of a card in a pile of one level."""

    def __getattribute__(self, name: str) -> Any:
        blank = blank_of(self)
        value = blank.candidates.shared(name)
        if value is not _DIFFERS:
            return value
        is_offered = name == "name" and sys._getframe(1).f_code is _OFFERING
        has_token = type(blank.unknown) is int and blank.candidates.have_own_names
        if is_offered and has_token and blank.dealing.offers_tokens:
            # Only the card that is chosen need be known, which spares a search of all the others.
            return f"{TOKEN}{blank.unknown}"
        raise Needed(blank.unknown)

    def __eq__(self, other: object) -> bool:
        if other is self:
            return True
        blank = blank_of(self)
        if id(other) in blank.candidates.ids and other not in blank.dealing.placed:
            raise Needed(blank.unknown)
        return False

    def __hash__(self) -> int:
        # The table only keeps track of a card, but the rules may be looking it up.
        if sys._getframe(1).f_globals["__name__"].startswith("playmat._"):
            return id(self) >> 4
        raise Needed(blank_of(self).unknown)

    def __str__(self) -> str:
        raise Needed(blank_of(self).unknown)

    __repr__ = __str__


ATOMS.add(StandIn)


def stand_in(unknown: Hashable, candidates: Candidates, dealing: Dealing) -> Component:
    card = object.__new__(StandIn)
    object.__setattr__(card, "_blank", Blank(unknown, candidates, dealing))
    return card


def blank_of(card: Component) -> Blank:
    blank: Blank = object.__getattribute__(card, "_blank")
    return blank


def is_stand_in(thing: object) -> bool:
    return type(thing) is StandIn


class Undecided(tuple[Any, ...]):
    """Takes the place of a secret's possible values, so that reading the secret stops the rules."""

    unknown: int

    def __getitem__(self, index: Any) -> NoReturn:
        raise Needed(self.unknown)
