"""A viewpoint and a seat whose game is elsewhere. The screens and plain play take them for the usual ones."""

from playmat import LogLine, Question
from playmat.bots import Ranked
from playmat.rulebook import Rulebook
from playmat.session import Seat, Status, Viewpoint, from_json
from playmat.view import View

from .._threads import LoopThread
from .connection import Connection


class RemoteViewpoint(Viewpoint):
    """Shows `state`, which stays as it is until the front end is ready for the next.

    Where a local one counts moves, this one counts the lines of its log.
    """

    def __init__(self, connection: Connection, thread: LoopThread, rulebook: Rulebook) -> None:
        self.state = connection.latest
        self._player = self.state.seat
        self._connection = connection
        self._thread = thread
        self._rulebook = rulebook

    def status(self) -> Status:
        return self.state.status

    def view(self, *, compact: bool = False) -> View:
        """It is compact if that was asked for on joining."""
        return self.state.view

    def question(self) -> Question | None:
        return self.state.question

    def log(self, since: int = 0) -> list[LogLine]:
        return self.state.log[max(since - 1, 0) :]

    def scores(self) -> dict[str, dict[str, int]]:
        return self.state.scores

    def rulebook(self) -> Rulebook:
        return self._rulebook


class RemoteSeat(RemoteViewpoint, Seat):
    """`play`, `hint` and `undo` wait for the host, and raise `PlaymatError` if it refuses or cannot be reached."""

    def moves(self) -> list[str]:
        return self.state.moves

    def play(self, move: str) -> None:
        self._thread.wait_for(self._connection.change("move", {"move": move, "version": self.state.version}))

    def hint(self) -> list[Ranked]:
        answer = self._thread.wait_for(self._connection.request("POST", "hint"))
        ranking: list[Ranked] = from_json(list[Ranked], answer["hint"])
        return ranking

    def undo_point(self) -> int | None:
        return self.state.news_from if self.state.can_undo else None

    def news_since(self) -> int:
        return self.state.news_from + 1

    def undo_warning(self) -> str:
        """There is none: the host asks the others instead."""
        return ""

    def undo(self) -> None:
        self._thread.wait_for(self._connection.change("undo", {"version": self.state.version}))
