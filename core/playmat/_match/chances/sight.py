"""What a player has noticed, in a form that two games can compare."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any

from ..._game.game import Game
from ..._table import audience
from ..._table.audience import Audience
from ..._table.compound import Compound
from ..._table.debug import AUTHOR
from ..._table.events import Event, components_of, glimpses, tell
from ..._table.player import Player
from ..._table.secret import Secret
from ..._table.state import State
from ..._table.zones import Component, Zone
from ..engine import Engine

ANYBODY = audience.without(audience.EVERYONE, AUTHOR)
"""A reader who is told whatever any player is."""


def noticed(events: Iterable[Event], reader: Audience, game: Game[Any]) -> Iterator[Hashable]:
    """What the reader learns from the events, one thing at a time."""
    names = [player.name for player in game.players]
    for event in events:
        if audience.overlaps(event.faces_seen_by, reader):
            for card in components_of(event):
                yield card._written
        yield from tell([event], reader, names)
        for glimpse in glimpses([event], reader):
            yield str(glimpse.what)


def events_of(engine: Engine, since: int) -> list[Event]:
    return [event for record in engine.records_since(since) for event in record.events]


def fields_seen(game: Game[Any]) -> Hashable:
    """All that lies in the open, apart from what the zones hold."""
    return _table(game, lambda hidden: len(hidden) if isinstance(hidden, Zone) else None)


def table_seen(game: Game[Any], reader: Audience, back_of: Callable[[Component], str | None]) -> Hashable:
    """All that the reader sees."""

    def look(hidden: Zone[Any] | Secret[Any]) -> Hashable:
        if isinstance(hidden, Secret):
            return str(hidden.value) if audience.overlaps(hidden._known_by, reader) else None
        looks = []
        for card in hidden:
            is_known = audience.overlaps(game._known[card], reader)
            looks.append(str(card._written if is_known else back_of(card)))
        return tuple(looks if hidden._place.ordered else sorted(looks))

    return _table(game, look)


def _table(game: Game[Any], look: Callable[[Any], Hashable]) -> Hashable:
    def seen(value: Any) -> Hashable:
        if isinstance(value, Component):
            return value._written
        if isinstance(value, Zone | Secret):
            return look(value)
        if isinstance(value, Player):
            return value.name
        if isinstance(value, State):
            return seen(value._fields())
        if isinstance(value, Compound):
            return seen(value._contents())
        if isinstance(value, dict):
            return frozenset((seen(key), seen(item)) for key, item in value.items())
        if isinstance(value, list | tuple):
            return tuple(map(seen, value))
        if isinstance(value, set | frozenset):
            return frozenset(map(seen, value))
        return repr(value)

    holders = [holder for holder, _ in game._holders() if not type(holder).__module__.startswith("playmat._table")]
    holders += [player for player in game.players if type(player) is Player]
    # Results that a position has set for the dice are not there to be seen.
    return tuple(seen(holder._fields() | {"rolls": None}) for holder in holders)
