"""A viewpoint and a seat whose game is elsewhere. The screens and plain play take them for the usual ones."""

from collections.abc import Sequence

from playmat import LogLine, PlaymatError, Question
from playmat.bots import Ranked
from playmat.rulebook import Rulebook
from playmat.session import Advice, MoveNote, Seat, Status, Viewpoint, from_json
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

    def explain(self, ranking: Sequence[Ranked]) -> Advice:
        """Only the host can find reasons, and it gives them for its own ranking."""
        return Advice(ranking)


class RemoteSeat(RemoteViewpoint, Seat):
    """Moves, hints and undo wait for the host, and raise `PlaymatError` if it refuses or cannot be reached."""

    takes_obvious = False

    def moves(self) -> list[str]:
        return self.state.moves

    def obvious_move(self) -> str:
        question = self.state.question
        return question.obvious if question and self.takes_obvious else ""

    def play(self, move: str) -> None:
        self._thread.wait_for(self._connection.change("move", {"move": move, "version": self.state.version}))

    def hint(self) -> list[Ranked]:
        return list(self.advice().ranking)

    def advice(self) -> Advice:
        answer = self._thread.wait_for(self._connection.request("POST", "hint"))
        advice: Advice = from_json(Advice, {**answer, "type": "advice", "ranking": answer["hint"]})
        return advice

    def notes(self) -> list[MoveNote]:
        """There are none if hints are off, or the host does not give them."""
        if not (self.state.question and self.state.room.hints) or self._connection.trouble:
            return []
        try:
            answer = self._thread.wait_for(self._connection.request("POST", "notes"))
        except PlaymatError:
            return []
        notes: list[MoveNote] = from_json(list[MoveNote], answer["notes"])
        return notes

    def undo_point(self) -> int | None:
        return self.state.news_from if self.state.can_undo else None

    def news_since(self) -> int:
        return self.state.news_from + 1

    def undo_warning(self) -> str:
        """There is none: the host asks the others instead."""
        return ""

    def undo(self) -> None:
        body = {"version": self.state.version, "past_obvious": self.takes_obvious}
        self._thread.wait_for(self._connection.change("undo", body))
