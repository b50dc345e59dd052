"""The four actions of a turn, and why one may be illegal."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from playmat import Action, Rules

from ._cards import Card
from ._dogma import dogma, preview
from ._effects import base_cards
from ._executor import Executor
from ._specials import SPECIALS, Special

if TYPE_CHECKING:
    from ._game import Innovation

ACHIEVEMENT_AGES = range(1, 10)


def _draw_detail(player: Executor) -> str:
    age = next((age for age, deck in player.game.decks.items() if age >= player.age and deck), None)
    return f"a card of age {age}" if age else "no card is left: the game ends on points"


def _meld_detail(player: Executor, card: Card) -> str:
    covered = player.board[card.colour].top
    return f"{card.colour} {card.age}, " + (f"covers {covered}" if covered else "starts a stack")


def _achieve(player: Executor, age: int) -> None:
    player.claim(age)
    player.game.changed()


DRAW = Action("draw", lambda player: player.draw(player.age), detail=_draw_detail, about=["draw"])
ACHIEVE = {age: Action(f"achieve {age}", _achieve, age, about=[f"achieve {age}"]) for age in ACHIEVEMENT_AGES}


@dataclass(frozen=True, slots=True)
class Box:
    """What every game of one rule set shares."""

    edition: str
    teams: bool
    cards: tuple[Card, ...]
    specials: tuple[Special, ...]
    melds: dict[Card, Action]
    dogmas: dict[Card, Action]
    late_cards: frozenset[Card]
    """Those with a clock or of age 8 or more, without which no top card decides a special achievement."""


def make_box(rules: Rules) -> Box:
    added = [card for cards in rules.hooks.innovation_cards(rules=rules) for card in cards]
    by_name = {card.name: card for card in (*base_cards(rules.options["edition"]), *added)}
    cards = tuple(sorted(by_name.values(), key=lambda card: card.age))
    specials = (*SPECIALS, *(one for more in rules.hooks.innovation_achievements(rules=rules) for one in more))
    rules.add(cards)
    return Box(
        rules.options["edition"],
        rules.options["teams"],
        cards,
        specials,
        {card: Action(f"meld {card}", Executor.meld, card, detail=_meld_detail) for card in cards},
        {card: Action(f"dogma {card}", dogma, card, detail=preview) for card in cards},
        frozenset(card for card in cards if "clock" in card.icons or card.age >= 8),
    )


def opening_actions(game: "Innovation", player: Executor) -> list[Action]:
    return [game.box.melds[card] for card in player.hand]


def turn_actions(game: "Innovation", player: Executor) -> list[Action]:
    actions, melds, dogmas = [DRAW], game.box.melds, game.box.dogmas
    for card in player.hand:
        actions.append(melds[card])
    if player.score_pile and (points := player.points) >= 5:
        for age in game.achievements:  # ages come first, lowest first
            if isinstance(age, str) or points < 5 * age or player.age < age:
                break
            actions.append(ACHIEVE[age])
    for card in player.tops:
        actions.append(dogmas[card])
    if "innovation_actions" in game.hooks.in_use:
        actions += [action for more in game.hooks.innovation_actions(player=player) for action in more]
    return actions


def why_not(player: Executor, words: tuple[str, ...]) -> str | None:
    match words:
        case ("meld", card):
            return f"{card} is not in {player}'s hand (INN-MELD-1)"
        case _ if player.game.phase == "opening":
            return "each player first melds one of their two cards (INN-SETUP-5)"
        case ("dogma", card):
            return f"{card} is not one of {player}'s top cards (INN-DOGMA-1)"
        case ("achieve", age) if age.lstrip("-").isdigit():
            return _why_not_achieve(player, int(age))
        case ("achieve", _):
            return "special achievements are claimed automatically, never with an action (INN-SPECIAL-8)"
        case ("pass",):
            return "actions are compulsory (INN-TURN-5)"
    return "no question is open; an action is due: draw, meld, achieve or dogma (INN-TURN-1)"


def _why_not_achieve(player: Executor, age: int) -> str:
    if age not in ACHIEVEMENT_AGES:
        return "only ages 1 to 9 have an achievement (INN-SETUP-2)"
    if age not in player.game.achievements:
        holder = next((other for other in player.around() if age in other.achievements), None)
        return f"{f'{holder} holds it' if holder else 'it is not available'} (INN-ACH-5)"
    if player.points < 5 * age:
        return f"it takes {5 * age} points, and {player} has {player.points} (INN-ACH-1)"
    return f"{player} has {player.points} points but no top card of age {age} or more (INN-ACH-2)"
