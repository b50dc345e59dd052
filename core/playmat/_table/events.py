"""Events: recorded as they happen, and made into text only when somebody reads them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ..text import join
from . import audience
from .audience import NOBODY, Audience
from .marks import Look
from .secret import SecretShown
from .zones import Component, Place

if TYPE_CHECKING:
    from .knowledge.journal import Entry


class Said(NamedTuple):
    """A sentence for the log. Who hears it, but is not among `faces_seen_by`, is told the backs of its components."""

    template: str
    args: tuple[Any, ...]
    faces_seen_by: Audience
    heard_by: Audience


class SaidAside(Said):
    """A sentence that explains how the rules went, which a short log leaves out."""

    __slots__ = ()


class Moved(NamedTuple):
    """A component went from one zone to another.

    It is also an entry of the journal, since a record of its own would slow every game down.
    """

    template: str
    card: Component
    source: Place
    target: Place
    faces_seen_by: Audience
    heard_by: Audience
    position: int = 0
    look: Look = ""
    bottom: bool = False
    previous: "Entry" = None

    def __repr__(self) -> str:
        return f"<Moved {self.card}>"


Event: TypeAlias = Said | Moved

OBVIOUS = Said("obvious", (), NOBODY, NOBODY)
"""Marks a move that gave a question's obvious answer. Nobody is told."""


@dataclass(frozen=True, slots=True)
class Glimpse:
    """Something learnt that the log need not say, in a form that two replays can compare.

    It is the argument of a sentence that nobody hears. `secret` is the number of the secret, if all of one was seen.
    """

    what: Any
    secret: int = field(default=0, compare=False)
    is_news: bool = field(default=True, compare=False)


def glimpsed(glimpse: Glimpse, by: Audience) -> Said:
    return Said("", (glimpse,), by, NOBODY)


def glimpses(events: Iterable[Event], reader: Audience) -> Iterator[Glimpse]:
    for event in events:
        if isinstance(event, Said) and audience.overlaps(event.faces_seen_by, reader):
            yield from (arg for arg in event.args if isinstance(arg, Glimpse))


@dataclass(frozen=True, slots=True)
class LogLine:
    """A sentence of the log. `at` counts the moves played when it happened; `is_move` marks a move itself.

    A `minor` line only explains, and is left out where room is short.
    """

    text: str
    at: int
    is_move: bool = False
    minor: bool = False


def tell(events: Iterable[Event], reader: Audience, names: Sequence[str]) -> Iterator[str]:
    """The events in words, as far as the reader may know them."""
    for event in events:
        if not audience.overlaps(event.heard_by, reader):
            continue
        face_up = audience.overlaps(event.faces_seen_by, reader)
        if isinstance(event, Moved):
            yield _tell_move(event, face_up, names)
        elif event.args:
            words = [_word(arg, face_up, names) for arg in event.args]
            yield event.template.format(*words)
        else:
            yield event.template


def _tell_move(event: Moved, face_up: bool, names: Sequence[str]) -> str:
    card = _word(event.card, face_up, names)
    if not face_up and event.template.startswith("{card}"):
        card = card[:1].upper() + card[1:]
    return event.template.format(
        card=card,
        source=_place_name(event.source, names),
        target=_place_name(event.target, names),
        giver=_owner_name(event.source, names),
        taker=_owner_name(event.target, names),
    )


def _owner_name(place: Place, names: Sequence[str]) -> str:
    return "" if place.owner is None else names[place.owner]


def _place_name(place: Place, names: Sequence[str]) -> str:
    if place.owner is None:
        return f"the {place.label}"
    return f"{names[place.owner]}'s {place.label}"


def _word(arg: Any, face_up: bool, names: Sequence[str]) -> str:
    if isinstance(arg, Component):
        return arg.name if face_up else arg.back
    if type(arg) is SecretShown:
        return _word(arg.value, face_up, names) if face_up else "a secret"
    if type(arg) is tuple:
        return join(_word(item, face_up, names) for item in arg)
    return str(arg() if callable(arg) else arg)


def components_of(event: Event) -> Iterable[Component]:
    """The components that an event mentions."""
    if isinstance(event, Moved):
        return [event.card]
    return components_in(event.args)


def components_in(value: Any) -> Iterator[Component]:
    if isinstance(value, Component):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from components_in(item)
