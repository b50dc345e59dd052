"""Shortens a game that shows a fault."""

from collections.abc import Sequence
from random import Random

from .._errors import PlaymatError
from .._match.match import Match
from .._match.notation import text_of
from ._checks.case import Case, Failed, Fault, pick_move
from ._checks.locate import broken
from ._checks.schedule import WHOLE_GAME, Check, first_fault

BUDGET = 60_000
"""The work allowed, counted in moves, so that the result does not depend on the machine."""
_COST_OF_A_CHECK = 150


class Shrinker:
    """`case` is the shortest game so far that has a fault like the first, and `fault` is that fault."""

    def __init__(self, case: Case, fault: Fault, check: Check) -> None:
        self.case = case
        self.fault = fault
        self.check = check
        self.budget = BUDGET
        self.substituting = False

    def shrink(self) -> Failed:
        if self.fault.check == "rules":
            self.case = self.case.followed_by(self.fault.then)
            self.fault.then = ()
        self._try_beginnings()
        for substituting in (False, True):
            self.substituting = substituting
            size = len(self.case.moves) // 2
            while size and self.budget > 0:
                shortened = self._drop_runs(size)
                if size > 1 or not shortened:
                    size //= 2
        return Failed(self.case.followed_by(self.fault.then), self.fault)

    def _try_beginnings(self) -> None:
        length = 0
        while length < len(self.case.moves) and not self._try(self.case.moves[:length]):
            length += length // 3 + 1

    def _drop_runs(self, size: int) -> bool:
        """Tries the game without each run of so many moves, the last first. Tells whether any could go."""
        length = end = len(self.case.moves)
        while end > 0 and self.budget > 0:
            moves = self.case.moves
            self._try(moves[: max(end - size, 0)] + moves[end:])
            end = min(end - size, len(self.case.moves))
        return len(self.case.moves) < length

    def _try(self, moves: Sequence[str]) -> bool:
        """Plays those of the moves that are still legal, and keeps the game if it fails alike."""
        played: list[str] = []
        try:
            match = self.case.begin()
        except PlaymatError:
            return False
        try:
            for move in moves:
                if legal := self._legal_form(match, move):
                    played.append(legal)
                    match.play(legal)
            found = first_fault(match, [self.check])
            fault = found.fault if found else None
        except PlaymatError as error:
            fault = broken(error, match, played[match.played :])
            fault.then = ()
        self.budget -= len(moves) * (10 if self.check in WHOLE_GAME else 1) + _COST_OF_A_CHECK
        if not fault or fault.check != self.fault.check or (fault.check == "rules" and fault.where != self.fault.where):
            return False
        self.case = Case(self.case.origin, tuple(played))
        self.fault = fault
        return True

    def _legal_form(self, match: Match, move: str) -> str | None:
        """The move, or the same by another player, or when `substituting` one with the same first word."""
        legal = match.moves()
        if move in legal:
            return move
        by_text = {text_of(other): other for other in legal}
        text = text_of(move)
        if text in by_text:
            return by_text[text]
        if self.substituting:
            return next((by_text[other] for other in by_text if other.split()[:1] == text.split()[:1]), None)
        return None


def shrink_endless(case: Case, limit: int) -> Case:
    """A short beginning of the game after which random play does not end it either."""

    def ends(moves: Sequence[str], seed: int) -> bool:
        match = case.begin()
        random = Random(seed)
        for move in moves:
            match.play(move)
        while not match.over and match.played < limit:
            match.play(pick_move(match, random))
        return match.over

    length = 0
    try:
        while length < len(case.moves) and any(ends(case.moves[:length], seed) for seed in range(3)):
            length = length * 2 + 1
    except PlaymatError:
        return case
    return Case(case.origin, case.moves[:length])
