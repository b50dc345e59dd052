"""Turns readings into features: named numbers, for each of which a model has a weight.

Models keep these names. A change to a name, or to what it counts, needs a new version of their format.
"""

from collections.abc import Iterator
from dataclasses import fields
from functools import lru_cache
from math import copysign, isfinite, sqrt
from typing import NamedTuple

from ..._table.zones import Component
from ...boards._shape import Shape

Feature = tuple[str, float]

EVALUATION = "evaluate"
"""The name of the game's own evaluation, which is one more feature."""
_LONGEST_WORD = 16
"""A longer text on a card is taken to be prose, and not a suit or a colour."""


class Cells(NamedTuple):
    """The cells of a board that hold one kind of piece."""

    shape: Shape
    names: frozenset[str]


def is_amount(name: str) -> bool:
    """Whether the feature tells how many, and not which."""
    return not any(word in name for word in (" = ", " has ", " on "))


def of_value(path: str, value: float | str) -> Iterator[Feature]:
    """A number comes with its square root, since the first few of a thing are often worth the most."""
    if isinstance(value, str):
        yield f"{path} = {value}", 1
    elif isfinite(value):
        yield path, value
        yield f"{path} root", copysign(sqrt(abs(value)), value)


def of_words(path: str, words: tuple[object, ...]) -> Iterator[Feature]:
    yield from of_value(f"{path} size", len(words))
    for word in words:
        yield f"{path} has {word}", 1


def of_all_cards(path: str, cards: tuple[Component, ...]) -> Iterator[Feature]:
    """All that a player owns, wherever it lies: in a deck-builder, this is what counts."""
    for card in cards:
        if card._original is not None:
            yield f"{path} has {card._written}", 1
            yield f"{path} share of {card._written}", 1 / len(cards)


def of_hand(path: str, cards: tuple[Component, ...]) -> Iterator[Feature]:
    for card in cards:
        yield f"{path} has {card._written}", 1
    yield from _of_traits(path, cards)


def of_pile(path: str, cards: tuple[Component, ...]) -> Iterator[Feature]:
    top = cards[0]
    yield f"{path} top = {top._written}", 1
    for trait, amount in traits_of(top).items():
        yield f"{path} top {trait}", amount
    yield from _of_traits(path, cards)


def _of_traits(path: str, cards: tuple[Component, ...]) -> Iterator[Feature]:
    yield from of_value(f"{path} size", len(cards))
    amounts: dict[str, list[float]] = {}
    for card in cards:
        for trait, amount in traits_of(card).items():
            amounts.setdefault(trait, []).append(amount)
    for trait, each in amounts.items():
        yield f"{path} total {trait}", sum(each)
        yield f"{path} most {trait}", max(each)


@lru_cache(maxsize=4096)
def traits_of(card: Component) -> dict[str, float]:
    """The numbers and the short words among a component's own fields."""
    traits: dict[str, float] = {}
    for field in fields(card)[len(fields(Component)) :]:
        if field.name.startswith("_"):
            continue
        value = getattr(card, field.name)
        if isinstance(value, int | float) and isfinite(value):
            traits[field.name] = value
        for word in value if isinstance(value, tuple) else [value]:
            if isinstance(word, str) and 0 < len(word) <= _LONGEST_WORD:
                trait = f"{field.name} {word}"
                traits[trait] = traits.get(trait, 0) + 1
    return traits


def of_cells(path: str, cells: Cells) -> Iterator[Feature]:
    """Where the pieces stand, and how far their groups reach."""
    shape = cells.shape
    yield from of_value(f"{path} size", len(cells.names))
    if not shape.grows:
        for cell in sorted(cells.names):
            yield f"{path} on {cell}", 1
    widths = []
    heights = []
    for group in _groups(cells):
        points = [shape.point(cell) for cell in group]
        widths.append(len({point.x for point in points}))
        heights.append(len({point.y for point in points}))
    yield f"{path} groups", len(widths)
    for name, lengths in (("width", widths), ("height", heights)):
        yield f"{path} most {name}", max(lengths)
        yield f"{path} total {name}", sum(lengths)


def _groups(cells: Cells) -> Iterator[list[str]]:
    left = set(cells.names)
    while left:
        group = [left.pop()]
        for cell in group:
            joined = left.intersection(cells.shape.neighbours(cell, False))
            left -= joined
            group += joined
        yield group
