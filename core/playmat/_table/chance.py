"""The random stream: a seed and a counter, hashed, so that it is the same on every Python."""

from collections.abc import Sequence
from hashlib import shake_128
from struct import unpack
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Result(NamedTuple):
    """What chance gave. `kind` is "roll", "hidden roll", "pick" or "shuffle"."""

    kind: str
    value: Any


class HiddenRoll(NamedTuple):
    number: int
    face: int


class Chance:
    """`results`, when it is a list, records each result. `to_repeat` holds those that a sample must repeat."""

    __slots__ = ("results", "seed", "to_repeat", "used")

    def __init__(self, seed: str, used: int = 0, to_repeat: tuple[tuple[str, Any], ...] = ()) -> None:
        self.seed = seed
        self.used = used
        self.to_repeat = to_repeat
        self.results: list[Result] | None = None

    def _numbers(self, count: int) -> tuple[int, ...]:
        self.used += 1
        return unpack(f"<{count}Q", shake_128(f"{self.seed}/{self.used}".encode()).digest(8 * count))

    def pick(self, items: Sequence[T]) -> T:
        return items[self._numbers(1)[0] % len(items)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        keys = self._numbers(len(items))
        return [items[index] for index in sorted(range(len(items)), key=keys.__getitem__)]

    def _next_to_repeat(self, kind: str) -> Any:
        """Uses up one of the results to repeat. Gives None if it is of another kind."""
        result = Result(*self.to_repeat[0])
        self.to_repeat = self.to_repeat[1:]
        return result.value if result.kind == kind else None

    def _record(self, kind: str, value: T) -> T:
        if self.results is not None:
            self.results.append(Result(kind, value))
        return value

    def roll(self, faces: Sequence[T], preset: list[T] | None) -> T:
        if self.to_repeat:
            face = self._next_to_repeat("roll")
            if face in faces:
                return self._record("roll", faces[faces.index(face)])
        return self._record("roll", preset.pop(0) if preset else self.pick(faces))

    def roll_hidden(self, sides: int, number: int) -> int:
        """The index of a face, for the secret with that number."""
        repeated = self._next_to_repeat("hidden roll") if self.to_repeat else None
        face: int = repeated.face if repeated and repeated.face < sides else self.pick(range(sides))
        return self._record("hidden roll", HiddenRoll(number, face)).face

    def pick_unseen(self, cards: Sequence[T]) -> T:
        if self.to_repeat:
            card = self._next_to_repeat("pick")
            if card in cards:
                return self._record("pick", cards[cards.index(card)])
        return self._record("pick", self.pick(cards))

    def shuffle_unseen(self, cards: Sequence[T]) -> list[T]:
        order = self.shuffled(cards)
        wanted = self._next_to_repeat("shuffle") if self.to_repeat else None
        for index, card in enumerate(wanted or ()):
            if card in order and index < len(order):
                other = order.index(card)
                order[other], order[index] = order[index], card
        return self._record("shuffle", order)
