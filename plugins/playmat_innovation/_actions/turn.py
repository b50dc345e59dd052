"""The four actions of a turn."""

from typing import TYPE_CHECKING

from playmat import Action

from .._model.cards import ALL_AGES, POINTS_PER_AGE, Card
from .._model.executor import Executor
from .._model.tableau import age_of, next_draw
from .dogma import borrow, borrow_preview, dogma, preview

if TYPE_CHECKING:
    from .._game import Innovation


def _draw_detail(player: Executor) -> str:
    age = next_draw(player)
    if age is None:
        return "no card is left: the game ends on points"
    card = player._deck(age, "action")[0]
    return card.back if card.card_set else f"a card of age {age}"


def _meld_detail(player: Executor, card: Card) -> str:
    covered = player.board[card.colour].top
    outcome = f"covers {covered}" if covered else "starts a stack"
    return f"{outcome} (age {card.age}, {card.colour})"


def _achieve_detail(player: Executor, age: int) -> str:
    count = player.team_achievements + 1
    return "wins the game" if count >= player.game.goal else f"makes {count} of the {player.game.goal} that win"


def _achieve(player: Executor, age: int) -> None:
    player.claim(age)
    player.game.changed()


DRAW = Action("draw", lambda player: player.draw(player.age, 1, "action"), detail=_draw_detail, about=["draw"])
ACHIEVE = {
    age: Action(f"achieve {age}", _achieve, age, detail=_achieve_detail, about=[f"achieve {age}"]) for age in ALL_AGES
}


def meld_action(card: Card) -> Action:
    return Action(f"meld {card}", Executor.meld, card, detail=_meld_detail)


def dogma_action(card: Card) -> Action:
    return Action(f"dogma {card}", dogma, card, detail=preview)


def borrow_action(card: Card) -> Action:
    return Action(f"dogma {card}", borrow, card, detail=borrow_preview)


def opening_actions(game: "Innovation", player: Executor) -> list[Action]:
    return [game.box.melds[card] for card in player.hand]


def turn_actions(game: "Innovation", player: Executor) -> list[Action]:
    box = game.box
    actions = [DRAW]
    for card in player.hand:
        actions.append(box.melds[card])
    if not box.usual_prices:
        actions += [ACHIEVE[age] for age in player.claimable(player.points)]
    elif player.score_pile:  # the same, but quicker
        points = sum(map(age_of, player.score_pile))
        for age in game.achievements:  # ages come first, lowest first
            if isinstance(age, str) or points < POINTS_PER_AGE * age or player.age < age:
                break
            actions.append(ACHIEVE[age])
    for card in player._tops or player.tops:
        actions.append(box.dogmas[card])
    if box.parleys and player.hand:
        actions += [box.borrows[card] for other in player.distant for card in other.tops]
    if "innovation_actions" in game.hooks.in_use:
        for more in game.hooks.innovation_actions(player=player):
            actions += more
    return actions
