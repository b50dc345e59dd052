"""Lines that an author puts in the log to follow their own rules."""

from collections.abc import Iterable

from . import audience
from .events import Said

AUTHOR = audience.only(30)
"""A reader without a seat. The referee's log includes these lines, and no player's or onlooker's does."""


def debug_line(values: Iterable[object]) -> Said:
    """The text is made now, since the values may change before anybody reads it."""
    return Said("debug: {}", (" ".join(map(str, values)),), AUTHOR, AUTHOR)
