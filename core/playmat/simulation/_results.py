"""How one game of a simulation came out."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ._watching import Use


@dataclass(frozen=True, slots=True)
class SeatResult:
    """How one seat did. `score` is None in a game without points, and `traits` are those of `Game.traits`.

    `share` is its part of the win: all of it with allies, and a half in a tie with one other side. `order` is 1 for
    whoever went first.
    """

    player: str
    bot: str
    won: bool = False
    score: float | None = None
    traits: dict[str, str] = field(default_factory=dict)
    share: float = 0
    order: int = 0
    _side: int | None = field(default=None, repr=False)
    """Which of the winning sides it is on."""
    _used: tuple[Use, ...] = field(default=(), repr=False)


@dataclass(frozen=True, slots=True)
class GameResult:
    """One game, numbered from 0, with its seats in order.

    If it broke, `error` says why, `script` is a text that plays it again, and `saved_as` its file, if it has one.
    """

    number: int
    seed: int
    seats: tuple[SeatResult, ...]
    decisions: int
    cpu_seconds: float
    ending: str = ""
    error: str = ""
    script: str = ""
    saved_as: Path | None = None
    grade: int | None = None
    variant: str = ""

    def as_row(self) -> dict[str, Any]:
        """The game's row of `playmat simulate --csv`."""
        row: dict[str, Any] = {
            "game": self.number + 1,
            "seed": self.seed,
            "decisions": self.decisions,
            "ending": self.ending,
            "winners": ", ".join(seat.player for seat in self.seats if seat.won),
            "error": self.error,
            "script": str(self.saved_as or ""),
        }
        if self.grade is not None:
            row["grade"] = self.grade
        if self.variant:
            row["variant"] = self.variant
        for number, seat in enumerate(self.seats, 1):
            win = None if self.error else _plain_share(seat.share)
            cells: dict[str, Any] = {"player": seat.player, "bot": seat.bot, "win": win, "score": seat.score}
            cells |= {f"trait {trait}" if trait in cells else trait: value for trait, value in seat.traits.items()}
            cells["turn order" if "order" in cells else "order"] = seat.order or None
            row |= {f"seat {number} {column}": value for column, value in cells.items()}
        return row


def _plain_share(share: float) -> float:
    return int(share) if share in (0, 1) else round(share, 6)
