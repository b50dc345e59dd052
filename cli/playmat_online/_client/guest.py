"""Somebody who has followed a link: their seat, and what goes on around the game."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from playmat import PlaymatError
from playmat.rulebook import Rulebook
from playmat.session import Viewpoint, from_json
from playmat.text import join

from .._protocol import Room, UndoRequest
from .._threads import LoopThread
from .connection import Connection, read_link
from .seat import RemoteSeat, RemoteViewpoint


class Guest:
    """Stays connected until `close`, and connects again after a break. `compact` is the kind of view wanted.

    What it gives changes only in `catch_up`, so a move always answers the question that the person was shown.
    """

    def __init__(self, link: str, *, compact: bool = False) -> None:
        url = read_link(link)
        with ExitStack() as stack:
            thread = LoopThread("guest")
            stack.callback(thread.stop)
            connection = thread.call(partial(Connection, url, compact=compact))
            stack.callback(lambda: thread.wait_for(connection.close()))
            thread.wait_for(connection.open())
            try:
                rulebook = from_json(Rulebook, thread.wait_for(connection.request("GET", "rules")))
            except ValueError:
                raise PlaymatError("This Playmat cannot read the host's rules. Open the link in a browser.") from None
            self._open = stack.pop_all()
        kind = RemoteViewpoint if connection.latest.seat is None else RemoteSeat
        self._viewpoint = kind(connection, thread, rulebook)
        self._thread = thread
        self._connection = connection
        self._notice = self.room.notice

    @property
    def viewpoint(self) -> Viewpoint:
        """A `Seat`, unless the link is the onlookers'."""
        return self._viewpoint

    @property
    def room(self) -> Room:
        return self._viewpoint.state.room

    @property
    def trouble(self) -> str:
        """Why the host is out of reach just now, or ""."""
        return self._connection.trouble

    @property
    def undo_to_answer(self) -> UndoRequest | None:
        request = self.room.undo
        return request if request and self.viewpoint.player in request.waiting else None

    def on_change(self, tell: Callable[[], object]) -> None:
        """`tell` will be called, on another thread, when there is something to catch up with."""
        self._connection.on_change = tell

    def catch_up(self) -> bool:
        """Whether the game has changed. Raises `PlaymatError` if the link no longer works."""
        if self._connection.ended:
            raise PlaymatError(self._connection.ended)
        before = self._viewpoint.state
        self._viewpoint.state = self._connection.latest
        return self._viewpoint.state.version != before.version

    def take_notice(self) -> str:
        """The host's latest word, if it has not been taken yet."""
        notice = self.room.notice
        is_new = notice != self._notice
        self._notice = notice
        return notice.text if notice and is_new else ""

    def title(self) -> str:
        """For a window or a tab: it says whose turn it is."""
        status = self.viewpoint.status()
        if self.viewpoint.question():
            standing = "● Your turn"
        elif self.undo_to_answer:
            standing = "● Allow an undo?"
        elif status.over:
            standing = status.verdict
        else:
            standing = f"Waiting for {join(status.to_move)}"
        return f"{standing} - {status.game}"

    def answer_undo(self, number: int, agree: bool) -> None:
        self._thread.wait_for(self._connection.change("consent", {"number": number, "agree": agree}))

    def close(self) -> None:
        self._open.close()
