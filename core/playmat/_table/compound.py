"""The base of the kinds of field that have rules of their own, such as a board."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self

from ..view import Item
from .state import CLONERS


class Compound:
    """A field's value that says itself how it is copied, saved, set and shown, so that it needs only its own file.

    It is declared as the field's default, and what a save or a position holds is filled into that.
    """

    __slots__ = ()
    _always_state = True

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        CLONERS[cls] = cls._clone

    def _clone(self, players: Sequence[Any]) -> Self:
        """A copy in which each player is replaced by the one in `players`."""
        raise NotImplementedError

    def _contents(self) -> Any:
        """All that changes in play, as any other field might hold it. Saves keep this, and zones are found in it."""
        raise NotImplementedError

    def _restore(self, contents: Any) -> None:
        """Takes back what `_contents` gave. Raises ValueError if it is unfit."""
        raise NotImplementedError

    def _facts(self, get: Callable[[Any], Any]) -> Any:
        """Its fact, or its table of facts. `get` finds this field's value, given the game or the player."""
        raise NotImplementedError

    def _arrange(self, game: Any, given: Any) -> None:
        """Takes on what a position gives for those facts."""
        raise NotImplementedError

    def _items(self, viewer: Any, label: str) -> Iterable[Item]:
        """How it is shown by a game that has no `view` of its own."""
        raise NotImplementedError
