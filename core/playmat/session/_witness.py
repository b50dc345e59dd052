"""A viewpoint in a session, whose counters tell nothing of questions that it could not know of."""

from dataclasses import replace
from typing import NamedTuple

from .._match.log import lines_of
from .._match.match import Match
from .._match.pausing import Point, split
from .._match.record import SEALED, Record
from .._table import audience
from .._table.events import LogLine
from ._viewpoint import Status, Viewpoint


class KnownStep(NamedTuple):
    """A move or an answered pause that the viewer knows of. `start` is where the game stood before it."""

    number: int
    start: Point
    record: Record


class _Read(NamedTuple):
    """A record of the match, how many pauses it holds, and how many steps were known by its end."""

    record: Record
    pauses: int
    known: int


class Witness(Viewpoint):
    """It numbers only the steps that its player made or was told something of. The set-up is number 0."""

    def __init__(self, match: Match, player: str | None = None) -> None:
        super().__init__(match, player)
        self._read: list[_Read] = []
        self._steps: list[KnownStep] = []

    def status(self) -> Status:
        return replace(super().status(), played=len(self._known_steps()) - 1)

    def log(self, since: int = 0) -> list[LogLine]:
        match = self._match
        reader = self._reader()
        lines: list[LogLine] = []
        for step in self._known_steps()[max(since, 0) :]:
            match._guarded(lines.extend, lines_of(step.record, step.number, reader, match.players))
        return lines

    def _known_steps(self) -> list[KnownStep]:
        """Reads only the records that are new, so that a move costs no more late in a game than early."""
        engine = self._match._engine
        fresh = []
        kept = engine.played + 1
        for record in engine.records():
            if kept <= len(self._read) and self._read[kept - 1].record is record:
                break
            fresh.append(record)
            kept -= 1
        del self._read[kept:]
        del self._steps[self._read[-1].known if self._read else 0 :]
        for record in reversed(fresh):
            self._read_next(record)
        return self._steps

    def _read_next(self, record: Record) -> None:
        played = len(self._read)
        start = Point(played - 1, self._read[-1].pauses if self._read else 0)
        parts = split(record)
        for pauses, part in enumerate(parts):
            if not self._steps or self._knows_of(part):
                self._steps.append(KnownStep(len(self._steps), start, part))
            start = Point(played, pauses)
        self._read.append(_Read(record, len(parts) - 1, len(self._steps)))

    def _knows_of(self, record: Record) -> bool:
        reader = self._reader()
        if record.player == self._player or audience.overlaps(record.audience, reader):
            return True
        return any(event is SEALED or audience.overlaps(event.heard_by, reader) for event in record.events)
