"""Which things may lie where, as far as one reader knows. It is plain data, from which odds can be worked out."""

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ..audience import Audience
from ..marks import Look, look_of
from ..secret import Secret, secrets_of
from ..sight import zone_of
from ..zones import Component, Place
from .counts import Count, members_of, set_of, simplified, union
from .journal import Values
from .reading import hidden_zones
from .tracker import ANY_VALUE, Knowledge

if TYPE_CHECKING:
    from ..._game.game import Game


class Slot(NamedTuple):
    """A place for one card. `position` counts from the top, and means nothing in an unordered zone."""

    place: Place
    position: int
    look: Look


class Possibilities(NamedTuple):
    """Every way of giving each unknown one of its `options` is possible, if it fits the `counts`.

    An unknown in `slots` is a card: its options index `cards`, and no card is in two slots. An unknown in `secrets`
    is the secret with that `_number`, and its options index that secret's `_among`. What the reader knows has one
    option. Every component that is not in an open zone has a slot.
    """

    cards: Sequence[Component]
    slots: dict[int, Slot]
    secrets: dict[int, int]
    options: dict[int, Values]
    counts: list[Count]


def possibilities(game: "Game[Any]", knowledge: Knowledge, secrets_seen: Container[int] = ()) -> Possibilities:
    """`secrets_seen` are the numbers of secrets that count as known, though they have not been shown yet."""
    rank = game._rank
    zones = hidden_zones(game)
    on_the_table = set_of(rank[card] for zone in zones for card in zone)
    slots = {}
    options = {}
    for zone in zones:
        place = zone._place
        unknowns = knowledge.zones[place]
        if not place.ordered:
            unknowns = sorted(unknowns, key=lambda each: (str(knowledge.looks[each]), knowledge.options[each]))
        for position, unknown in enumerate(unknowns):
            slots[unknown] = Slot(place, position, knowledge.looks[unknown])
            options[unknown] = knowledge.options[unknown] & on_the_table
    secrets = {}
    for secret in secrets_of(game):
        if secret._number:
            unknown = -secret._number
            secrets[unknown] = secret._number
            options[unknown] = knowledge.options.get(unknown, ANY_VALUE) & set_of(range(len(secret._among)))
            if secret._known_by & knowledge.reader or secret._number in secrets_seen:
                options[unknown] &= secret._like(secret.value)
    counts = [count.without(count.passing.keys() - options.keys()) for count in knowledge.counts]
    return Possibilities(list(rank), slots, secrets, options, _narrowed(counts, options, list(slots)))


def options_of(
    game: "Game[Any]", possible: Possibilities, thing: Component | Secret[Any], reader: Audience
) -> list[Any]:
    """What a card or a secret may be. Of a card in an unordered zone, what any of its look-alikes there may be."""
    if isinstance(thing, Secret):
        indices = members_of(possible.options.get(-thing._number, 0))
        return [thing._among[index] for index in indices]
    if game._known[thing] & reader:
        return [thing]
    zone = zone_of(game, thing)
    position = zone.index(thing)
    values = 0
    for unknown, slot in possible.slots.items():
        is_there = slot.place is zone._place and (slot.position == position or not slot.place.ordered)
        if is_there and slot.look == look_of(game, thing):
            values |= possible.options[unknown]
    cards = [possible.cards[index] for index in members_of(values)]
    return [card for card in cards if not game._known[card] & reader]


def _narrowed(counts: list[Count], options: dict[int, Values], slots: list[int]) -> list[Count]:
    """Draws the easy conclusions: if three slots can hold only the same three cards, no other slot holds one."""
    while True:
        counts = simplified(counts, options)
        sizes: dict[Values, int] = {}
        for slot in slots:
            sizes[options[slot]] = sizes.get(options[slot], 0) + 1
        full = {values for values, size in sizes.items() if values.bit_count() == size}
        taken = union(full)
        crowded = [slot for slot in slots if options[slot] & taken and options[slot] not in full]
        if not crowded:
            return counts
        for slot in crowded:
            options[slot] &= ~taken
