"""The bot that plays any legal move."""

from ._bot import Bot, Seat, legal_moves


class RandomBot(Bot):
    """Picks any legal move."""

    name = "random"

    def choose(self, seat: Seat) -> str:
        moves = legal_moves(seat)
        return moves[int(self.random.random() * len(moves))]
