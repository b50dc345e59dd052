"""Waits for a line to be typed, and reloads the rules if they are saved meanwhile."""

from playmat.authoring import Watcher
from playmat.session import Session

from .._output.console import say_wrapped, warn
from .keyboard import read_line_unless


class Watching:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._watcher = Watcher(session)
        self._typed: str | None = None

    def read_line(self, prompt: str) -> str | Session:
        """The next line or, after a reload, the session to go on with. A line typed before that is kept for later."""
        while True:
            if self._typed is None:
                self._typed = read_line_unless(self._watcher.changed, prompt)
            if self._watcher.changed() and self._reload():
                return self._session
            if self._typed is not None:
                typed = self._typed
                self._typed = None
                return typed

    def _reload(self) -> bool:
        """False if the old rules go on."""
        reload = self._watcher.reload()
        if reload.ok:
            say_wrapped(reload.message, "green")
        else:
            warn(reload.message)
        is_new = reload.session is not self._session
        if is_new and not reload.ok:
            self._typed = None  # It answers a question that is no longer open.
        self._session = reload.session
        return is_new
