"""The bots of a session. One that breaks moves at random, so that the people can play on."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from hashlib import sha256
from random import Random

from .._errors import PlaymatError
from .._match.match import Match
from .._ruleset.diagnostics import announce
from ..bots import Seat, create_bot
from ..text import quote


class BotPlayers:
    """`specs` names the bot of each seat that has one, and `warn` is told once of each way in which one breaks."""

    def __init__(self, match: Match, specs: Mapping[str, str], warn: Callable[[str], None]) -> None:
        self._specs = specs
        self._warn = warn
        self._bots = {name: create_bot(spec, _seed(match, match.players.index(name))) for name, spec in specs.items()}
        self._spare_random = Random(_seed(match, "spare"))
        self._faults: dict[str, set[str]] = defaultdict(set)

    def think(self, fork: Match, player: str) -> Callable[[], str]:
        """A job, for any thread, that gives the move of the player's bot."""
        moves = fork.moves(player)
        any_move = self._spare_random.choice(Seat(fork, player).moves())

        def job() -> str:
            try:
                move = self._bots[player].choose(Seat(fork, player))
            except PlaymatError as error:
                fault = str(error)
            except Exception as error:
                announce(error)
                fault = f"{type(error).__name__}: {error}"
            else:
                if move in moves:
                    return move
                fault = f"it chose {quote(move)}, which is not legal"
            self._tell_once(player, fault)
            return any_move

        return job

    def _tell_once(self, player: str, fault: str) -> None:
        if fault not in self._faults[player]:
            self._faults[player].add(fault)
            self._warn(f"{player}'s bot {self._specs[player]} broke, and moves at random: {fault}")


def quickest(match: Match, bots: list[str]) -> str:
    """Which of the bots in a window answers next. It is drawn by lot, the same each time that it is asked."""
    return Random(_seed(match, "window")).choice(bots)


def _seed(match: Match, purpose: object) -> int:
    """Hashed, so that a bot's seed does not give away the deal."""
    digest = sha256(f"{match.seed}/{match.played}/{purpose}".encode()).digest()
    return int.from_bytes(digest[:6])
