"""Runs a table on a thread of its own, and gives a front end the host's controls."""

import os
import sys
from collections.abc import Callable
from contextlib import ExitStack

from aiohttp import web

from playmat import PlaymatError
from playmat.session import Session

from .._protocol import Room
from .._table.ledger import WATCH, Ledger, digest
from .._table.table import Table
from .._threads import LoopThread
from . import address
from .app import make_runner
from .links import Links

_SWITCH_SECONDS = 0.0002


class Host:
    """Serves the session's game until `close`. The session given must not be played on meanwhile.

    What is left out of `bind`, `port` and `public_url` is as it was when the save was last hosted, and so are the
    links, unless the game is `new`. `tell` is called on another thread, with warnings for the host's eyes only.
    `reach` says in words where the links work.
    """

    def __init__(
        self,
        session: Session,
        tell: Callable[[str], None],
        *,
        bind: str | None = None,
        port: int | None = None,
        public_url: str | None = None,
        new: bool = False,
    ) -> None:
        if not session.saved or session.path is None:
            raise PlaymatError("A game that cannot be saved cannot be hosted. Name another file with --save.")
        if os.environ.get("PLAYMAT_DEBUG") == "1":
            tell("PLAYMAT_DEBUG is set, so everybody is sent the rules' debug lines, secrets and all.")
        match = session.match
        with ExitStack() as stack:
            ledger = Ledger(session.path, digest((match.rules.game.name, match.seed, match.players)), anew=new)
            stack.callback(ledger.close)
            entries = ledger.entries
            if public_url is not None:
                entries.public_url = address.read_public_url(public_url)
            entries.bind = bind or entries.bind
            listener = stack.enter_context(address.listen(entries.bind, port, entries.port))
            entries.port = listener.getsockname()[1]
            self._own_url = address.own_url(listener)
            self._url = entries.public_url or address.guests_url(listener)
            self.reach = "" if entries.public_url else address.reach(listener)

            self._thread = LoopThread("host")
            stack.callback(self._thread.stop)
            self._table = self._thread.call(Table, session, ledger, tell)
            self._links = Links(self._table)
            self.links()
            runner = make_runner(self._table, self._links, self._own_url)
            self._thread.wait_for(runner.setup())
            stack.callback(lambda: self._thread.wait_for(runner.cleanup()))
            self._thread.wait_for(web.SockSite(runner, listener).start())

            # After each write to a socket, the table would wait 5 ms for a thinking bot to let go of the interpreter.
            stack.callback(sys.setswitchinterval, sys.getswitchinterval())
            sys.setswitchinterval(_SWITCH_SECONDS)
            self._open = stack.pop_all()

    def links(self) -> dict[str | None, str]:
        """The link of each person's seat and, under None, that of the onlookers."""
        paths = self._thread.call(self._links.paths)
        return {name or None: self._url + path for name, path in paths.items()}

    def own_link(self, player: str) -> str:
        """A person's link for use on this computer, which needs no proxy or tunnel."""
        return self._own_url + self._thread.call(self._links.paths)[player]

    def room(self) -> Room:
        return self._thread.call(self._table.room)

    def hand_to(self, player: str, bot: str | None) -> None:
        """Gives a seat to that bot or, with None, to a person."""
        self._thread.call(self._table.hand_to, player, bot)

    def renew(self, player: str | None) -> None:
        """Replaces a person's link or, with None, that of the onlookers."""
        self._thread.call(self._links.renew, player or WATCH)

    def allow_hints(self, allowed: bool) -> None:
        self._thread.call(self._table.allow_hints, allowed)

    def close(self) -> Session:
        """Stops serving, and gives the game as it stands."""
        self._open.close()
        return self._table.session
