"""What the checks share: a game that can be played again, a fault, and ways to compare two games."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass
from random import Random
from typing import Any

from ..._errors import RuleError
from ..._match import snapshot
from ..._match.log import read_log
from ..._match.match import Match
from ..._match.notation import text_of
from ..._match.origin import Origin
from ..._table import audience
from ..._table.debug import AUTHOR
from ..._table.events import LogLine
from ...text import quote


class Fault(Exception):
    """A check failed. `where` is the plugin's file and line, and `then` the further moves that show the fault."""

    def __init__(self, check: str, message: str, where: str = "", then: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.check = check
        self.message = message
        self.where = where
        self.then = tuple(then)


@dataclass(frozen=True)
class Case:
    """A game by its beginning and its moves."""

    origin: Origin
    moves: tuple[str, ...] = ()

    @staticmethod
    def of(match: Match) -> "Case":
        return Case(match._origin, tuple(match.history))

    def heading(self) -> dict[str, Any]:
        """The keys of a script that say how the game begins."""
        from ...scripts._format.writer import beginning

        return beginning(self.origin)

    def begin(self) -> Match:
        return Match._of(self.origin)

    def followed_by(self, moves: Sequence[str]) -> "Case":
        return Case(self.origin, (*self.moves, *moves))


class Failed(Exception):
    """Ends a run with a fault, and the shortest game found that shows it."""

    def __init__(self, case: Case, fault: Fault) -> None:
        super().__init__(fault.message)
        self.case = case
        self.fault = fault


def pick_move(match: Match, random: Random) -> str:
    """A bot's move. Half the time its first word is drawn first, so that a rare kind of move gets its share."""
    moves = [move for ask in match._engine.open() for move in ask.moves_for_bots()]
    if len(moves) > 2 and random.random() < 0.5:
        kinds: dict[str, list[str]] = {}
        for move in moves:
            first_word = text_of(move).partition(" ")[0]
            kinds.setdefault(first_word, []).append(move)
        moves = list(kinds.values())[int(random.random() * len(kinds))]
    return moves[int(random.random() * len(moves))]


def play_on(match: Match, count: int, seed: int = 0) -> list[str]:
    """Plays up to so many random moves, and returns them. Stops short of one that breaks the rules."""
    random = Random(seed)
    moves: list[str] = []
    with suppress(RuleError):
        while len(moves) < count and not match.over:
            move = pick_move(match, random)
            match.play(move)
            moves.append(move)
    return moves


def follow(match: Match, moves: Sequence[str]) -> bool:
    """Plays the moves as far as they are on offer, and tells whether all were."""
    for move in moves:
        if move not in match.moves():
            return False
        match.play(move)
    return True


def log_of(match: Match, since: int = 0) -> list[LogLine]:
    """The referee's log less the debug lines, which need not be the same in each run."""
    reader = audience.without(audience.EVERYONE, AUTHOR)
    return match._guarded(read_log, match._engine, match._inherited_logs, reader, since)


def picture(match: Match) -> dict[str, Any]:
    """The whole of a game as it stands, hidden things and chance included."""
    return snapshot.dump(match.state) | {"moves on offer": match.moves()}


def difference(first: Any, second: Any, path: str = "") -> str:
    """Where two values that are not equal first differ, and how: "view.status: 'a' against 'b'"."""
    if is_dataclass(first) and type(first) is type(second):
        first, second = _by_field(first), _by_field(second)
    parts: list[tuple[Any, Any, Any]] = []
    if isinstance(first, Mapping) and isinstance(second, Mapping):
        parts = [(key, first.get(key), second.get(key)) for key in {**first, **second}]
    elif isinstance(first, list | tuple) and isinstance(second, list | tuple):
        parts = [(_title(a) or i, a, b) for i, (a, b) in enumerate(zip(first, second, strict=False))]
    for key, one, other in parts:
        if one != other:
            return difference(one, other, f"{path}.{key}" if path else str(key))
    if parts and isinstance(first, list | tuple):
        first, second = first[len(parts) :], second[len(parts) :]
    if isinstance(first, str) and isinstance(second, str):
        while len(first) > 70 and first[:50] == second[:50]:  # a long text is cut at its end
            first, second = f"...{first[23:]}", f"...{second[23:]}"
    return f"{path}: {quote(first)} against {quote(second)}"


def _by_field(value: Any) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in fields(value)}


def _title(item: object) -> str:
    title = getattr(item, "label", None) or getattr(item, "title", None)
    return title if isinstance(title, str) else ""
