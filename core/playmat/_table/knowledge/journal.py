"""The journal: what happened to hidden things. Its entries are linked backwards, so that forks share them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ..audience import Audience
from ..events import Moved
from ..marks import Look
from ..zones import Component, Place

if TYPE_CHECKING:
    from .tracker import Knowledge

Values: TypeAlias = int
"""A set, with one bit for each component by its rank, or for each value that a secret may have."""


class Spot(NamedTuple):
    """A component where it lies. Those who do not see its face see its look and, in an ordered zone, its position."""

    place: Place
    position: int
    look: Look
    card: Component
    seen_by: Audience


class Start(NamedTuple):
    """A table with no past: a blank one, a position, or a save."""

    previous: None
    spots: Sequence[Spot]
    in_the_open: Sequence[Component]


class Shuffled(NamedTuple):
    """Chance chose among these, so nobody knows which of them a later `put` brings into the game."""

    previous: "Entry"
    cards: Sequence[Any]


class Put(NamedTuple):
    """Components came into the game."""

    previous: "Entry"
    place: Place
    cards: Sequence[Component]
    in_setup: bool


class Unheard(NamedTuple):
    """Somebody made a secret choice, which may decide what a later `put` brings into the game."""

    previous: "Entry"


class Handover(NamedTuple):
    """All that one zone held, and where it went."""

    source: Place
    target: Place
    spots: Sequence[Spot]


class Passed(NamedTuple):
    """Whole zones changed hands at once."""

    previous: "Entry"
    handovers: Sequence[Handover]


class Reordered(NamedTuple):
    """An ordered zone got a new order, of which only the looks can be seen."""

    previous: "Entry"
    place: Place
    looks: Sequence[Look]


class Shown(NamedTuple):
    """Components were shown where they lie."""

    previous: "Entry"
    spots: Sequence[Spot]


class Marked(NamedTuple):
    """A component got another look."""

    previous: "Entry"
    spot: Spot
    look: Look


class Told(NamedTuple):
    """From `least` to `most` of these things passed a test. `secrets` gives what passes for each, by its number."""

    previous: "Entry"
    spots: Sequence[Spot]
    passing_cards: Values
    secrets: dict[int, Values]
    least: int
    most: int
    heard_by: Audience


class Replaced(NamedTuple):
    """A secret gave up its value, which those in `known_by` knew."""

    previous: "Entry"
    number: int
    value: Values
    known_by: Audience


class Arranged(NamedTuple):
    """The set-up ends here, and a position is laid over it. `newcomers` were not in the game before."""

    previous: "Entry"
    newcomers: Sequence[Component]


class Sampled(NamedTuple):
    """The table was dealt anew. Of the entries before, only what an onlooker saw still holds for everybody."""

    previous: "Entry"


class Summary(NamedTuple):
    """What one reader knows by now, which spares reading the earlier entries again. It is never changed."""

    previous: "Entry"
    reader: Audience
    knowledge: "Knowledge"


Entry: TypeAlias = (
    Start
    | Shuffled
    | Put
    | Unheard
    | Moved
    | Passed
    | Reordered
    | Shown
    | Marked
    | Told
    | Replaced
    | Arranged
    | Sampled
    | Summary
    | None
)
"""A journal that goes back to None is not being kept: a position is being laid out."""

BLANK = Start(None, (), ())


def came_with_position(latest: Entry, card: Component) -> bool:
    """Whether the position that is being laid out has brought the component into the game."""
    while latest is not None:
        if isinstance(latest, Arranged) and card in latest.newcomers:
            return True
        latest = latest.previous
    return False
