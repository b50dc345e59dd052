"""What the checks share: a game that can be played again, a fault, and ways to compare two games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from random import Random
from typing import Any

from .._errors import RuleError
from .._match import snapshot
from .._match.match import Match
from .._match.origin import Origin
from ..text import quote


class Fault(Exception):
    """A check failed. `where` is the plugin's file and line, and `then` the further moves that show the fault."""

    def __init__(self, check: str, message: str, where: str = "", then: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.check, self.message, self.where, self.then = check, message, where, tuple(then)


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
        from ..scripts._format.writer import beginning

        return beginning(self.origin)

    def begin(self) -> Match:
        return Match._of(self.origin)


def pick_move(match: Match, random: Random) -> str:
    """A legal move. Half the time its first word is drawn first, so that a rare kind of move gets its share."""
    moves = match.moves()
    if len(moves) > 2 and random.random() < 0.5:
        kinds: dict[str, list[str]] = {}
        for move in moves:
            kinds.setdefault(move.partition(": ")[2].partition(" ")[0], []).append(move)
        moves = list(kinds.values())[int(random.random() * len(kinds))]
    return moves[int(random.random() * len(moves))]


def play_on(match: Match, count: int, seed: int = 0) -> list[str]:
    """Plays up to so many random moves, and returns them. Stops short of one that breaks the rules."""
    random, moves = Random(seed), list[str]()
    try:
        while len(moves) < count and not match.over:
            match.play(move := pick_move(match, random))
            moves.append(move)
    except RuleError:
        pass
    return moves


def follow(match: Match, moves: Sequence[str]) -> bool:
    """Plays the moves as far as they are on offer, and tells whether all were."""
    for move in moves:
        if move not in match.moves():
            return False
        match.play(move)
    return True


def picture(match: Match) -> dict[str, Any]:
    """The whole of a game as it stands, hidden things and chance included."""
    return snapshot.dump(match.state) | {"moves on offer": match.moves()}


def difference(first: Any, second: Any, path: str = "") -> str:
    """Where two values that are not equal first differ, and how: "view.status: 'a' against 'b'"."""
    if is_dataclass(first) and type(first) is type(second):
        first, second = ({f.name: getattr(value, f.name) for f in fields(first)} for value in (first, second))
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


def _title(item: object) -> str:
    title = getattr(item, "label", None) or getattr(item, "title", None)
    return title if isinstance(title, str) else ""
