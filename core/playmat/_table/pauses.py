"""Pauses: questions with one answer, put only so that the others cannot tell that hidden things left no choice.

Whether there is a pause must follow from what is public. The rules hand over only the options that fit, so in doubt
there is one.
"""

import threading
from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Any

from . import audience
from .audience import EVERYONE, NOBODY, Audience
from .events import components_in
from .questions import Ask
from .secret import secrets_of
from .suspend import suspend
from .zones import Component, Zone

if TYPE_CHECKING:
    from .player import Player


class Pause(Ask):
    """Its answer changes nothing, and is no part of the game's history."""

    __slots__ = ()


class _Pausing(threading.local):
    """The game that is being stepped with pauses on this thread, if any, and the seats that get them."""

    game: object = None
    seats: Audience = NOBODY


pausing = _Pausing()


def _gets_pauses(player: "Player") -> bool:
    return pausing.game is player.game and audience.includes(pausing.seats, player.seat)


def hidden_cards(player: "Player") -> list[Component]:
    """What lies in the zones that the player sees and somebody else does not."""
    zones = [zone for zone in player.game._zones() if _is_private(zone._place.seen, player)]
    return [card for zone in zones for card in zone]


def _is_private(seen_by: Audience | None, player: "Player") -> bool:
    return seen_by is not None and seen_by != EVERYONE and audience.includes(seen_by, player.seat)


class Source:
    """What the options of a question may have been taken from, as far as the others can tell."""

    def __init__(self, player: "Player", given: Iterable[Any], options: list[Any]) -> None:
        game = player.game
        self.player = player
        self.is_whole_zone = isinstance(given, Zone)
        self.cards: list[Component] = []
        self.has_secret = False
        offered = set(components_in(tuple(options)))
        self.offers_cards = bool(offered)
        if offered:
            zones = [zone for zone in game._zones() if zone._place.seen != EVERYONE and not offered.isdisjoint(zone)]
            self.cards = [card for zone in zones for card in zone]
        elif not self.is_whole_zone and not (options and all(map(self._is_public, options))):
            self.cards = hidden_cards(player)
            self.has_secret = any(_is_private(secret._known_by, player) for secret in secrets_of(game))

    def _is_public(self, option: object) -> bool:
        player = self.player
        is_resource = type(option) is str and option in player.stock
        return is_resource or any(option is other for other in player.game.players)

    def may_hold_more(self) -> bool:
        """Whether, for all that the others know, something that is left could be an option."""
        known = self.player.game._known
        return self.has_secret or any(known[card] != EVERYONE for card in self.cards)

    def may_hold_a_choice(self) -> bool:
        """Whether, for all that the others know, there could be a second option beside the one on offer."""
        return self.may_hold_more() and (len(self.cards) > 1 or not self.offers_cards)


def pause_if_telling(ask: Pause, given: Iterable[Any]) -> None:
    """For a question that has come to one answer, which is an option or a pass."""
    if would_tell(ask.player, ask.offer, given):
        suspend((ask,))


def would_tell(player: "Player", offer: dict[str, Any], given: Iterable[Any]) -> bool:
    """Whether an answer that came at once would tell other people something of the player's hidden things."""
    if not _gets_pauses(player):
        return False
    options = [option for option in offer.values() if option is not None]
    return Source(player, given, options).may_hold_a_choice()


class PickPauses:
    """The pauses within one `picks`."""

    def __init__(
        self, player: "Player", given: Iterable[Any], options: list[Any], order: bool | Callable[[Any], Hashable]
    ) -> None:
        self.source = Source(player, given, options)
        self.order = order

    def before_forced_pick(self, ask: Pause, candidates: list[Any], left: list[Any]) -> None:
        if not _gets_pauses(ask.player):
            return
        has_look_alikes = len(candidates) > 1
        is_evident = self.source.is_whole_zone and not has_look_alikes and not self._faces_decide_order(left)
        if not is_evident and self.source.may_hold_a_choice():
            suspend((ask,))

    def _faces_decide_order(self, left: list[Any]) -> bool:
        order = self.order
        return callable(order) and any(order(card) != card.back for card in left)

    def note_pick(self, pick: Any) -> None:
        picked = set(components_in(pick))
        self.source.cards = [card for card in self.source.cards if card not in picked]

    def before_end(self, ask: Pause) -> None:
        """For when nothing that fits is left, and the player could have stopped or gone on."""
        if _gets_pauses(ask.player) and not self.source.is_whole_zone and self.source.may_hold_more():
            suspend((ask,))
