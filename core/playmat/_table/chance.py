"""The random stream: a seed and a counter, hashed, so that it is the same on every Python."""

from collections.abc import Sequence
from hashlib import shake_128
from struct import unpack
from typing import Any, TypeVar

T = TypeVar("T")


class Chance:
    """`heard`, when it is a list, collects each result; `echo` holds the results that a sample must repeat."""

    __slots__ = ("echo", "heard", "seed", "used")

    def __init__(self, seed: str, used: int = 0, echo: tuple[tuple[str, Any], ...] = ()) -> None:
        self.seed, self.used, self.echo = seed, used, echo
        self.heard: list[tuple[str, Any]] | None = None

    def _numbers(self, count: int) -> tuple[int, ...]:
        self.used += 1
        return unpack(f"<{count}Q", shake_128(f"{self.seed}/{self.used}".encode()).digest(8 * count))

    def pick(self, items: Sequence[T]) -> T:
        return items[self._numbers(1)[0] % len(items)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        keys = self._numbers(len(items))
        return [items[index] for index in sorted(range(len(items)), key=keys.__getitem__)]

    def _echoed(self, kind: str) -> Any:
        (heard, result), self.echo = self.echo[0], self.echo[1:]
        return result if heard == kind else None

    def _note(self, kind: str, result: T) -> T:
        if self.heard is not None:
            self.heard.append((kind, result))
        return result

    def roll(self, faces: Sequence[T], preset: list[T] | None) -> T:
        if self.echo and (face := self._echoed("roll")) in faces:
            return self._note("roll", faces[faces.index(face)])
        return self._note("roll", preset.pop(0) if preset else self.pick(faces))

    def pick_unseen(self, cards: Sequence[T]) -> T:
        if self.echo and (card := self._echoed("pick")) in cards:
            return self._note("pick", cards[cards.index(card)])
        return self._note("pick", self.pick(cards))

    def shuffle_unseen(self, cards: Sequence[T]) -> list[T]:
        order = self.shuffled(cards)
        for index, card in enumerate((self.echo and self._echoed("shuffle")) or ()):
            if card in order and index < len(order):
                order[order.index(card)], order[index] = order[index], card
        return self._note("shuffle", order)
