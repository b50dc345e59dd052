"""What the host and its guests agree on. docs/protocol.md describes it."""

from dataclasses import dataclass
from typing import Any

from playmat import PlaymatError

PROTOCOL = 1
HEARTBEAT_SECONDS = 15

STATUS_OF = {
    "bad_request": 400,
    "forbidden": 403,
    "not_found": 404,
    "wrong_method": 405,
    "too_slow": 408,
    "stale": 409,
    "not_now": 409,
    "not_saved": 409,
    "too_large": 413,
    "illegal": 422,
    "unreadable": 422,
    "rules_broke": 422,
    "too_many": 429,
}
"""Each kind of refusal, with its HTTP status."""


class Refusal(PlaymatError):
    """A request that changed nothing. Its message is fit for the guest who made it."""

    def __init__(self, kind: str, reason: str) -> None:
        super().__init__(reason)
        self.kind = kind


@dataclass(frozen=True, slots=True)
class Sitter:
    """Who sits in a seat. `bot` is None for a person."""

    name: str
    bot: str | None
    connected: bool


@dataclass(frozen=True, slots=True)
class UndoRequest:
    """`player` wants to go back to their last decision, and those in `waiting` have yet to agree."""

    number: int
    player: str
    waiting: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Notice:
    """The host's latest word to everybody. `number` tells it from an earlier one with the same text."""

    number: int
    text: str


@dataclass(frozen=True, slots=True)
class Room:
    """What goes on around the game. It is the same for everybody."""

    seats: tuple[Sitter, ...]
    onlookers: int
    hints: bool
    undo: UndoRequest | None
    notice: Notice | None

    def attendance(self, *, onlookers: bool = True) -> str:
        """Who is there, in words."""
        parts = [f"{seat.name} ({_presence(seat)})" for seat in self.seats]
        if onlookers and self.onlookers:
            parts.append(f"{self.onlookers} looking on")
        return ", ".join(parts)


def _presence(seat: Sitter) -> str:
    if seat.bot:
        return f"{seat.bot} bot"
    return "connected" if seat.connected else "away"


def read_room(data: dict[str, Any]) -> Room:
    undo = data["undo"]
    notice = data["notice"]
    return Room(
        seats=tuple(Sitter(seat["name"], seat["bot"], seat["connected"]) for seat in data["seats"]),
        onlookers=data["onlookers"],
        hints=data["hints"],
        undo=UndoRequest(undo["number"], undo["player"], tuple(undo["waiting"])) if undo else None,
        notice=Notice(notice["number"], notice["text"]) if notice else None,
    )
