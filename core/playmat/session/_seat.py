"""One player's door to a session."""

from typing import TYPE_CHECKING

from .._errors import IllegalMove, MoveError, PlaymatError, PluginError, UnreadableMove
from .._match.log import revealed_between
from .._match.match import Match
from .._match.pausing import engine_at, is_paused, records_from
from .._table.events import OBVIOUS
from ..bots import DEFAULT_BOT, Ranked, rank_moves
from ..bots import Seat as BotSeat
from ..text import fold, join, quote
from ._advice.advice import Advice, advise
from ._witness import KnownStep, Witness

if TYPE_CHECKING:
    from ._session import Session

HINT_BOT = DEFAULT_BOT
_EVEN = 0.5


class Seat(Witness):
    """All that one player may know and do. Get one from `Session.seat`.

    A front end sets `takes_obvious` if it plays each `obvious_move` for the player. Undo then steps over those.
    """

    takes_obvious: bool = False
    _player: str

    def __init__(self, _session: "Session", _player: str) -> None:
        super().__init__(_session.match, _player)
        self._session = _session

    @property
    def player(self) -> str:
        return self._player

    def moves(self) -> list[str]:
        """The player's legal moves, as scripts write them."""
        return self._match.moves(self.player)

    def obvious_move(self) -> str:
        """The move to make for the player without asking, or "". There is none unless `takes_obvious` is set."""
        ask = self._match._engine.ask_of(self._match.players.index(self.player))
        return ask.obvious if ask and self.takes_obvious else ""

    def play(self, move: str) -> None:
        """Plays a move of this player, with or without their name before it, and saves.

        After a `MoveError` or a `RuleError` the game stands where it stood.
        """
        if not isinstance(move, str):
            raise UnreadableMove(f"A move is a text, not {quote(move)}.")
        name, colon, text = move.replace("：", ":").partition(":")
        named = [player for player in self._match.players if colon and fold(player) == fold(name)]
        if not named:
            text = move
        elif named != [self.player]:
            # The match's own refusal would list the other player's moves, and so give away their hand.
            raise IllegalMove(f"{self.player} cannot move for {named[0]}")
        self._session.play(f"{self.player}: {text.strip()}")

    def hint(self) -> list[Ranked]:
        """The player's moves as a bot in this seat ranks them, the best first.

        It takes about a second, and may be called from another thread while play goes on.
        """
        return self._rank(self._fork())

    def advice(self) -> Advice:
        """The `hint` with its reasons. It takes about twice as long, and may be called from another thread too."""
        fork = self._fork()
        return advise(fork, self.player, self._rank(fork))

    def _fork(self) -> Match:
        return self._session._fork()

    def _rank(self, fork: Match) -> list[Ranked]:
        seat = BotSeat(fork, self.player)
        if is_paused(fork._engine):
            return [Ranked(move, _EVEN) for move in seat.moves()]  # To look ahead would show what follows the pause.
        try:
            return rank_moves(seat, HINT_BOT)
        except PlaymatError:
            raise
        except Exception as error:
            raise PluginError(f"The bot {HINT_BOT} broke: {type(error).__name__}: {error}") from error

    def undo_point(self) -> int | None:
        """What `played` was before the player's last decision. None if there is none to go back to."""
        decision = self._last_decision()
        return None if decision is None else decision.number - 1

    def news_since(self) -> int:
        """The `since` for the log of the player's last decision and all that followed. An obvious answer is none."""
        decision = self._last_move(past_obvious=True)
        return 0 if decision is None else decision.number

    def undo_warning(self) -> str:
        """A sentence on what else an undo would take back, or "" if it is harmless."""
        decision = self._last_decision()
        if decision is None:
            return ""
        engine = self._match._engine
        records = records_from(engine, decision.start)
        losses = []
        if revealed_between(engine_at(engine, decision.start), engine, records):
            losses.append("something that has been revealed or rolled")
        movers = {record.player for record in records}
        for person in self._session.people:
            if person in movers and person != self.player:
                losses.append(f"a move of {person}")
        return f"Undoing takes back {join(losses)}." if losses else ""

    def undo(self) -> None:
        """Goes back to the player's last decision, and saves."""
        decision = self._last_decision()
        if decision is None:
            raise MoveError(f"{self.player} has no decision to take back.")
        self._session._go_back(decision.start)

    def _last_decision(self) -> KnownStep | None:
        return self._last_move(past_obvious=self.takes_obvious)

    def _last_move(self, *, past_obvious: bool) -> KnownStep | None:
        for step in reversed(self._known_steps()):
            is_skipped = past_obvious and any(event is OBVIOUS for event in step.record.events)
            if step.record.player == self.player and not is_skipped:
                return step if step.start.played >= self._match.earliest else None
        return None
