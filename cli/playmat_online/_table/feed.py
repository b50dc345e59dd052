"""All that is sent to one seat, or to the onlookers. It is made from their viewpoint and from nothing else."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from playmat import LogLine, RuleError
from playmat.session import Seat, Viewpoint, to_json
from playmat.view import Note, Panel, View

from .ledger import Mark, digest

T = TypeVar("T")
_NO_VIEW = to_json(View([Panel("Table", [Note("The game could not describe its table.")])]))


class Feed:
    """The version rises only when what the seat sees changes, so it counts none of the hidden moves.

    Nor do the other counters: the log is numbered by its own lines. `report` is told when a plugin breaks, and the
    seat is not, as the message may name a hidden card or a file of the host.
    """

    def __init__(self, viewpoint: Viewpoint, mark: Mark, report: Callable[[RuleError], None]) -> None:
        self.viewpoint = viewpoint
        self.mark = mark
        self.rewinds = 0
        self._report = report
        self._lines: list[LogLine] = []
        self._numbered: list[Any] = []
        self._picture: dict[str, Any] = {}
        self._views: dict[bool, Any] = {}
        if mark.version:
            self._view(compact=True)  # Somebody may have looked before the host started again.

    @property
    def version(self) -> int:
        return self.mark.version

    @property
    def log_length(self) -> int:
        return len(self._lines)

    def is_current(self, version: int) -> bool:
        """Whether somebody who has seen that version has seen the question that is open now."""
        return self.mark.asked_at <= version <= self.mark.version

    def look(self, *, moved: bool = False, rewound: bool = False) -> None:
        """Catches up with the game, in which this seat may have `moved`, or which may have been `rewound`."""
        if rewound:
            self.rewinds += 1
            self._lines = []
            self._numbered = []
        before = self._picture
        log_length = self.log_length
        self._read_log()
        self._picture = self._take_picture()
        shown = self._views
        self._views = {}
        seen = digest(self._picture)
        is_news = moved or rewound or seen != self.mark.digest
        # Views are costly, so they are drawn only for somebody who looks, or who has looked at this version.
        if not is_news and all(self._view(compact) == view for compact, view in shown.items()):
            return
        self.mark.digest = seen
        self.mark.version += 1
        # Another seat's sealed choice changes who is to move, but neither the log nor the question.
        same_question = bool(before) and before["question"] == self._picture["question"]
        if moved or rewound or not same_question or log_length != self.log_length:
            self.mark.asked_at = self.mark.version

    def picture(self, *, compact: bool, since: int) -> dict[str, Any]:
        """The game's part of a state, without the first `since` lines of the log."""
        log_from = min(since, self.log_length)
        view = self._view(compact)
        log = self._numbered[log_from:]
        return {"version": self.version, **self._picture, "view": view, "log_from": log_from, "log": log}

    def _view(self, compact: bool) -> Any:
        if compact not in self._views:
            self._views[compact] = self._consult(partial(self.viewpoint.view_json, compact=compact), _NO_VIEW)
        return self._views[compact]

    def _read_log(self) -> None:
        """Reads on from the last move that had a line, so that a move costs no more late in a game than early."""
        since = self._lines[-1].at if self._lines else 0
        fresh = self._consult(partial(self.viewpoint.log, since), None)
        if fresh is None:
            return
        kept = self._lines_before(since)
        self._lines[kept:] = fresh
        self._numbered[kept:] = [to_json(replace(line, at=number)) for number, line in enumerate(fresh, kept + 1)]

    def _lines_before(self, move: int) -> int:
        count = len(self._lines)
        while count and self._lines[count - 1].at >= move:
            count -= 1
        return count

    def _take_picture(self) -> dict[str, Any]:
        viewpoint = self.viewpoint
        # The seed stays with the host even at the end, since the last move can be taken back.
        status = replace(viewpoint.status(), played=self.log_length, seed=None)
        seat = viewpoint if isinstance(viewpoint, Seat) else None
        return {
            "seat": viewpoint.player,
            "over": status.over,
            "moves": seat.moves() if seat else [],
            "question": to_json(self._consult(viewpoint.question, None)),
            "status": to_json(status),
            "scores": self._consult(viewpoint.scores, None) or {},
            "news_from": self._lines_before(seat.news_since()) if seat else 0,
            "can_undo": seat is not None and seat.undo_point() is not None,
        }

    def _consult(self, ask: Callable[[], T], fallback: T) -> T:
        try:
            return ask()
        except RuleError as error:
            self._report(error)
            return fallback
