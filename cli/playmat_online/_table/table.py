"""A hosted game: it takes moves, keeps them on disk, and tells each seat what it may know."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from playmat import IllegalMove, MoveError, PlaymatError, RuleError
from playmat.scripts import SaveFile, ScriptError
from playmat.session import Session, Viewpoint

from .._protocol import Notice, Refusal, Room, Sitter, UndoRequest
from .feed import Feed
from .ledger import WATCH, Ledger, Mark, digest
from .session import StrictSession

_LEAP = 1000


class Table:
    """Use it on one event loop only. `tell_host` takes the messages that are for the host's eyes alone."""

    def __init__(self, session: Session, ledger: Ledger, tell_host: Callable[[str], None]) -> None:
        assert session.path is not None
        self.session = StrictSession(session.match, session.bots, SaveFile(session.path, overwrite=True))
        self.ledger = ledger
        self.tell_host = tell_host
        self.present: Counter[str] = Counter()
        self.changes = 0
        self._told: set[str] = set()
        self._listeners: set[asyncio.Event] = set()
        self._undo: UndoRequest | None = None
        self._undo_requests = 0
        self._notice: Notice | None = None
        self.feeds = {name: self._open_feed(name) for name in (*session.match.players, WATCH)}
        self._publish()

    def _open_feed(self, name: str) -> Feed:
        entries = self.ledger.entries
        mark = entries.marks.setdefault(name, Mark())
        if mark.version and entries.moves != digest(self.session.match.history):
            # The save has moved on without the ledger, so versions after this one may have been given out.
            mark.version += _LEAP
            mark.digest = ""
        return Feed(self._viewpoint(name), mark, self.report)

    def _viewpoint(self, name: str) -> Viewpoint:
        return self.session.onlooker() if name == WATCH else self.session.seat(name)

    def room(self) -> Room:
        session = self.session
        names = [name for name in session.match.players if name in session.people or name in session.bots]
        seats = tuple(Sitter(name, session.bots.get(name), self.present[name] > 0) for name in names)
        return Room(seats, self.present[WATCH], self.ledger.entries.hints, self._undo, self._notice)

    @contextmanager
    def listening(self) -> Iterator[asyncio.Event]:
        """An event that is set now, and again whenever anything may have changed."""
        event = asyncio.Event()
        event.set()
        self._listeners.add(event)
        try:
            yield event
        finally:
            self._listeners.remove(event)

    @contextmanager
    def attending(self, name: str) -> Iterator[None]:
        self.present[name] += 1
        self.wake()
        try:
            yield
        finally:
            self.present[name] -= 1
            self.wake()

    def wake(self) -> None:
        self.changes += 1
        for event in self._listeners:
            event.set()

    def announce(self, text: str) -> None:
        self._notice = Notice(self._notice.number + 1 if self._notice else 1, text)
        self.wake()

    def report(self, error: RuleError) -> None:
        self._tell_once(self.session.report(error))

    def _tell_once(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self.tell_host(message)

    def check_is_person(self, name: str) -> None:
        if name == WATCH:
            raise Refusal("forbidden", "Onlookers can only look on.")
        if name in self.session.bots:
            raise Refusal("forbidden", "The host has handed this seat to a bot.")

    def _check_may_act(self, name: str, version: int) -> None:
        self.check_is_person(name)
        if not self.feeds[name].is_current(version):
            raise Refusal("stale", "The game has moved on since that version, so nothing was played.")

    def play(self, name: str, move: str, version: int) -> None:
        """Returns once the move is on disk. Raises `Refusal` if it is not played."""
        self._check_may_act(name, version)
        seat = self.session.seat(name)
        if not seat.moves():
            reason = "The game is over." if seat.status().over else f"{name} has nothing to decide now."
            raise Refusal("not_now", reason)
        try:
            self._change(partial(seat.play, move))
        except IllegalMove as error:
            raise Refusal("illegal", str(error)) from None
        except MoveError as error:
            raise Refusal("unreadable", str(error)) from None
        except RuleError as error:
            self._tell_once(str(error))
            raise Refusal("rules_broke", "The game's rules broke on that move. The host has the details.") from None
        if self._undo and self._undo.player == name:
            self._undo = None
        self._publish(mover=name)

    def play_bot(self, name: str, move: str) -> None:
        """Raises `Refusal` if the move cannot be saved, or if the rules break on all of the bot's moves."""
        try:
            self._change(partial(self.session.play_bot, move))
        except RuleError as error:
            self._tell_once(str(error))
            self._undo = None
            self._publish(rewound=True)
            self.announce(f"The game's rules broke on {name}'s move. The game stands at the last decision.")
            raise Refusal("rules_broke", "The game's rules broke.") from None
        self._publish(mover=name)

    def ask_for_undo(self, name: str, version: int, *, past_obvious: bool = False) -> None:
        """Takes the seat's last decision back: at once if that touches no other person, or else once they agree."""
        self._check_may_act(name, version)
        seat = self.session.seat(name)
        if self._undo:
            raise Refusal("not_now", f"{self._undo.player} has asked for an undo already.")
        seat.takes_obvious = past_obvious
        if seat.undo_point() is None:
            seat.takes_obvious = False
            raise Refusal("not_now", "You have no decision to take back.")
        others = tuple(person for person in self.session.people if person != name)
        has_passed_on = any(person in others for person in seat.status().to_move)
        if others and (has_passed_on or seat.undo_warning()):
            self._undo_requests += 1
            self._undo = UndoRequest(self._undo_requests, name, others)
            self.wake()
        else:
            self._take_back(name)

    def answer_undo(self, name: str, number: int, agree: bool) -> None:
        """Anybody's no ends the request, that of the player who made it too."""
        self.check_is_person(name)
        request = self._undo
        if request is None or request.number != number:
            raise Refusal("stale", "That undo is no longer asked for.")
        if agree:
            self._stop_waiting_for(name, request)
            return
        self._undo = None
        if name == request.player:
            self.announce(f"{name} no longer asks for an undo.")
        else:
            self.announce(f"{name} says no to {request.player}'s undo.")

    def _stop_waiting_for(self, name: str, request: UndoRequest) -> None:
        waiting = tuple(person for person in request.waiting if person != name)
        if waiting:
            self._undo = replace(request, waiting=waiting)
            self.wake()
        else:
            self._take_back(request.player)

    def _take_back(self, name: str) -> None:
        self._change(self.session.seat(name).undo)
        self._undo = None
        self._publish(rewound=True)
        self.announce(f"{name} has taken back a decision.")

    def hand_to(self, name: str, bot: str | None) -> None:
        """Gives the seat to a bot or, with None, to a person."""
        bots = {player: spec for player, spec in self.session.bots.items() if player != name}
        if bot:
            bots[name] = bot
        session = StrictSession(self.session.match, bots, self.session.file)
        session.save()
        self._use(session)
        self._undo = None
        self._publish(mover=name)
        self.announce(f"The bot {bot} now plays for {name}." if bot else f"{name}'s seat is a person's now.")

    def allow_hints(self, allowed: bool) -> None:
        self.ledger.entries.hints = allowed
        self.announce("Hints are on." if allowed else "Hints are off.")
        self.ledger.write()

    def _change(self, change: Callable[[], None]) -> None:
        """Makes a change, which the session saves. If it cannot, the game is put back before anybody has seen it."""
        before = self.session.match.fork()
        try:
            change()
        except ScriptError as error:
            self._use(StrictSession(before, self.session.bots, self.session.file))
            self._tell_once(f"{error} No move is taken until it can be.")
            raise Refusal("not_saved", "The host cannot save the game just now, so nothing was changed.") from None

    def _use(self, session: StrictSession) -> None:
        self.session = session
        for name, feed in self.feeds.items():
            feed.viewpoint = self._viewpoint(name)

    def _publish(self, *, mover: str | None = None, rewound: bool = False) -> None:
        for name, feed in self.feeds.items():
            feed.look(moved=name == mover, rewound=rewound)
        self.ledger.entries.moves = digest(self.session.match.history)
        try:
            self.ledger.write()
        except PlaymatError as error:  # The move is saved, and the next start sees that the ledger is behind.
            self._tell_once(str(error))
        for notice in self.session.take_notices():
            self.tell_host(notice)
        self.wake()
