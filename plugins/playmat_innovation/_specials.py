"""The special achievements."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ._board import Tableau
from ._cards import ICONS, Card, unpack


@dataclass(frozen=True, slots=True)
class Special:
    """A special achievement, claimed as soon as `met(player)` holds."""

    name: str
    text: str
    met: Callable[[Any], bool]


SPECIALS = (
    Special("Monument", "Tuck six cards, or score six, in one turn.", lambda p: p.tucked >= 6 or p.scored >= 6),
    Special(
        "Empire",
        "Show at least 3 of each of the six icons.",
        lambda p: p.shows("clock") >= 3 and all(p.shows(icon) >= 3 for icon in ICONS),
    ),
    Special("World", "Show at least 12 clocks.", lambda p: p.shows("clock") >= 12),
    Special(
        "Wonder",
        "Have all five colours, each splayed right or up.",
        lambda p: "none" not in p.splays.values() and "left" not in p.splays.values(),
    ),
    Special(
        "Universe",
        "Have five top cards, each of age 8 or more.",
        lambda p: p.age >= 8 and len(p.tops) == 5 and all(card.age >= 8 for card in p.tops),
    ),
)


def may_qualify(player: Tableau) -> bool:
    """A quick test that most changes fail, which spares the five conditions."""
    if player.tucked >= 6 or player.scored >= 6 or player.shows("clock") >= 3:
        return True
    return "none" not in player.splays.values() or player._age >= 8


def within_reach(player: Tableau, cards: Sequence[Card]) -> bool:
    """Whether melding the cards, or taking them off the board, might meet a condition on the way.

    If so, their order can change the result even across colours and ages (INN-SPECIAL-9).
    """
    game = player.game
    if game.box.specials != SPECIALS:
        return True
    if all(game.box.late_cards.isdisjoint(pile) for pile in (cards, *player.board.values())):
        return False
    best, oldest = dict.fromkeys(ICONS, 0), []
    for colour, stack in player.board.items():
        moving = [card for card in cards if card.colour == colour]
        added = [card for card in moving if card not in stack]
        tops, pile, splay = stack[: 1 + len(moving) - len(added)] + added, [*stack, *added], player.splays[colour]
        counts = [top._on_top + sum(card._covered[splay] for card in pile if card is not top) for top in tops]
        oldest.append(max((top.age for top in tops), default=0))
        for icon in ICONS:
            best[icon] += max((unpack(count, icon) for count in counts), default=0)
    reachable = {"Empire": min(best.values()) >= 3, "World": best["clock"] >= 12, "Universe": min(oldest) >= 8}
    return any(reachable.get(str(name)) for name in game.achievements)
