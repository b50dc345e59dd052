"""The special achievements."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from .cards import ICONS, Card, highest_age, unpack
from .tableau import Tableau

MONUMENT_TALLY = 6


@dataclass(frozen=True, slots=True)
class Special:
    """A special achievement, claimed as soon as `met(player)` holds."""

    name: str
    text: str
    met: Callable[[Any], bool]


def _monument(player: Tableau) -> bool:
    return player.tucked >= MONUMENT_TALLY or player.scored >= MONUMENT_TALLY


def _empire(player: Tableau) -> bool:
    return all(player.shows(icon) >= 3 for icon in ICONS)


def _world(player: Tableau) -> bool:
    return player.shows("clock") >= 12


def _wonder(player: Tableau) -> bool:
    splays = player.splays.values()
    return "none" not in splays and "left" not in splays


def _universe(player: Tableau) -> bool:
    return player.age >= 8 and len(player.tops) == 5 and all(card.age >= 8 for card in player.tops)


SPECIALS = (
    Special("Monument", "Tuck six cards, or score six, in one turn.", _monument),
    Special("Empire", "Show at least 3 of each of the six icons.", _empire),
    Special("World", "Show at least 12 clocks.", _world),
    Special("Wonder", "Have all five colours, each splayed right or up.", _wonder),
    Special("Universe", "Have five top cards, each of age 8 or more.", _universe),
)


def may_qualify(player: Tableau) -> bool:
    """A quick test that most changes fail, which spares the five conditions."""
    if player.tucked >= MONUMENT_TALLY or player.scored >= MONUMENT_TALLY:
        return True
    clocks = player.shows("clock")
    # Few boards with clocks still show the castles that Empire takes.
    if clocks >= 12 or (clocks >= 3 and player.shows("castle") >= 3):
        return True
    return "none" not in player.splays.values() or (player._age >= 8 and _universe(player))


def within_reach(player: Tableau, cards: Sequence[Card]) -> bool:
    """Whether melding the cards, or taking them off the board, might meet a condition on the way.

    If so, their order can change the result even across colours and ages (INN-SPECIAL-9).
    """
    game = player.game
    if game.box.specials != SPECIALS:
        return True
    if all(game.box.late_cards.isdisjoint(pile) for pile in (cards, *player.board.values())):
        return False
    most_icons = dict.fromkeys(ICONS, 0)
    highest_ages = []
    for colour, stack in player.board.items():
        moving = [card for card in cards if card.colour == colour]
        added = [card for card in moving if card not in stack]
        leaving = len(moving) - len(added)
        possible_tops = stack[: leaving + 1] + added
        highest_ages.append(highest_age(possible_tops))
        counts = [_icons_with(top, [*stack, *added], player.splays[colour]) for top in possible_tops]
        for icon in ICONS:
            most_icons[icon] += max((unpack(count, icon) for count in counts), default=0)
    reachable = {
        "Empire": min(most_icons.values()) >= 3,
        "World": most_icons["clock"] >= 12,
        "Universe": min(highest_ages) >= 8,
    }
    return any(reachable.get(str(name)) for name in game.achievements)


def _icons_with(top: Card, stack: Sequence[Card], splay: str) -> int:
    """The packed icons that a stack would show with this card on top."""
    return top._on_top + sum(card._covered[splay] for card in stack if card is not top)
