"""Keeps two bots from waiting for each other for ever."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

_PATIENCE = 3
_MOST_REMEMBERED = 10_000


class _Visits(NamedTuple):
    times: int
    last_at: int


class Repetition:
    """Counts how often a bot has come back to a position."""

    def __init__(self) -> None:
        self._offers = Counter[int]()
        self._positions: dict[int, _Visits] = {}

    def moves_to_try(self, moves: list[str], played: int, look: Callable[[], object]) -> int:
        """Among how many of its best moves the bot should pick: one, until the game goes round in circles."""
        if len(self._offers) + len(self._positions) > _MOST_REMEMBERED:
            self._offers.clear()
            self._positions.clear()
        offer = hash(tuple(moves))
        self._offers[offer] += 1
        if self._offers[offer] <= _PATIENCE:  # a look at the table is slow, and seldom needed
            return 1
        position = hash((offer, repr(look())))
        earlier = self._positions.get(position)
        times = 1
        if earlier and played > earlier.last_at:  # to be asked again is not to come back
            times += earlier.times
        self._positions[position] = _Visits(times, played)
        return min(max(times - _PATIENCE + 1, 1), len(moves))
