"""The operations that move components, with the record of who saw and who knows what."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar, final

from .._errors import SetupError
from . import audience
from .audience import EVERYONE, NOBODY, Audience
from .chance import Chance
from .events import Event, Moved, Said, SaidAside
from .knowledge import journal
from .marks import Look, Marks, look_of
from .player import Player
from .secret import Secret, SecretShown
from .sight import lose_track, place_of, set_marks, show, show_secret, spot_of, turn_down, zone_of
from .state import State
from .zones import C, Component, Zone

T = TypeVar("T")
S = TypeVar("S", bound=State)

_MOVED = "{card} goes from {source} to {target}"
_NO_ZONE: Zone[Any] = Zone()
# A Zone refuses these methods, so that only the table changes it.
_append = list.append
_insert = list.insert
_pop = list.pop
# Twice as quick as calling a named tuple's class, on the busiest lines of a game.
_new_event = tuple.__new__


def audience_of(players: Player | Iterable[Player] | None) -> Audience:
    try:
        return EVERYONE if players is None else audience.of(player.seat for player in players)  # type: ignore[union-attr]
    except TypeError:
        # Asked only now, so that a list of players costs nothing more.
        if isinstance(players, Player):
            return audience.only(players.seat)
        raise


class Table(State):
    """The part of a `Game` that handles components, chance and the log."""

    __slots__ = ("_chance", "_events", "_known", "_parts", "_rank", "_sightings")
    _chance: Chance
    _events: list[Event]
    _known: dict[Component, Audience]
    """For each component in the game, who knows where it lies."""
    _parts: dict[type, Any]
    """The table's state for each module, and the core's own for each feature that the game has used."""
    _rank: dict[Component, int]
    """Each component's place in the order that unordered zones keep."""
    _sightings: journal.Entry
    """The latest entry of the journal, from which what each seat can believe is worked out."""
    rolls: dict[str, list[Any]] = {}
    """The next results of named dice, for positions to set."""

    @final
    def log(
        self, template: str, *args: object, to: Player | Iterable[Player] | None = None, minor: bool = False
    ) -> None:
        """Tells everybody, or the players `to`, a sentence: `log("{} wins the trick", player)`.

        The text is made later, so the arguments must not change: give tuples, which read as "a, b and c", and
        not lists. A function is called for its text. A `minor` sentence only explains: the whole log has it, but not
        the news that players are shown.
        """
        readers = EVERYONE if to is None else audience_of(to)
        self._events.append(_new_event(SaidAside if minor else Said, (template, args, readers, readers)))

    @final
    def put(self, cards: Iterable[C], zone: Zone[C]) -> None:
        """Brings components into the game, silently, beneath what the zone holds.

        A module sets up after a position has been laid out, so those that the position has placed stay where they are.
        """
        known = self._known
        place = place_of(self, zone)
        rank = self._rank
        seen = place.seen
        cards = tuple(cards)
        for card in cards:
            if card in known:
                if journal.came_with_position(self._sightings, card):
                    continue
                raise SetupError(f"{card} cannot be in two places")
            if card not in rank:
                raise ValueError(f"{card!r} is not among the game's `components`")
            known[card] = seen
            _append(zone, card)
        in_setup = not getattr(self, "cause", "")
        self._sightings = journal.Put(self._sightings, place, cards, in_setup)
        if not place.ordered:
            list.sort(zone, key=self._rank.__getitem__)
        elif place.seen_by == "top" and zone:
            show(self, zone, zone[:1], EVERYONE)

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
        try:
            seen = origin.seen | place.seen
        except TypeError:
            origin = place_of(self, source)
            place = place_of(self, target)
            seen = origin.seen | place.seen
        try:
            position = source.index(card)
        except ValueError:
            raise ValueError(f"{card!r} is not in the {origin.label}") from None
        look: Look = card.back
        if self._parts and Marks in self._parts:
            shown = turn_down(self, source, card) or shown
            look = look_of(self, card)
        _pop(source, position)
        if not target or (bottom and place.ordered):
            _append(target, card)
        elif place.ordered:
            _insert(target, 0, card)
        else:
            rank = self._rank
            _insert(target, bisect(target, rank[card], key=rank.__getitem__), card)
        was_face_up_on_top = origin.seen_by == "top" and position == 0
        if shown or was_face_up_on_top or (place.seen_by == "top" and target[0] is card):
            seen = EVERYONE
        if seen == EVERYONE:
            self._known[card] = EVERYONE
        else:
            if not origin.ordered:
                lose_track(self, source, card, seen)
            self._known[card] |= seen
        heard_by = EVERYONE if say else NOBODY
        event = _new_event(Moved, (say, card, origin, place, seen, heard_by, position, look, bottom, self._sightings))
        self._events.append(event)
        self._sightings = event
        if was_face_up_on_top and source:
            show(self, source, source[:1], EVERYONE)
            self._events.append(Said("{} is now on top", ((source[0],),), EVERYONE, EVERYONE))

    @final
    def draw(self, source: Zone[C], target: Zone[C], count: int = 1, say: str = _MOVED) -> list[C]:
        """Moves components from the top of a zone, as many as it has, and returns them."""
        cards = source[:count]
        if len(cards) == len(source) > 1 and not source._place.ordered and not target._place.ordered:
            # The whole hand goes, so whoever knew one of its cards still does.
            remembered = {card: self._known[card] for card in cards}
            for card in cards:
                self.move(card, source, target, say)
            for card in cards:
                self._known[card] |= remembered[card]
            return cards
        for card in cards:
            self.move(card, source, target, say)
        return cards

    @final
    def shuffle(self, zone: Zone[C]) -> None:
        """Puts a zone in a random order, which nobody knows who cannot see it. Its components lose their marks."""
        if Marks in self._parts:
            for card in zone:
                turn_down(self, zone, card)
                set_marks(self, zone, card, ())
        self.reorder(zone, self._chance.shuffle_unseen(sorted(zone, key=self._rank.__getitem__)))

    @final
    def shuffled(self, cards: Iterable[T]) -> list[T]:
        """Components that are not in the game yet, for `put`, or any values, in a random order that nobody knows."""
        given = list(cards)
        self._sightings = journal.Shuffled(self._sightings, given)
        return self._chance.shuffle_unseen(given)

    @final
    def reorder(self, zone: Zone[C], cards: Sequence[C]) -> None:
        """Gives an ordered zone a new order, top first, silently."""
        place = zone._place
        if not place.ordered or len(cards) != len(zone) or set(cards) != set(zone):
            raise ValueError(f"the {place.label} must be an ordered zone, and keep its components")
        list.__setitem__(zone, slice(None), cards)
        self._known.update(dict.fromkeys(zone, place.seen))
        if place.seen == EVERYONE or not zone:
            return
        self._sightings = journal.Reordered(self._sightings, place, [look_of(self, card) for card in zone])
        if place.seen != NOBODY:
            self._sightings = journal.Shown(self._sightings, [spot_of(self, zone, card) for card in zone])
        if Marks in self._parts:
            show(self, zone, [card for card in zone if card in self._parts[Marks].face_up], EVERYONE)
        if place.seen_by == "top":
            self.reveal([zone[0]], "")

    @final
    def reveal(
        self,
        cards: Iterable[Component | Secret[Any]],
        say: str = "Revealed: {}",
        *args: object,
        to: Player | Iterable[Player] | None = None,
    ) -> None:
        """Shows components where they lie, or secrets, to everybody or the players `to`.

        They fill the last {} of `say`.
        """
        viewers = audience_of(to)
        shown: list[object] = []
        zone: Zone[Any] = _NO_ZONE
        for thing in cards:
            if isinstance(thing, Secret):
                shown.append(SecretShown(thing.value))
                show_secret(self, thing, viewers)
                continue
            shown.append(thing)
            if audience.without(viewers, self._known[thing]) != NOBODY:
                zone = zone if thing in zone else zone_of(self, thing)
                show(self, zone, [thing], viewers)
        self._events.append(Said(say, (*args, tuple(shown)), viewers, EVERYONE if say else NOBODY))

    @final
    def knows(self, player: Player, card: Component) -> bool:
        """Whether the player, forgetting nothing, can be sure where the component lies."""
        return audience.includes(self._known.get(card, NOBODY), player.seat)

    @final
    def pick_unseen(self, cards: Sequence[C]) -> C:
        """A random one of some face-down components."""
        self._sightings = journal.Shuffled(self._sightings, tuple(cards))
        return self._chance.pick_unseen(cards)

    def _extra(self, kind: type[S]) -> S:
        """State for a feature that few games use. It is made when first wanted, and then copied and saved."""
        if kind not in self._parts:
            self._parts[kind] = kind()
        extra: S = self._parts[kind]
        return extra
