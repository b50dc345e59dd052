"""The bot that plays any legal move."""

from random import Random

from ._bot import Bot, Seat


class RandomBot(Bot):
    """Picks any legal move."""

    name = "random"

    def __init__(self, seed: int = 0, setting: str = "") -> None:
        super().__init__(seed, setting)
        self._random = Random(seed).random

    def choose(self, seat: Seat) -> str:
        moves = seat.moves()
        return moves[int(self._random() * len(moves))]
