"""The past of a match: one record for each move, linked backwards, so that forks share it."""

from collections.abc import Iterator
from typing import NamedTuple

from .._table.audience import EVERYONE, NOBODY, Audience
from .._table.events import Event, Said

SEALED = Said("", (), EVERYONE, NOBODY)
"""Marks a sealed choice: everybody knows that it was made, though the log says nothing."""


class Record(NamedTuple):
    """A move, the events that followed from it, and who is told the move itself."""

    previous: "Record | None"
    player: str
    move: str
    events: list[Event]
    audience: Audience

    def backwards(self) -> Iterator["Record"]:
        """This record and all before it, the latest first."""
        record: Record | None = self
        while record is not None:
            yield record
            record = record.previous


def first_record(events: list[Event] | None = None) -> Record:
    """The record that holds no move, only the events before the first."""
    return Record(None, "", "", [] if events is None else events, NOBODY)


class InheritedLog(NamedTuple):
    """Records of the true game that a sample's log begins with. Only the `reader` is told their secrets."""

    past: Record
    reader: Audience
