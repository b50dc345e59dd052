"""One player's door to a session."""

from itertools import islice
from typing import TYPE_CHECKING

from .._errors import IllegalMove, MoveError, PlaymatError, PluginError, UnreadableMove
from ..bots import DEFAULT_BOT, Ranked, rank_moves
from ..bots import Seat as BotSeat
from ..text import fold, join, quote
from ._viewpoint import Viewpoint

if TYPE_CHECKING:
    from ._session import Session

HINT_BOT = DEFAULT_BOT


class Seat(Viewpoint):
    """All that one player may know and do. Get one from `Session.seat`."""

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
        seat = BotSeat(self._session._fork(), self.player)
        try:
            return rank_moves(seat, HINT_BOT)
        except PlaymatError:
            raise
        except Exception as error:
            raise PluginError(f"The bot {HINT_BOT} broke: {type(error).__name__}: {error}") from error

    def undo_point(self) -> int | None:
        """How many moves had been played before the player's last decision. None if there is none to go back to."""
        match = self._match
        within_reach = islice(match._engine.records(), match.played - match.earliest)
        for age, record in enumerate(within_reach, 1):
            if record.player == self.player:
                return match.played - age
        return None

    def news_since(self) -> int:
        """The `since` for the log of the player's last decision and all that followed."""
        point = self.undo_point()
        return 0 if point is None else point + 1

    def undo_warning(self) -> str:
        """A sentence on what else an undo would take back, or "" if it is harmless."""
        point = self.undo_point()
        if point is None:
            return ""
        losses = []
        if self._match.revealed_since(point):
            losses.append("something that has been revealed or rolled")
        movers = {record.player for record in self._match._engine.records_since(point)}
        for person in self._session.people:
            if person in movers and person != self.player:
                losses.append(f"a move of {person}")
        return f"Undoing takes back {join(losses)}." if losses else ""

    def undo(self) -> None:
        """Goes back to the player's last decision, and saves."""
        point = self.undo_point()
        if point is None:
            raise MoveError(f"{self.player} has no decision to take back.")
        self._session._go_back(point)
