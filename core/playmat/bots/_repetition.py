"""Keeps two bots from waiting for each other for ever."""

from collections import Counter
from collections.abc import Callable

_PATIENCE = 3
_MOST_REMEMBERED = 10_000


class Repetition:
    """Counts how often a bot has come back to a position."""

    def __init__(self) -> None:
        self._offers = Counter[int]()
        self._positions: dict[int, tuple[int, int]] = {}

    def moves_to_try(self, moves: list[str], played: int, look: Callable[[], object]) -> int:
        """Among how many of its best moves the bot should pick: one, until the game goes round in circles."""
        if len(self._offers) + len(self._positions) > _MOST_REMEMBERED:
            self._offers.clear()
            self._positions.clear()
        self._offers[offer := hash(tuple(moves))] += 1
        if self._offers[offer] <= _PATIENCE:  # a look at the table is dear, and seldom needed
            return 1
        position = hash((offer, repr(look())))
        times, last_seen = self._positions.get(position, (0, -1))
        times = times + 1 if played > last_seen else 1  # to be asked again is not to come back
        self._positions[position] = times, played
        return min(max(times - _PATIENCE + 1, 1), len(moves))
