"""Who sees, hears or knows something: a set of seats.

It is kept as a number with one bit for each seat, because every move of a card works with several. As with sets,
`a | b` is those in either audience, and `a & b` those in both. All other arithmetic on the bits is in this file.
"""

from collections.abc import Iterable
from typing import TypeAlias

Audience: TypeAlias = int

NOBODY: Audience = 0
EVERYONE: Audience = -1
ONLOOKER: Audience = 1 << 29
"""Somebody without a seat, who is in no audience but EVERYONE."""


def only(seat: int) -> Audience:
    return 1 << seat


def of(seats: Iterable[int]) -> Audience:
    audience = NOBODY
    for seat in seats:
        audience |= only(seat)
    return audience


def includes(audience: Audience, seat: int) -> bool:
    return bool(audience >> seat & 1)


def overlaps(first: Audience, second: Audience) -> bool:
    """Whether anybody is in both."""
    return bool(first & second)


def without(audience: Audience, others: Audience) -> Audience:
    return audience & ~others


def seats_in(audience: Audience, player_count: int) -> list[int]:
    return [seat for seat in range(player_count) if includes(audience, seat)]


def who_sees(seen_by: str, owner: int | None, player_count: int) -> Audience:
    """Those who see a zone or a secret. An onlooker is not among the "others", since the owner may look on too."""
    if seen_by == "all":
        return EVERYONE
    if seen_by == "owner" and owner is not None:
        return only(owner)
    if seen_by == "others" and owner is not None:
        return without(of(range(player_count)), only(owner))
    return NOBODY
