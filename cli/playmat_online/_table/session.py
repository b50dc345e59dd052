"""A session that has one file, and no other place to fall back on."""

from collections.abc import Mapping

from playmat import Match
from playmat.scripts import SaveFile
from playmat.session import Session


class StrictSession(Session):
    """Raises `ScriptError` if a change cannot be saved, since a host that starts again reads only that file."""

    def __init__(self, match: Match, bots: Mapping[str, str], file: SaveFile) -> None:
        self.file = file
        super().__init__(match, bots, file, saved=True, hosted=True)

    def save(self) -> None:
        self.file.write(self.match, self.bots)
