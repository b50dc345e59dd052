"""Events: recorded as plain tuples, and made into text only when somebody reads them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ._text import join
from ._zones import Component, Place

Event = tuple[str, tuple[Any, ...], int, int]
"""A template, its arguments, who sees the faces of the components among them, and who hears of it at all."""


@dataclass(frozen=True, slots=True)
class LogLine:
    """A sentence of the log. `at` counts the moves played when it happened; `is_move` marks a move itself."""

    text: str
    at: int
    is_move: bool = False


def tell(events: Iterable[Event], reader: int, names: Sequence[str]) -> Iterator[str]:
    """The events in words, as far as the seats in the mask `reader` may know them."""
    for template, args, faces, audience in events:
        if not audience & reader:
            continue
        words = [_word(arg, bool(faces & reader), names) for arg in args]
        if len(args) == 3 and isinstance(args[1], Place):
            giver, taker = ("" if place.owner is None else names[place.owner] for place in args[1:])
            if not faces & reader and template.startswith("{card}"):
                words[0] = words[0][:1].upper() + words[0][1:]
            yield template.format(card=words[0], source=words[1], target=words[2], giver=giver, taker=taker)
        else:
            yield template.format(*words) if args else template


def _word(arg: Any, face_up: bool, names: Sequence[str]) -> str:
    if isinstance(arg, Component):
        return arg.name if face_up else arg.back
    if isinstance(arg, Place):
        return f"the {arg.label}" if arg.owner is None else f"{names[arg.owner]}'s {arg.label}"
    if type(arg) is tuple:
        return join(_word(item, face_up, names) for item in arg)
    return str(arg() if callable(arg) else arg)


def components_in(value: Any) -> Iterator[Component]:
    if isinstance(value, Component):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from components_in(item)
