"""What a bot is, and what it may know."""

from typing import ClassVar

from .._match import Match
from .._questions import Question
from .._registry import find
from ..view import View


class Seat:
    """All that a bot is given of a match: one player's moves, view and samples."""

    def __init__(self, match: Match, player: str) -> None:
        self._match, self.player = match, player

    def moves(self) -> list[str]:
        return self._match.moves(self.player)

    def question(self) -> Question | None:
        return self._match.question(self.player)

    def view(self) -> View:
        return self._match.view(self.player)

    def sample(self, seed: int) -> Match:
        return self._match.sample(self.player, seed)


class Bot:
    """A computer player. `setting` is what follows the colon in a name like "search:200"."""

    name: ClassVar[str] = ""

    def __init__(self, seed: int = 0, setting: str = "") -> None:
        self.seed = seed

    def choose(self, seat: Seat) -> str:
        """One of `seat.moves()`."""
        raise NotImplementedError


def create_bot(spec: str, seed: int = 0) -> Bot:
    """The bot for a name such as "random" or "search:0.5s"."""
    name, _, setting = spec.partition(":")
    bot: Bot = find("bot", name.strip())(seed, setting.strip())
    return bot
