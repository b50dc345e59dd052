"""The operations that move components, with the record of who saw and who knows what."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar, final

from .._errors import SetupError
from . import audience
from .audience import EVERYONE, NOBODY, Audience
from .chance import Chance
from .events import Event, Moved, Said
from .player import Player
from .state import State
from .zones import C, Component, Zone

S = TypeVar("S", bound=State)

_MOVED = "{card} goes from {source} to {target}"
_UNDECLARED = "a Zone made during the game cannot be used; declare it as a field, alone or in a list or dict"
# A Zone refuses these methods, so that only the table changes it.
_append = list.append
_insert = list.insert
_remove = list.remove
# Twice as quick as calling a named tuple's class, on the busiest lines of a game.
_new_event = tuple.__new__


def _audience_of(players: Iterable[Player] | None) -> Audience:
    return EVERYONE if players is None else audience.of(player.seat for player in players)


class Table(State):
    """The part of a `Game` that handles components, chance and the log."""

    __slots__ = ("_chance", "_events", "_known", "_parts", "_rank")
    _chance: Chance
    _events: list[Event]
    _known: dict[Component, Audience]
    """For each component in the game, who knows where it lies."""
    _parts: dict[type, Any]
    """The table's state for each module, and the core's own for each feature that the game has used."""
    _rank: dict[Component, int]
    """Each component's place in the order that unordered zones keep."""
    rolls: dict[str, list[Any]] = {}
    """The next results of named dice, for positions to set."""

    @final
    def log(self, template: str, *args: object, to: Iterable[Player] | None = None) -> None:
        """Tells everybody, or the players `to`, a sentence: `log("{} wins the trick", player)`.

        The text is made later, so the arguments must not change: give tuples, which read as "a, b and c", and
        not lists. A function is called for its text.
        """
        readers = EVERYONE if to is None else _audience_of(to)
        self._events.append(_new_event(Said, (template, args, readers, readers)))

    @final
    def put(self, cards: Iterable[C], zone: Zone[C]) -> None:
        """Brings components into the game, silently, beneath what the zone holds."""
        known = self._known
        place = zone._place
        rank = self._rank
        seen = place.seen
        if seen is None:
            raise TypeError(_UNDECLARED)
        for card in cards:
            if card in known:
                raise SetupError(f"{card} cannot be in two places")
            if card not in rank:
                raise ValueError(f"{card!r} is not among the game's `components`")
            known[card] = seen
            _append(zone, card)
        if not place.ordered:
            list.sort(zone, key=self._rank.__getitem__)
        elif place.seen_by == "top" and zone:
            known[zone[0]] = EVERYONE

    @final
    def move(
        self, card: C, source: Zone[C], target: Zone[C], say: str = _MOVED, bottom: bool = False, shown: bool = False
    ) -> None:
        """Moves a component onto, or to the `bottom` of, a zone.

        Whoever sees either zone sees its face, and everybody does if it is `shown`. `say` is the log's
        sentence, with {card}, {source}, {target} and the zones' owners {giver} and {taker}; "" logs nothing.
        """
        origin = source._place
        place = target._place
        known = self._known
        was_face_up_on_top = origin.seen_by == "top" and source.top is card
        try:
            _remove(source, card)
        except ValueError:
            raise ValueError(f"{card!r} is not in the {origin.label}") from None
        if not target or (bottom and place.ordered):
            _append(target, card)
        elif place.ordered:
            _insert(target, 0, card)
        else:
            rank = self._rank
            _insert(target, bisect(target, rank[card], key=rank.__getitem__), card)
        try:
            seen = origin.seen | place.seen
        except TypeError:
            raise TypeError(_UNDECLARED) from None
        if shown or was_face_up_on_top or (place.seen_by == "top" and target[0] is card):
            seen = EVERYONE
        if seen == EVERYONE:
            known[card] = EVERYONE
        else:
            if not origin.ordered:
                # Who saw only a back leave cannot tell which of the look-alikes it was.
                for other in source:
                    if other.back == card.back:
                        known[other] &= seen
                        known[card] = NOBODY
            known[card] |= seen
        heard_by = EVERYONE if say else NOBODY
        self._events.append(_new_event(Moved, (say, card, origin, place, seen, heard_by)))
        if was_face_up_on_top and source:
            self.reveal([source[0]], "{} is now on top")

    @final
    def draw(self, source: Zone[C], target: Zone[C], count: int = 1, say: str = _MOVED) -> list[C]:
        """Moves components from the top of a zone, as many as it has, and returns them."""
        cards = source[:count]
        for card in cards:
            self.move(card, source, target, say)
        return cards

    @final
    def shuffle(self, zone: Zone[C]) -> None:
        """Puts a zone in a random order, which nobody knows who cannot see it."""
        self.reorder(zone, self._chance.shuffle_unseen(sorted(zone, key=self._rank.__getitem__)))

    @final
    def shuffled(self, cards: Iterable[C]) -> list[C]:
        """Components that are not in the game yet, in a random order that nobody knows, for `put`."""
        return self._chance.shuffle_unseen(list(cards))

    @final
    def reorder(self, zone: Zone[C], cards: Sequence[C]) -> None:
        """Gives an ordered zone a new order, top first, silently."""
        if not zone._place.ordered or len(cards) != len(zone) or set(cards) != set(zone):
            raise ValueError(f"the {zone._place.label} must be an ordered zone, and keep its components")
        list.__setitem__(zone, slice(None), cards)
        self._known.update(dict.fromkeys(zone, zone._place.seen))
        if zone._place.seen_by == "top" and zone:
            self.reveal([zone[0]], "")

    @final
    def reveal(
        self, cards: Iterable[Component], say: str = "Revealed: {}", *args: object, to: Iterable[Player] | None = None
    ) -> None:
        """Shows components where they lie, to everybody or the players `to`. They fill the last {} of `say`."""
        shown = tuple(cards)
        viewers = _audience_of(to)
        for card in shown:
            self._known[card] |= viewers
        self._events.append(Said(say, (*args, shown), viewers, EVERYONE if say else NOBODY))

    @final
    def knows(self, player: Player, card: Component) -> bool:
        """Whether the player, forgetting nothing, can be sure where the component lies."""
        return audience.includes(self._known.get(card, NOBODY), player.seat)

    @final
    def pick_unseen(self, cards: Sequence[C]) -> C:
        """A random one of some face-down components."""
        return self._chance.pick_unseen(cards)

    def _extra(self, kind: type[S]) -> S:
        """State for a feature that few games use. It is made when first wanted, and then copied and saved."""
        if kind not in self._parts:
            self._parts[kind] = kind()
        extra: S = self._parts[kind]
        return extra
