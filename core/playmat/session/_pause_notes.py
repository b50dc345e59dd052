"""Remembers how many pauses were answered since the last move, which a save made in mid-action does not say.

Without that, a resumed game would put an answered pause again, and so tell it from a real question.
"""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from .._match.match import Match
from .._match.pausing import point_of
from ..scripts import whole_file
from ..scripts._format.reader import ScriptFile
from ._autosaves import home


def was_saved_between_actions(path: str | os.PathLike[str], match: Match) -> bool:
    """In a pause, a save's checkpoint is the one from before the action."""
    if match.mid_action:
        return False
    checkpoint = ScriptFile(path).script.checkpoint
    return checkpoint is not None and checkpoint.played == match.played


class PauseNote:
    """A small file under the home folder, named after the game as it stands. It is there only while it is needed."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._kept: Path | None = None

    def _path(self) -> Path:
        match = self._match
        game = (match.rules.game.name, match.players, match.seed, match.history)
        return home() / "pauses" / sha256(ascii(game).encode()).hexdigest()[:32]

    def read(self) -> int:
        path = self._path()
        with suppress(OSError, ValueError):
            answered = int(path.read_bytes())
            self._kept = path
            return answered
        return 0

    def write(self) -> None:
        """Never raises: at worst, a pause is put a second time."""
        answered = point_of(self._match._engine).pauses
        path = self._path() if answered and self._match.mid_action else None
        with suppress(OSError):
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                with whole_file(path) as file:
                    file.write(str(answered).encode())
            if self._kept and self._kept != path:
                self._kept.unlink()
        self._kept = path
