"""The special achievements."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from .cards import COUNT_MASK, ICONS, SHIFTS, Card, carries_demand, highest_age, of_colour, unpack
from .tableau import Tableau, visible_slots

MONUMENT_TALLY = 6
_CLOCKS = SHIFTS["clock"]


@dataclass(frozen=True, slots=True)
class Special:
    """A special achievement, claimed when `met(player)` holds. `card` names one that can claim it too.

    Give `by_slots` if only the player's board, or a module's zone of theirs, decides it. It is given the like of
    `slots_shown`, and says whether a board that showed so much could meet the condition. Players are then asked for
    the order of their melds and returns only if it could, and `met` is tested less often.
    """

    name: str
    text: str
    met: Callable[[Any], bool]
    _: KW_ONLY
    card: str = ""
    by_slots: Callable[[Sequence[Sequence[str]]], bool] | None = None


def _monument(player: Tableau) -> bool:
    return player.tucked >= MONUMENT_TALLY or player.scored >= MONUMENT_TALLY


def _monument_of_demands(player: Tableau) -> bool:
    return sum(map(carries_demand, player.tops)) >= 4


def _empire(player: Tableau) -> bool:
    return all(player.shows(icon) >= 3 for icon in ICONS)


def _world(player: Tableau) -> bool:
    return player.shows("clock") >= 12


def _wonder(player: Tableau) -> bool:
    splays = player.splays.values()
    return "none" not in splays and "left" not in splays


def _universe(player: Tableau) -> bool:
    return player.age >= 8 and len(player.tops) == 5 and all(card.age >= 8 for card in player.tops)


MONUMENT = Special("Monument", "Tuck six cards, or score six, in one turn.", _monument, card="Masonry")
EMPIRE = Special("Empire", "Show at least 3 of each of the six icons.", _empire, card="Construction")
WORLD = Special("World", "Show at least 12 clocks.", _world, card="Translation")
WONDER = Special("Wonder", "Have all five colours, each splayed right or up.", _wonder, card="Invention")
UNIVERSE = Special("Universe", "Have five top cards, each of age 8 or more.", _universe, card="Astronomy")

SPECIALS = (MONUMENT, EMPIRE, WORLD, WONDER, UNIVERSE)
FOURTH_SPECIALS = (
    replace(MONUMENT, text="Have four top cards that carry a demand.", met=_monument_of_demands),
    replace(EMPIRE, text="Show at least 3 of each icon but the avatar."),
    WORLD,
    replace(WONDER, text="Have all five colours, each splayed right, up or aslant."),
    UNIVERSE,
)


def may_qualify(player: Tableau) -> bool:
    """A quick test that most changes fail, which spares the five conditions."""
    if player.tucked >= MONUMENT_TALLY or player.scored >= MONUMENT_TALLY:
        return True
    if player._tops is None:
        player._look_at_board()
    clocks = (player._icons >> _CLOCKS) & COUNT_MASK  # as `shows` would say, spared the call
    # Few boards with clocks still show the castles that Empire takes.
    if clocks >= 12 or (clocks >= 3 and player.shows("castle") >= 3):
        return True
    return "none" not in player.splays.values() or (player._age >= 8 and _universe(player))


def within_reach(player: Tableau, cards: Sequence[Card]) -> bool:
    """Whether melding the cards, or taking them off the board, might meet a condition on the way.

    If so, their order can change the result even across colours and ages (INN-SPECIAL-9).
    """
    game = player.game
    if game.box.edition_rules.achievements_wait:
        return False
    if game.box.added_specials and _added_within_reach(player, cards):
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


def _added_within_reach(player: Tableau, cards: Sequence[Card]) -> bool:
    game = player.game
    most = [
        _most_slots(stack, of_colour(cards, colour), player.splays[colour]) for colour, stack in player.board.items()
    ]
    for special in game.box.added_specials:
        if special.by_slots is None or (special.name in game.achievements and special.by_slots(most)):
            return True
    return False


def _most_slots(stack: Sequence[Card], moving: list[Card], splay: str) -> list[str]:
    """The most of each kind of slot that a stack might show while these cards join or leave it."""
    added = [card for card in moving if card not in stack]
    leaving = len(moving) - len(added)
    stages = [stack[gone:] for gone in range(leaving + 1)]
    stages += [[top, *(card for card in added if card is not top), *stack] for top in added]
    most: Counter[str] = Counter()
    for stage in stages:
        most |= Counter(visible_slots(stage, splay))
    return list(most.elements())


def _icons_with(top: Card, stack: Sequence[Card], splay: str) -> int:
    """The packed icons that a stack would show with this card on top."""
    return top._on_top + sum(card._covered[splay] for card in stack if card is not top)
