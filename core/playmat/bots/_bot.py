"""What a bot is, and what it may know."""

from dataclasses import replace
from random import Random
from typing import ClassVar, NamedTuple

from .._errors import PlaymatError, PluginError, SetupError
from .._match.match import Match
from .._match.sample import NoSample
from .._ruleset.registry import find
from .._ruleset.rules import Rules
from .._table.questions import Question
from ..text import quote
from ..view import View
from ._repetition import Repetition

DEFAULT_BOT = "search"
"""The opponent that people get unless they name another. It thinks for under a second."""


class Seat:
    """All that a bot is given of a match: one player's moves, view and samples."""

    def __init__(self, match: Match, player: str) -> None:
        self._match = match
        self.player = match.find_player(player)

    def moves(self) -> list[str]:
        """The legal moves, less those that only people make."""
        return self._match._engine.moves_for_bots(self.player)

    def question(self) -> Question | None:
        question = self._match.question(self.player)
        if question is None:
            return None
        moves = set(self.moves())
        return replace(question, choices=tuple(choice for choice in question.choices if choice.move in moves))

    def view(self) -> View:
        return self._match.view(self.player)

    def sample(self, seed: int) -> Match:
        """A match that this player cannot tell from the true one. It is the bot's own, to play on and look into."""
        return self._match.sample(self.player, seed)


class Ranked(NamedTuple):
    """A legal move and what a bot thinks it worth, from 0 for a sure loss to 1 for a sure win."""

    move: str
    worth: float


class Bot:
    """A computer player. Give a subclass a `name`, and either `choose` or `rank`.

    `setting` is what follows the colon in a name like "search:200"; a bot that takes one reads it in its own
    `__init__`. `random` is the bot's own random stream.
    """

    name: ClassVar[str] = ""

    def __init__(self, seed: int = 0, setting: str = "") -> None:
        if setting and type(self).__init__ is Bot.__init__:
            raise SetupError(f"The bot {self.name} takes no setting. Write {self.name}, without {quote(setting)}.")
        self.seed = seed
        self.setting = setting
        self.random = Random(f"bot {seed}")
        self._repetition = Repetition()

    @property
    def reproducible(self) -> bool:
        """Whether the seed and the game alone decide its moves. They do not if it watches the clock."""
        return True

    def _check_rules(self, rules: Rules) -> None:
        """Raises `SetupError` if this bot cannot play by these rules."""

    def choose(self, seat: Seat) -> str:
        """One of `seat.moves()`. By default the best by `rank`, but another if the position keeps coming back."""
        moves = legal_moves(seat)
        if len(moves) == 1:
            return moves[0]
        ranking = self._rank_to_choose(seat)
        among = self._repetition.moves_to_try(moves, seat._match.played, seat.view)
        if among > 1:
            return self.random.choice(ranking[:among]).move
        return ranking[0].move

    def _rank_to_choose(self, seat: Seat) -> list[Ranked]:
        """A ranking of which only the top matters."""
        return self.rank(seat)

    def rank(self, seat: Seat) -> list[Ranked]:
        """Each of `seat.moves()` with its worth, the best first."""
        if type(self).choose is Bot.choose:
            raise PluginError(f"The bot {self.name} cannot play. Give its class a `choose` or a `rank` method.")
        raise SetupError(f"The bot {self.name} does not rank moves. Ask one that does, such as {DEFAULT_BOT}.")


def legal_moves(seat: Seat) -> list[str]:
    moves = seat.moves()
    if not moves:
        raise SetupError(f"{seat.player} has nothing to decide now.")
    return moves


def sample_or_none(seat: Seat, seed: int) -> Match | None:
    """None if no game can be found that fits what the seat knows. A bot must move all the same."""
    try:
        return seat.sample(seed)
    except NoSample:
        return None


def create_bot(spec: str, seed: int = 0) -> Bot:
    """The bot for a name such as "random" or "search:0.5s"."""
    name, _, setting = spec.partition(":")
    kind = find("bot", name.strip())
    try:
        bot: Bot = kind(seed, setting.strip())
    except PlaymatError:
        raise
    except Exception as error:
        raise PluginError(f"The bot {quote(spec)} cannot start: {type(error).__name__}: {error}") from error
    return bot


def rank_moves(seat: Seat, spec: str = DEFAULT_BOT, seed: int = 0) -> list[Ranked]:
    """The seat's legal moves with their estimated worth, the best first. It is empty if the seat is not to move."""
    bot = create_bot(spec, seed)
    return bot.rank(seat) if seat.moves() else []
