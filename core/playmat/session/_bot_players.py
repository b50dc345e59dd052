"""The bots of a session. One that breaks moves at random, so that the people can play on."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from hashlib import sha256
from random import Random

from .._errors import PlaymatError
from .._match.match import Match
from .._ruleset.diagnostics import announce
from .._table.pauses import Pause
from ..bots import Seat, create_bot
from ..text import quote

_THINKING_TIMES_KEPT = 20
_FIRST_PAUSE_SECONDS = 0.5


class BotPlayers:
    """`specs` names the bot of each seat that has one, and `warn` is told once of each way in which one breaks."""

    def __init__(self, match: Match, specs: Mapping[str, str], warn: Callable[[str], None]) -> None:
        self._specs = specs
        self._warn = warn
        self._bots = {name: create_bot(spec, _seed(match, match.players.index(name))) for name, spec in specs.items()}
        for bot in self._bots.values():
            bot._check_rules(match.rules)
        self._spare_random = Random(_seed(match, "spare"))
        self._faults: dict[str, set[str]] = defaultdict(set)
        self._thinking_times = {name: deque[float](maxlen=_THINKING_TIMES_KEPT) for name in specs}

    def think(self, fork: Match, player: str) -> Callable[[], str]:
        """A job, for any thread, that gives the move of the player's bot."""
        moves = fork.moves(player)
        if isinstance(fork._engine.open()[0], Pause):
            return self._seem_to_think(player, moves[0])
        any_move = self._spare_random.choice(Seat(fork, player).moves())

        def job() -> str:
            start = time.monotonic()
            try:
                move = self._bots[player].choose(Seat(fork, player))
            except PlaymatError as error:
                fault = str(error)
            except Exception as error:
                announce(error)
                fault = f"{type(error).__name__}: {error}"
            else:
                if len(moves) > 1:
                    self._thinking_times[player].append(time.monotonic() - start)
                if move in moves:
                    return move
                fault = f"it chose {quote(move)}, which is not legal"
            self._tell_once(player, fault)
            return any_move

        return job

    def _seem_to_think(self, player: str, move: str) -> Callable[[], str]:
        """An answer that came at once would tell that there was no choice, so it takes as long as a real one did."""
        seconds = Random().choice(list(self._thinking_times[player]) or [_FIRST_PAUSE_SECONDS])

        def job() -> str:
            time.sleep(seconds)
            return move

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
